import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { recordOf } from '../../src/game/record.js';
import { viewOf } from '../../src/index.js';
import { Battle } from '../../src/umpire/battle.js';
import { ok } from '../support/scenarios.js';
import { maskedPairs } from './masks.js';
import { OUTPUTS, TABLE_OUTPUTS } from './outputs.js';
import { playthrough } from './playthrough.js';
import { skyPairs } from './skies.js';
import { hiddenByBlue, worldPairs } from './worlds.js';
import { scriptedPairs } from './scripts.js';
import { withWorks } from './works.js';

/** Plays both worlds in step, to the first output in which they differ or to the end of the game. */
function compare(worlds, outputs = OUTPUTS) {
  const plays = worlds.map(playthrough);
  for (let games = [], step = 0; ; step++) {
    const moments = plays.map((play) => play.next().value);
    if (moments.every((moment) => !moment || moment.view.ending)) return { games };
    if (moments.includes(undefined)) return { leak: { output: 'the number of steps', step, given: [0, 1] } };
    for (const [output, make] of Object.entries(outputs)) {
      const made = moments.map((moment) => make(moment));
      if (JSON.stringify(made[0]) !== JSON.stringify(made[1]))
        return { leak: { output, step, given: made.map((each) => JSON.stringify(each, null, 1)) } };
    }
    games = moments.map(({ game }) => game);
  }
}

/** A word for each thing that happened in a world, from the umpire's record. */
function happenings({ hidden, options }, game) {
  const { log, scenario } = recordOf(game);
  const isHidden = (id) => hidden.platoons.some((platoon) => id.split('-')[0] === platoon.id);
  const who = (id, side) => (isHidden(id) ? 'hidden' : side);
  const ofEvent = (event) =>
    ({
      contest: () => `${who(event.platoon, 'visible')} contest`,
      'won-initiative': () => `${who(event.platoon, event.side)} ${event.steered ? 'steered' : 'stood'}`,
      'bog-roll': () => `${who(event.unit, event.side)} ${event.bogged ? 'bogged' : 'not bogged'}`,
      contact: () => `${event.side} contact ${event.news}`,
      outcome: () => `${who(event.unit, event.side)} outcome${event.isContact ? ' on a contact' : ''}`,
      moved: () => `${who(event.unit, event.side)} halt ${event.halt}`,
      shot: () => `wave ${event.wave}`,
      identified: () => `${event.side} identified by ${event.by}`,
      heard: () => `${event.side} heard`,
      drill: () => `${who(event.unit, event.side)} ${event.drill}`,
      fired: () => `${who(event.unit, event.side)} fired`,
      harmed: () => `${who(event.unit, event.side)} harmed by ${event.cause}`,
      morale: () => `${who(event.unit, event.side)} morale`,
      'kill-seen': () => `${event.side} saw a kill`,
      traversing: () => `${who(event.unit, event.side)} traversing`,
      'short-handed': () => `${who(event.unit, event.side)} short-handed`,
      called: () => `${event.side} called`,
      'umpire-acted': () => event.action,
      'table-changed': () => event.changes.map(({ kind }) => kind),
      'public-dice': () => event.rolls.map(({ purpose }) => `public ${purpose}`),
    })[event.kind]?.() ?? event.kind;
  return [
    ...log.flatMap(({ events }) => events.flatMap(ofEvent)),
    ...log.map(({ seat, command }) => `${seat} sent ${command.kind}`),
    ...(options.seats ? ['shared seats'] : []),
    `${scenario.sides[0].id} listed first`,
  ];
}

function holds(pairs, numRuns, outputs = OUTPUTS) {
  const counts = {};
  const property = fc.property(pairs, (worlds) => {
    const { leak, games } = compare(worlds, outputs);
    if (leak) expect(leak.given[0], `${leak.output}, at step ${leak.step}`).toBe(leak.given[1]);
    for (const word of worlds.flatMap((world, index) => happenings(world, games[index])))
      counts[word] = (counts[word] ?? 0) + 1;
  });
  // A pair takes too long to shrink, and the first difference says enough.
  fc.assert(property, { seed: 1944, numRuns, endOnFailure: true });
  return counts;
}

describe('two worlds that differ only in what Blue never perceives', () => {
  test('give Blue the same bytes in all that the umpire sends', () => {
    const { status, answer, view, pastViews, reports, maps, turnData, refusals, sheetRefusals } = OUTPUTS;
    const outputs = { status, answer, view, pastViews, reports, maps, turnData, refusals, sheetRefusals };
    const counts = holds(worldPairs(), 4, outputs);
    for (const word of ['hidden contest', 'hidden steered', 'blue steered', 'blue contact new'])
      expect(counts[word], word).toBeGreaterThan(0);
  });

  // The other outputs are slower, and are mostly made from these.
  test('give Blue the same views and answers, in many more games in which everything happens', () => {
    const { status, answer, view } = OUTPUTS;
    const counts = holds(worldPairs(), 40, { status, answer, view });
    const wanted = [
      ...['hidden contest', 'hidden steered', 'hidden bogged', 'hidden outcome', 'hidden arrived'],
      ...['blue steered', 'blue stood', 'red steered', 'blue bogged', 'blue outcome', 'path-dropped'],
      ...['new', 'held', 'lost', 'regained'].map((news) => `blue contact ${news}`),
      ...['blue outcome on a contact', 'smoke', 'order-lapsed', 'red sent deploy', 'blue sent deploy'],
      ...['correct', 'force', 'rewind', 'shared seats', 'red listed first', 'blue listed first'],
    ];
    expect(wanted.filter((word) => (counts[word] ?? 0) < 4)).toEqual([]);
  });

  test('give Blue the same bytes in every output, its advice and its bot included, under fire', () => {
    const counts = holds(worldPairs({ combat: true }), 2);
    for (const word of ['blue fired', 'red fired', 'hidden harmed by shelling'])
      expect(counts[word], word).toBeGreaterThan(0);
  });

  test('give Blue the same views and answers, in many more battles', () => {
    const { answer, view } = OUTPUTS;
    const counts = holds(worldPairs({ combat: true }), 16, { answer, view });
    const wanted = [
      ...['blue', 'red'].flatMap((side) =>
        ['fired', 'called', 'harmed by fire', 'harmed by shelling', 'morale', 'saw a kill'].map(
          (word) => `${side} ${word}`,
        ),
      ),
      ...['hidden harmed by shelling', 'hidden morale', 'shellfire', 'smoke', 'taken'],
    ];
    expect(wanted.filter((word) => (counts[word] ?? 0) < 4)).toEqual([]);
    expect(counts['hidden fired']).toBeUndefined();
  });

  test.each([
    [false, ['blue halt enemy', 'red halt enemy', 'hidden contest', 'hidden outcome', 'blue steered']],
    [
      true,
      ['blue halt enemy', 'blue halt hit', 'red halt hit', 'hidden contest', 'wave 1', 'wave 2', 'wave 3'],
    ],
  ])('and do so at close quarters, with combat %s', (combat, wanted) => {
    const { answer, view } = OUTPUTS;
    const counts = holds(worldPairs({ combat, atCloseQuarters: true }), 20, { answer, view });
    expect(wanted.filter((word) => (counts[word] ?? 0) < 2)).toEqual([]);
  });

  test('and do so with slow turrets and short crews', () => {
    const { answer, view, reports } = OUTPUTS;
    const counts = holds(worldPairs({ combat: true, gunnery: true }), 8, { answer, view, reports });
    const wanted = ['blue', 'red'].flatMap((side) =>
      ['fired', 'traversing', 'short-handed'].map((word) => `${side} ${word}`),
    );
    expect(wanted.filter((word) => (counts[word] ?? 0) < 2)).toEqual([]);
  });

  test('and do so under other options, up to the end of the game', () => {
    const options = { scenario: { turns: 4, modifiers: [] }, game: { mutualSteering: true } };
    holds(worldPairs(options), 4, { view: OUTPUTS.view, refusals: OUTPUTS.refusals });
  });
});

describe("two worlds that differ in Red's script too", () => {
  const { answer, view, reports, maps, board, printouts, bot } = OUTPUTS;

  test.each([false, true])('give Blue the same views and answers, with combat %s', (combat) => {
    const counts = holds(scriptedPairs({ combat }), 8, { answer, view });
    const wanted = [
      'called-in',
      'arrival-roll',
      'alarm',
      'stood-to',
      'end-roll',
      'taken',
      'blue arrived',
      'hidden arrived',
    ];
    expect(wanted.filter((word) => (counts[word] ?? 0) < 2)).toEqual([]);
  });

  test('and the same reports, maps, printouts, bot and shared screen', () => {
    holds(scriptedPairs({ combat: true }), 1, { reports, maps, board, printouts, bot });
    holds(scriptedPairs({ game: { realTable: true } }), 2, { table: TABLE_OUTPUTS.table });
  });

  const red = ({ forces }) => forces.find(({ side }) => side === 'red');
  test.each([
    ['the objectives', ({ objectives }) => objectives.map(({ id }) => id)],
    ['what Red would score', ({ objectives }) => objectives.find(({ id }) => id === 'ford')],
    ['its break point', (all) => [red(all).breakPoint]],
    [
      'a count of the dice for arrival',
      ({ events }) => events.filter(({ kind }) => kind === 'arrival-roll').length,
    ],
  ])('and would not, on a leak of %s', (_, secret) => {
    const leaky = { secret: ({ game }) => secret(ok(viewOf(game, 'umpire'))) };
    const pairs = fc.sample(scriptedPairs(), { seed: 1944, numRuns: 8 });
    expect(pairs.some((worlds) => compare(worlds, leaky).leak?.output === 'secret')).toBe(true);
  });
});

describe("two worlds that differ in what Blue's contacts really are", () => {
  const { answer, view } = OUTPUTS;
  const sample = (options) => fc.sample(maskedPairs(options), { seed: 1944, numRuns: 6 });
  const leaks = (options, outputs = { view }) =>
    sample(options).some((worlds) => compare(worlds, outputs).leak);

  test.each([
    [
      { combat: true },
      ['blue fired', 'blue identified by fire', 'red harmed by fire', 'wave 1', 'blue heard'],
    ],
    [{}, ['blue outcome on a contact', 'blue steered', 'blue heard']],
    [{ dummies: true }, ['blue outcome on a contact', 'blue steered', 'blue contact lost', 'blue heard']],
  ])('give Blue the same bytes, with %j', (options, wanted) => {
    const counts = holds(maskedPairs(options), 12, { answer, view });
    expect(wanted.filter((word) => !counts[word])).toEqual([]);
  });

  test('in every output', () => {
    expect(holds(maskedPairs({ combat: true }), 1)['blue fired']).toBeGreaterThan(0);
  });

  test.each([false, true])('and the same blinds and dice at a real table, with combat %s', (combat) => {
    const game = { realTable: true, realDice: true };
    const counts = holds(maskedPairs({ game, combat }), 5, { answer, view, ...TABLE_OUTPUTS });
    expect(['put-down', 'swap', ...(combat ? ['public hit'] : [])].filter((word) => !counts[word])).toEqual(
      [],
    );
  });

  test('unless they come near enough to be identified', () => {
    expect([leaks({ share: 0.5 }), leaks({ share: 0.5, dummies: true })]).toEqual([true, true]);
  });

  test.each(['size', 'height', 'modifiers', 'armour', 'weight'])(
    'or a stand-in is given the true %s',
    (field) => {
      const { apparentTypeOf } = Battle.prototype;
      const leaky = vi.spyOn(Battle.prototype, 'apparentTypeOf').mockImplementation(function (unit) {
        return { ...apparentTypeOf.call(this, unit), [field]: this.typeOf(unit)[field] };
      });
      try {
        expect(leaks({ combat: true })).toBe(true);
      } finally {
        leaky.mockRestore();
      }
    },
  );

  test('or Blue is told which are dummies', () => {
    const dummies = ({ game }) => ok(viewOf(game, 'red')).units.map(({ dummy }) => dummy);
    expect(leaks({ dummies: true }, { dummies })).toBe(true);
  });
});

describe('with hidden mines and works', () => {
  const { answer, view } = OUTPUTS;

  test.each([false, true])('Blue gets the same views and answers, with combat %s', (combat) => {
    const counts = holds(withWorks(worldPairs({ combat })), 12, { answer, view });
    const wanted = [
      'blue halt mine',
      'hidden halt mine',
      'blue halt wire',
      'work-found',
      'work-removed',
      'mine-seen',
    ];
    expect(wanted.filter((word) => !counts[word])).toEqual([]);
  });

  test('and the same bytes in every output, and so does the shared screen', () => {
    holds(withWorks(worldPairs({ combat: true })), 1);
    holds(withWorks(worldPairs({ game: { realTable: true } })), 3, TABLE_OUTPUTS);
  });

  test('which it would not, if it were shown how they really lie', () => {
    const [worlds] = fc.sample(withWorks(worldPairs()), { seed: 1944, numRuns: 1 });
    expect(compare(worlds, { works: ({ game }) => ok(viewOf(game, 'umpire')).works }).leak?.output).toBe(
      'works',
    );
  });
});

describe('two worlds that differ in the weather and light to come, and in hidden fires', () => {
  const { answer, view, reports, maps, murk, exposure, printouts, bot } = OUTPUTS;
  const pairs = skyPairs({ combat: true });

  test('give Blue the same views and answers', () => {
    const counts = holds(pairs, 10, { answer, view });
    const wanted = ['conditions', 'timetable-roll', 'stall-roll', 'fire-seen', 'hidden harmed by shelling'];
    expect(wanted.filter((word) => (counts[word] ?? 0) < 2)).toEqual([]);
  });

  test('and the same reports, maps, advice, printouts, bot and shared screen', () => {
    holds(pairs, 1, { reports, maps, murk, exposure, printouts, bot });
    holds(skyPairs({ combat: true, game: { realTable: true } }), 2, { table: TABLE_OUTPUTS.table });
  });

  test.each([
    ['the fires that only Red can see', (game) => ok(viewOf(game, 'red')).pools ?? []],
    ['how far the timetables have run', (game) => recordOf(game).state.world.progress],
  ])('and would not, on a leak of %s', (_, secret) => {
    const leaky = { secret: ({ game }) => secret(game) };
    const sample = fc.sample(pairs, { seed: 1944, numRuns: 20 });
    expect(sample.some((worlds) => compare(worlds, leaky).leak?.output === 'secret')).toBe(true);
  });
});

describe('at a real table', () => {
  const game = { realTable: true, realDice: true };
  const { answer, view, refusals, reports } = OUTPUTS;

  test.each([
    [
      false,
      ['put-down', 'move', 'take-off', 'wreck', 'lay-smoke', 'rewind', 'public initiative', 'hidden contest'],
    ],
    [
      true,
      [
        'wreck',
        'public hit',
        'public location',
        'public pierce',
        'public damage',
        'hidden harmed by shelling',
      ],
    ],
  ])(
    "Blue and the shared screen get the same bytes whatever Red's hidden units do, with combat %s",
    (combat, wanted) => {
      const counts = holds(worldPairs({ game, combat }), 10, { answer, view, table: TABLE_OUTPUTS.table });
      expect([...wanted, 'model-adjusted'].filter((word) => !counts[word])).toEqual([]);
      holds(worldPairs({ game, combat }), 1, { refusals, reports, ...TABLE_OUTPUTS });
    },
  );

  /** Each thing that the screen shows in turn, since Blue takes more steps where it has more to command. */
  function screens(world, show) {
    // With every die in, the screen waits for any seat that is not yet ready, and one world may have a seat more.
    const isBetweenDice = ({ stage, dice }) => stage === 'roll' && dice.length === 0;
    const all = [...playthrough(world)]
      .filter((moment) => !isBetweenDice(TABLE_OUTPUTS.table(moment)))
      .map((moment) => JSON.stringify(show(moment)));
    return all.filter((screen, index) => screen !== all[index - 1]);
  }
  const bluePairs = (combat) =>
    fc.sample(worldPairs({ game, combat }), { seed: 1944, numRuns: 5 }).map(hiddenByBlue);

  test.each([false, true])(
    "the shared screen is the same whatever Blue's hidden units do, with combat %s",
    (combat) => {
      const { table, tableList, modelMarkers } = TABLE_OUTPUTS;
      const show = (moment) => [table, tableList, modelMarkers].map((output) => output(moment));
      for (const worlds of bluePairs(combat)) {
        const [one, other] = worlds.map((world) => screens(world, show));
        expect(one.length).toBeGreaterThan(4);
        expect(one).toEqual(other);
      }
    },
  );

  test("and would not be, if it were shown Blue's types", () => {
    const differs = (worlds) => {
      const [one, other] = worlds.map((world) => screens(world, (moment) => Object.keys(moment.view.types)));
      return one.join() !== other.join();
    };
    expect(bluePairs(false).some(differs)).toBe(true);
  });

  test.each(Object.keys(TABLE_OUTPUTS))('a hidden unit that is sighted after all shows in %s', (name) => {
    const exposed = (world) => ({
      ...world,
      scenario: JSON.parse(JSON.stringify(world.scenario).replace('"kind":"woods"', '"kind":"snow"')),
    });
    const pairs = fc.sample(worldPairs({ game: { realTable: true } }), { seed: 1944, numRuns: 6 });
    const output = { [name]: TABLE_OUTPUTS[name] };
    expect(pairs.some((worlds) => compare(worlds.map(exposed), output).leak?.output === name)).toBe(true);
  });
});

describe('the test can fail', () => {
  const pairs = fc.sample(worldPairs(), { seed: 1944, numRuns: 12 });
  const battles = fc.sample(worldPairs({ combat: true }), { seed: 1944, numRuns: 20 });
  const caught = (outputs, spoil = (world) => world, sample = pairs) => {
    for (const worlds of sample) {
      const { leak } = compare(worlds.map(spoil), outputs);
      if (leak) return leak.output;
    }
    return undefined;
  };
  const umpire = ({ game }) => ok(viewOf(game, 'umpire'));

  // Each output is handed Red's knowledge in place of Blue's, so one that ignored its input would show here.
  test.each(Object.keys(OUTPUTS))('on a leak into %s', (name) => {
    const leaky = (moment) => {
      const red = ok(viewOf(moment.game, 'red'));
      const answer = { ok: false, problems: [{ message: `Did you mean ${red.units.at(-1).id}?` }] };
      return OUTPUTS[name]({ ...moment, seat: 'red', view: red, past: red, answer });
    };
    expect(caught({ [name]: leaky })).toBe(name);
  });

  test.each([
    ['a count of the steps of movement', (view) => view.events.filter(({ kind }) => kind === 'step').length],
    ['the phase', (view) => view.phase],
    ['the list of types', (view) => Object.keys(view.types)],
    ['who is still to move', (view) => view.waitingFor],
  ])('on a leak as slight as %s', (_, secret) => {
    expect(caught({ view: (moment) => [OUTPUTS.view(moment), secret(umpire(moment))] })).toBe('view');
  });

  // The belief is the one part that guesses at hidden units, so it is the one most easily handed the answer.
  test.each(['whereabouts', 'imagined', 'elite', 'suggestions'])(
    "on a belief that is told where Red's units are: %s",
    (name) => {
      const peeking = (moment) => {
        const { units } = umpire(moment).forces.find(({ side }) => side === 'red');
        const signs = units.flatMap(({ at }) => (at ? { kind: 'engines', from: at, bearing: 0 } : []));
        const history = moment.view.history?.map((past) => ({ ...past, signs }));
        return OUTPUTS[name]({ ...moment, view: { ...moment.view, history } });
      };
      expect(caught({ [name]: peeking })).toBe(name);
    },
  );

  test("on a model in 3D for each of Red's units, sighted or not", () => {
    const peeking = (moment) => {
      const { forces, types } = umpire(moment);
      const contacts = forces
        .find(({ side }) => side === 'red')
        .units.flatMap(({ at, type, facing }, index) =>
          at ? { id: `c${100 + index}`, status: 'lost', type, at, facing, seen: 0, seenBy: [] } : [],
        );
      const view = { ...moment.view, types, contacts: [...moment.view.contacts, ...contacts] };
      return OUTPUTS.diorama({ ...moment, view })[0].figures;
    };
    expect(caught({ diorama: peeking })).toBe('diorama');
  });

  const count = (view, kind) => view.events.filter((event) => event.kind === kind).length;
  test.each([
    [
      'who a barrage caught',
      (view) => view.events.flatMap(({ kind, units }) => (kind === 'barrage' ? units : [])),
    ],
    ['a count of those harmed', (view) => count(view, 'harmed')],
    ['a count of morale tests', (view) => count(view, 'morale')],
    ['who takes an objective', (view) => count(view, 'taken')],
  ])('on a leak from combat: %s', (_, secret) => {
    expect(caught({ view: (moment) => secret(umpire(moment)) }, undefined, battles)).toBe('view');
  });

  test('on a hidden unit that opens fire', () => {
    const spoil = ({ hidden, ...world }) => ({
      ...world,
      hidden: { ...hidden, platoons: hidden.platoons.map((platoon) => ({ ...platoon, lane: 'open' })) },
    });
    const underFire = ({ view }) => count(view, 'under-fire');
    expect(caught({ underFire }, spoil, battles)).toBe('underFire');
  });

  const respelt = (from, to) => (world) => ({
    ...world,
    scenario: JSON.parse(JSON.stringify(world.scenario).replace(from, to)),
  });
  test.each([
    ['camouflage that hides nothing', respelt('"camouflaged":-100', '"camouflaged":0')],
    ['a screen that can be seen through', respelt('"kind":"woods"', '"kind":"snow"')],
  ])('on a hidden unit that is not hidden: %s', (_, spoil) => {
    expect(caught({ view: OUTPUTS.view }, spoil)).toBe('view');
  });
});
