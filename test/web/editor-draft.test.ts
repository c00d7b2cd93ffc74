import { describe, expect, test } from 'vitest';
import { crossesItself } from '../../src/geometry/polygon.js';
import { LANDSCAPE_KINDS } from '../../src/battlefields/landscape/generate.js';
import { PRESET_NAMES } from '../../src/formats/rule-set/presets.js';
import { readScenario } from '../../src/formats/scenario/read.js';
import { SHIPPED_SCENARIOS, shippedScenario } from '../../src/formats/shipped.js';
import { createScenario } from '../../src/web/editor/draft/blank.js';
import { append, put } from '../../src/web/editor/draft/data.js';
import { findPageToMend, nameSubject, findOwner, reword } from '../../src/web/editor/draft/faults.js';
import { platoonList, copyPlatoon, removeFromForce, addPlatoon } from '../../src/web/editor/draft/forces.js';
import { exportScenario, createStoredDraft, openScenarioFiles } from '../../src/web/editor/draft/stored.js';
import { readDraft } from '../../src/web/editor/draft/draft.js';
import { chooseRules } from '../../src/web/editor/draft/rules.js';
import { Session } from '../../src/web/editor/draft/session.js';
import {
  exportForcesSheet,
  exportTypesSheet,
  importForcesSheet,
  importTypesSheet,
} from '../../src/web/editor/draft/sheets.js';
import { resizeTable } from '../../src/web/editor/draft/table.js';
import { changeKind, createFeature } from '../../src/web/editor/draft/terrain.js';
import { resolveScenario } from '../../src/web/shelf/read-scenario.js';
import { listHandles } from '../../src/web/editor/table/handles.js';
import { piecesOf, findPieceAt, putPiece } from '../../src/web/editor/table/pieces.js';
import { tidyStroke } from '../../src/web/editor/table/sketch.js';

const AMBUSH = `# By the club.
format: 1
name: Café Ambush
rules: { extends: panzer-war, terrain: { ditch: { extends: stream, width: 127 } } }
table: { width: 1800, depth: 4 ft }
terrain:
  - { kind: hill, outline: [[0, 0], [60 cm, 0], [600, 600], [0, 600]], height: 20, slope: 127 }
  - { kind: woods, outline: [[100, 100], [200, 100], [200, 200]] } # the copse
types:
  lorry: { extends: truck, road: 254 }
sides:
  - id: british
    platoons:
      - id: column
        units:
          - { id: lorry, type: lorry, at: [1800, 600], facing: east } # leads
          - { id: section, type: rifle-squad, aboard: lorry }
  - id: german
    zone: [[0, 0], [100, 0], [100, 100]]
    platoons:
      - { id: pak, units: [{ id: pak-1, type: at-gun }] }
`;

function shelf() {
  const items = new Map();
  return {
    items,
    isUnsaved: () => false,
    async update(id, change) {
      items.set(id, change(items.get(id)) ?? items.get(id));
      return items.get(id);
    },
  };
}

const open = (text = AMBUSH) => new Session(createStoredDraft(text), shelf());
const PLAN = { name: '', width: '6 ft', depth: '120 cm', rules: 'panzer-war', nations: ['soviet', 'german'] };
const resize = (session, key, size) =>
  session.edit((data) => resizeTable(session.readBefore('table'), data, key, size), 'table');
const zonesOf = (session) => session.draft.data.sides.map(({ zone }) => zone.join(' '));

function choose(session, rules) {
  const { data, sources } = chooseRules(session.draft, session.record, rules).value;
  session.setRuleSources(sources);
  return session.edit(() => data).value;
}

const rename = (name) => (data) => put(data, ['name'], name);

describe('a new scenario', () => {
  test.each(LANDSCAPE_KINDS.map((kind, index) => [kind, PRESET_NAMES[index % PRESET_NAMES.length]]))(
    'of %s under %s lacks only its platoons',
    (kind, rules) => {
      const session = open(createScenario({ ...PLAN, rules, landscape: { kind, seed: '7' } }).value.text);
      expect(session.draft.problems.map(({ path }) => path)).toEqual([platoonList(0), platoonList(1)]);
      for (const side of [0, 1])
        session.edit((data, { types }) => addPlatoon(data, platoonList(side), types['panzer-4'], 2));
      const { value } = readScenario({ name: 'new', content: session.draft.text });
      expect(value.battlefield.terrain.length).toBeGreaterThan(3);
      expect(value.sides[1].force.units.map(({ id }) => id)).toEqual(['panzer-3', 'panzer-4']);
    },
  );

  test.each([
    ['6', 'panzer-war', '6 mm is very small for a table. Type its unit too, such as 6 ft.'],
    ['1200', 'panzergranate-cm', '1200 cm is very large for a table. Type its unit too, such as 1200 mm.'],
  ])('is refused a bare width of %s under %s', (width, rules, message) => {
    expect(createScenario({ ...PLAN, width, rules }).problems).toEqual([
      { path: ['table', 'width'], message },
    ]);
  });

  test('is refused a size that cannot be read', () => {
    expect(createScenario({ ...PLAN, width: 'wide' }).problems[0].path).toEqual(['table', 'width']);
  });
});

test('zones keep to their edges when the table is resized', () => {
  const session = open(createScenario({ ...PLAN, width: '1800' }).value.text);
  resize(session, 'width', '1 m');
  resize(session, 'depth', 900);
  expect(zonesOf(session)).toEqual(['0,0 320,0 320,900 0,900', '680,0 1000,0 1000,900 680,900']);
});

test.each(['8 mm', 240, 'wide', undefined])('zones survive a slip of %s in the size', (slip) => {
  const [slipped, direct] = [0, 1].map(() => open(createScenario(PLAN).value.text));
  for (const key of ['width', 'depth']) resize(slipped, key, slip);
  for (const session of [slipped, direct]) {
    resize(session, 'width', '8 ft');
    resize(session, 'depth', '5 ft');
  }
  expect(zonesOf(slipped)).toEqual(zonesOf(direct));
  expect(zonesOf(slipped)[1]).toBe('2108.4,0 2438.4,0 2438.4,1524 2108.4,1524');
});

describe('terrain', () => {
  const points = [
    [300, 300],
    [400, 300],
    [400, 400],
  ];
  test('of every kind is sound as drawn, and as any other kind of its shape', () => {
    const session = open();
    const { rules } = session.draft.book;
    const kinds = Object.keys(rules.terrain);
    const features = kinds.flatMap((kind) => {
      const drawn = createFeature(rules, kind, points);
      const alike = kinds.filter((other) => rules.terrain[other].shape.value in drawn);
      return [drawn, ...alike.map((other) => changeKind(rules, drawn, other, points))];
    });
    expect(session.edit((data) => append(data, ['terrain'], ...features)).value.problems).toEqual([]);
  });

  test('a new point goes where it was pulled from, and the others keep their units', () => {
    const session = open();
    const [hill] = piecesOf(session.draft);
    const handle = listHandles(hill, session.draft.battlefield, 1).find(({ at }) => String(at) === '600,300');
    session.edit((data) => putPiece(data, hill, handle.draggedTo([650.4, 300])));
    expect(session.draft.text).toBe(AMBUSH.replace('[60 cm, 0], ', '[60 cm, 0], [650, 300], '));
  });

  test('a tap picks the wood and not the hill under it', () => {
    const picked = (at) => findPieceAt(piecesOf(readDraft(AMBUSH)), { at, slack: 5 })?.path;
    expect(
      [
        [180, 120],
        [400, 400],
        [1000, 1000],
      ].map(picked),
    ).toEqual([['terrain', 1], ['terrain', 0], undefined]);
  });

  test('a sketch that overshoots its start still makes an outline', () => {
    const stroke = Array.from({ length: 200 }, (_, step) => {
      const [angle, radius] = [step * 0.035, 100 + (step > 180 ? (step - 188) * 2 : 0)];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
    const outline = tidyStroke(stroke, 'outline', 2);
    expect([crossesItself(stroke), crossesItself(outline)]).toEqual([true, false]);
    expect(outline.length).toBeLessThan(30);
  });

  test('a faulty feature is left off the map, and its problem leads to it', () => {
    const draft = readDraft(AMBUSH.replace('[600, 600], [0, 600]', '[0, 600], [600, 600]'));
    const [problem] = draft.problems;
    expect(draft.battlefield.terrain.map(({ kind }) => kind)).toEqual(['woods']);
    expect([nameSubject(draft, problem), findPageToMend(problem), findOwner(problem.path)]).toEqual([
      'Hill',
      'terrain',
      ['terrain', 0],
    ]);
  });

  test('is not drawn again for a change to the forces', () => {
    const session = open();
    const { battlefield } = session.draft;
    expect(session.edit((data) => put(data, ['sides', 0, 'name'], 'Blue')).value.battlefield).toBe(
      battlefield,
    );
  });
});

// Each is found by its wording, so a reader that changed its own would silently lose the editor's.
test.each([
  [/platoons:\n.*at-gun.*/, 'platoons: []', 'There are no platoons yet. Add one.'],
  ['[{ id: pak-1, type: at-gun }]', '[]', 'There are no units yet. Add some.'],
  [/ {4}zone: .*\n/, '', 'Pak-1 has no place. Put it on the table, or draw its side a zone.'],
  [
    '- id: british',
    '- id: british\n    wire: [{ id: fence, length: 100 }]',
    'Fence has no place. Lay it yourself, or draw ground for its player to lay it in.',
  ],
  ['[600, 600], [0, 600]', '[0, 600], [600, 600]', 'This outline crosses itself. Drag its points apart.'],
])('a problem speaks of the forms, and not of the keys of a file: %#', (sound, faulty, words) => {
  expect(readDraft(AMBUSH.replace(sound, faulty)).problems.map(reword)).toEqual([words]);
});

describe('forces', () => {
  const column = ['sides', 0, 'platoons', 0];
  test("a platoon's copy has its own ids, and its riders have their own vehicle", () => {
    const { data } = open().edit((each) => copyPlatoon(each, column)).value;
    expect(data.sides[0].platoons[1].units).toEqual([
      { id: 'lorry-1', type: 'lorry', facing: 'east' },
      { id: 'section-1', type: 'rifle-squad', aboard: 'lorry-1' },
    ]);
  });

  test('a repeated id, which no form holds, leads to the YAML', () => {
    expect(readDraft(AMBUSH.replace('id: pak-1', 'id: lorry')).problems.map(findPageToMend)).toEqual([
      'yaml',
    ]);
  });

  test('deleting a vehicle puts off its riders', () => {
    const { data } = open().edit((each, { written }) =>
      removeFromForce(each, written, [...column, 'units', 0]),
    ).value;
    expect(data.sides[0].platoons[0].units).toEqual([{ id: 'section', type: 'rifle-squad' }]);
  });

  test('go out to spreadsheets and come back with the file unchanged', () => {
    const session = open();
    for (const [write, read] of [
      [exportForcesSheet, importForcesSheet],
      [exportTypesSheet, importTypesSheet],
    ]) {
      const sheet = { name: 'sheet.csv', content: write(session.draft).value };
      expect(session.edit((_, draft) => read(draft, sheet).value).value.text).toBe(AMBUSH);
    }
  });

  test('can be imported into a scenario that is unfinished', () => {
    const draft = createScenario(PLAN).value;
    const content = 'Side;Platoon;Unit;Type\nGerman;heavies;tiger;tiger-1\n';
    expect(importForcesSheet(draft, { name: 'list.csv', content }).value.sides[1].platoons).toEqual([
      { id: 'heavies', units: [{ id: 'tiger', type: 'tiger-1' }] },
    ]);
    expect(exportForcesSheet(draft).ok).toBe(true);
  });
});

describe('a change of rules', () => {
  test('converts bare lengths, and only those', () => {
    const { text, problems } = choose(open(), 'panzergranate');
    expect(problems).toEqual([]);
    for (const part of [
      'ditch: { extends: stream, width: 5 }',
      '{ width: 1800 mm, depth: 4 ft }',
      '[[0, 0], [60 cm, 0], [23.62, 23.62], [0, 23.62]], height: 20, slope: 5 }',
      'road: 10 }',
      'at: [70.86, 23.62], facing: east } # leads',
    ])
      expect(text).toContain(part);
  });

  test.each(SHIPPED_SCENARIOS)('leaves %s sound', (name) => {
    const session = open(shippedScenario(name).content);
    const rules = session.draft.book.rules.unit === 'in' ? 'panzer-war' : 'panzergranate';
    expect(choose(session, rules).problems).toEqual([]);
  });

  const club = (height = 3) => ({
    id: 'c1',
    name: 'Club',
    text: `format: 1
name: Club
extends: panzer-war
sighting: { named: { corn: -${height}, fog: -9 } }
terrain: { woods: { height: ${height} }, crops: { shape: outline, modifier: corn } }
types: { at-gun: { size: ${height}, origins: { size: book } } }`,
  });
  const CROPS = AMBUSH.replace('kind: woods', 'kind: crops');
  const figuresIn = ({ rules, types }) => [
    rules.terrain.woods.height.value,
    types['at-gun'].size,
    rules.sighting.named.corn?.value,
  ];
  const figuresOf = ({ value: { battlefield, types } }) => figuresIn({ rules: battlefield.rules, types });
  const usual = figuresIn(readDraft(AMBUSH).book).slice(0, 2);

  test("gives the rule set's present figures to the editor, a game and a file, under any name", async () => {
    const session = open();
    choose(session, club());
    await session.saved();
    const corrected = { ...club(4), name: 'Renamed' };
    expect(figuresOf(resolveScenario(session.record, [corrected]).read)).toEqual([4, 4, -4]);
    expect(figuresOf(resolveScenario(session.record, []).read), 'once it is deleted').toEqual([3, 3, -3]);
    session.followRuleSets([corrected]);
    expect(figuresIn(session.draft.book)).toEqual([4, 4, -4]);
    expect(figuresOf(readScenario(exportScenario(session.record, session.draft)))).toEqual([4, 4, -4]);
  });

  test('back to a preset leaves the file as it was', () => {
    const session = open();
    choose(session, club());
    expect(choose(session, 'panzer-war').text).toBe(AMBUSH);
  });

  test('keeps only the additions that are used, and gives them back on returning', () => {
    const session = open(CROPS);
    choose(session, club());
    const { book, problems } = choose(session, 'panzer-war');
    expect([problems, figuresIn(book), book.rules.sighting.named.fog]).toEqual([
      [],
      [...usual, -3],
      undefined,
    ]);
    choose(session, club());
    session.followRuleSets([club(4)]);
    expect(figuresIn(session.draft.book)).toEqual([4, 4, -4]);
  });

  test.each([
    ['the same set, corrected', club(4), [4, 4, -4]],
    ['a preset', 'panzer-war', [...usual, -3]],
  ])('replaces a copy that an earlier release wrote in with %s', (_, rules, figures) => {
    const copy = club().text.replace('format: 1', '').replaceAll('\n', '\n  ');
    const session = open(CROPS.replace(/rules: .*/, `rules:${copy}`));
    session.followRuleSets([club(4)]);
    expect([session.draft.problems, figuresIn(session.draft.book)]).toEqual([[], [3, 3, -3]]);
    const { book, problems } = choose(session, rules);
    expect([problems, figuresIn(book)]).toEqual([[], figures]);
  });

  test("takes a rule set of the user's own, in whatever unit", () => {
    const metric = {
      id: 'c2',
      name: 'Club',
      text: 'format: 1\nname: Club\nextends: panzergranate-cm\nsighting: { named: { dusk: -7 } }',
    };
    const { book, problems, battlefield } = choose(open(), metric);
    expect([problems, book.rules.name, battlefield.table.width]).toEqual([[], 'Club, amended', 180]);
    expect([book.rules.sighting.named.dusk.value, book.rules.terrain.ditch.width.value]).toEqual([-7, 12.7]);
  });
});

describe('a file', () => {
  const crlf = AMBUSH.replaceAll('\n', '\r\n');
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${crlf}`)],
    ['Windows-1252', Buffer.from(crlf, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
  ])('in %s comes back byte for byte, and keeps its line ends if changed', (_, content) => {
    const session = new Session(openScenarioFiles([{ name: 'a.yml', content }]).value, shelf());
    session.edit(rename('Other'));
    expect(exportScenario(session.record, session.draft)).toEqual({
      name: 'a.yml',
      content: crlf.replace('Café Ambush', 'Other'),
    });
    session.undo();
    expect(exportScenario(session.record, session.draft).content).toBe(content);
  });

  test('keeps its reference to a rule-set file, and can be played without it', () => {
    const text = AMBUSH.replace(/rules: .*/, 'rules: rules/club.yaml');
    const record = openScenarioFiles([
      { name: 'club.yaml', content: 'format: 1\nextends: base.yaml\nsighting: { named: { dusk: -7 } }' },
      { name: 'a.yaml', content: text },
      { name: 'base.yaml', content: 'format: 1\nextends: panzer-war\nsighting: { named: { fog: -9 } }' },
    ]).value;
    expect(new Session(record, shelf()).draft).toMatchObject({ text, problems: [] });
    const { named } = readScenario({ name: 'kept', content: record.text }).value.battlefield.rules.sighting;
    expect([named.dusk.value, named.fog.value]).toEqual([-7, -9]);
  });

  test('of another kind is refused, and one with a slip is opened to be mended', () => {
    expect(
      openScenarioFiles([{ name: 'club.yaml', content: 'extends: panzer-war' }]).problems[0].message,
    ).toMatch(/a rule set/);
    const session = new Session(
      openScenarioFiles([{ name: 'a.yaml', content: `${AMBUSH}oops: [` }]).value,
      shelf(),
    );
    expect([session.draft.isLegible, session.edit(rename('x')).ok]).toEqual([false, false]);
  });
});

describe('a session', () => {
  test('undoes a run of typing at once, and what is half typed too', () => {
    const session = open();
    session.edit(rename('A'), 'name');
    session.deferTyping(() => session.edit(rename('AB'), 'name'));
    session.undo();
    expect(session.draft.text).toBe(AMBUSH);
    session.redo();
    expect(session.state.get()).toMatchObject({ canRedo: false, draft: { data: { name: 'AB' } } });
  });

  test("follows another tab's work, and builds on it", async () => {
    const [record, shared] = [createStoredDraft(AMBUSH), shelf()];
    const [one, two] = [new Session(record, shared), new Session(record, shared)];
    one.edit(rename('First'));
    await one.saved();
    two.followShelf(shared.items.get(record.id));
    two.edit((data) => put(data, ['turns'], 7));
    expect(await two.saved()).toBe(true);
    expect(readDraft(shared.items.get(record.id).text).data).toMatchObject({ name: 'First', turns: 7 });
  });

  test("never saves over another tab's work", async () => {
    const [record, shared] = [createStoredDraft(AMBUSH), shelf()];
    const [one, two] = [new Session(record, shared), new Session(record, shared)];
    for (const name of ['First', 'Second']) one.edit(rename(name));
    expect(await one.saved()).toBe(true);
    two.edit(rename('Other'));
    expect(await two.saved()).toBe(false);
    expect(shared.items.get(record.id).name).toBe('Second');
  });
});
