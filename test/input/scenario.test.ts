import { describe, expect, test } from 'vitest';
import { readScenario } from '../../src/index.js';
import { problemsText } from '../../src/report/problems.js';
import { area, asFile, ok, platoon, refusal, scenario, single, unit, written } from '../support/scenarios.js';

const blue = [single('troop', 'sherman-75', [100, 100])];
const read = (more, fetch) => readScenario(asFile(written({ blue, ...more })), fetch);
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

test('every problem is listed at once, by line and field', () => {
  const text = `format: 1
name: Bad
table: { width: 1000, depth: 4 fet }
terrain:
  - { kind: wods, outline: [[0, 0], [9, 0], [9, 9]] }
sides:
  - id: blue
    platoons:
      - id: troop
        units:
          - { id: a, type: sherman, at: [1, 1], dugin: true }
          - { id: a, type: jeep, at: [2000, 1], facing:90 }
  - id: red
`;
  expect(problemsText(readScenario(asFile(text, 'bad.yaml')).problems).split('\n')).toEqual([
    'bad.yaml:3: table.depth: "4 fet" is not a length, such as 12 (in mm), "30 cm" or "6 ft".',
    'bad.yaml:5: terrain[1].kind: there is no terrain kind "wods". Did you mean "woods"?',
    'bad.yaml:11: sides[blue].platoons[troop].units[a].dugin: "dugin" is not a key that belongs here. Did you mean "dugIn"?',
    'bad.yaml:11: sides[blue].platoons[troop].units[a].type: there is no unit type "sherman". Did you mean "sherman-75"?',
    'bad.yaml:12: sides[blue].platoons[troop].units[a].facing:90: "facing:90" is not a key that belongs here. Put a space after the colon.',
    'bad.yaml:12: sides[blue].platoons[troop].units[a].id: "a" is already the id of a unit. Ids must be unique in a scenario.',
    'bad.yaml:12: sides[blue].platoons[troop].units[a].at: a cannot start there: [2000, 1] is off the table.',
    'bad.yaml:13: sides[red].platoons: this is missing. Give a list.',
    '8 problems.',
  ]);
});

test('letter case, units and a closed outline are read as meant', () => {
  const { battlefield, sides } = scenario({
    table: { width: '6 ft', depth: '120 cm' },
    terrain: [
      {
        kind: 'WOODS',
        outline: [
          [0, 0],
          ['1 cm', 0],
          [10, 10],
          [0, 0],
        ],
      },
    ],
    blue: [single('troop', 'Sherman 75', ['1in', 5], 'West')],
    red: [single('enemy', 'jeep', [900, 900])],
  });
  expect(battlefield.table).toEqual({ width: 1828.8, depth: 1200 });
  expect(battlefield.terrain).toEqual([
    {
      kind: 'woods',
      points: [
        [0, 0],
        [10, 0],
        [10, 10],
      ],
    },
  ]);
  expect(sides[0].force.units[0]).toMatchObject({ type: 'sherman-75', at: [25.4, 5], facing: 270 });
});

test('an outline is the same ground either way round', () => {
  const pond = area('water', 50, 50, 150, 150);
  for (const outline of [pond.outline, pond.outline.toReversed()])
    expect(refusal(read({ terrain: [{ ...pond, outline }] }))).toBe(
      'troop-1 cannot start there: [100, 100] is in water, which is impassable.',
    );
});

const riding = (type, vehicle) => [
  platoon('p', [unit('v', vehicle, [1, 1]), { id: 'rider', type, aboard: 'v' }]),
];
const zigzag = (length) => ({ kind: 'road', line: many(length, (x) => [x, x % 2]) });

test.each([
  [
    'crosses itself',
    {
      terrain: [
        {
          kind: 'woods',
          outline: [
            [0, 0],
            [9, 9],
            [9, 0],
            [0, 9],
          ],
        },
      ],
    },
  ],
  ['this hill needs its "height"', { terrain: [area('hill', 0, 0, 9, 9, { slope: 2 })] }],
  ['road takes no "outline"', { terrain: [area('road', 0, 0, 9, 9)] }],
  ['wholly off the table', { terrain: [area('woods', 4000, 0, 4100, 9)] }],
  ['each has its own brackets', { terrain: [{ kind: 'road', line: [1, 2] }] }],
  ['Give { width: ..., depth: ... }.', { table: undefined }],
  ['p-1 has no place', { blue: [single('p', 'jeep', undefined)] }],
  ['rider cannot ride on v: it cannot tow a gun', { blue: riding('at-gun', 'tiger-1') }],
  ['"a" ends up extending itself', { types: { a: { extends: 'a' } } }],
  ['Did you mean "panzergranate"?', { rules: 'panzergrenate' }],
  ['limit of 10,000 features', { terrain: many(10_001, () => zigzag(2)) }],
  ['limit of 500 points', { terrain: [zigzag(501)] }],
  ['limit of 50,000 points in all', { terrain: many(101, () => zigzag(500)) }],
  ['limit of 2,000 units in all', { blue: many(2000, (n) => single(`p${n}`, 'jeep', [1, 1])) }],
  ['limit of 1,000 types', { types: Object.fromEntries(many(1001, (n) => [`t${n}`, { extends: 'jeep' }])) }],
  ['the limit is 1000', { turns: 1001 }],
  ['limit of 80 characters', { name: 'x'.repeat(81) }],
])('refused: %s', (cause, more) => {
  expect(refusal(read(more))).toContain(cause);
});

test('another kind of file is called what it is', () => {
  expect(refusal(readScenario(asFile({ format: 1, turns: [] })))).toBe(
    'this looks like a script, but a scenario is wanted here.',
  );
});

describe("a user's rule set", () => {
  const from = (files) => (name) => ({ ok: true, value: asFile(files[name], name) });

  test('is laid over the files that it extends, and each figure keeps an honest origin', () => {
    const fetch = from({
      'club.yaml': 'extends: book.yaml\nterrain: { Orchard: { extends: woods, height: 5 } }',
      'book.yaml': 'extends: panzer-war\nsighting: { origin: book, modifiers: { fired: 18 } }',
    });
    const { sighting, terrain } = ok(read({ rules: 'club.yaml' }, fetch)).battlefield.rules;
    expect(sighting.modifiers).toMatchObject({
      fired: { value: 18, origin: 'book' },
      moving: { value: 15, origin: 'PW' },
    });
    expect(terrain.orchard).toMatchObject({
      height: { value: 5, origin: 'house' },
      speedShare: { value: 0.5, origin: 'PW' },
    });
  });

  test('has its problems placed in its own file', () => {
    const fetch = from({ 'club.yaml': 'extends: panzer-war\nmovement:\n  shift: { value: 30, origin: PW }' });
    expect(read({ rules: 'club.yaml' }, fetch).problems).toMatchObject([
      { file: 'club.yaml', line: 3, field: 'movement.shift' },
    ]);
  });

  test('cannot lead back to itself, or go on without end', () => {
    expect(refusal(read({ rules: 'a.yaml' }, from({ 'a.yaml': 'extends: a.yaml' })))).toContain(
      'leads back to itself',
    );
    const endless = (name) => ({ ok: true, value: asFile(`extends: x${name}`, name) });
    expect(refusal(read({ rules: 'a.yaml' }, endless))).toContain('limit of 8 files');
  });
});

test('a faulty rule set does not hide faults of names, turns and outlines', () => {
  const bowTie = {
    kind: 'woods',
    outline: [
      [0, 0],
      [90, 90],
      [90, 0],
      [0, 90],
    ],
  };
  const blue = [single('troop', 'jeep', [9, 9]), single('troop', 'jeep', [9, 9], 90, { arrives: 5 })];
  const said = refusal(
    readScenario(asFile(written({ rules: 'panzer-wars', turns: 2, terrain: [bowTie], blue }))),
  );
  for (const words of ['no preset', 'already the id', 'over before this turn', 'crosses itself'])
    expect(said).toContain(words);
});
