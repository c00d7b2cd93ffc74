import { describe, expect, test } from 'vitest';
import { modelMarkers } from '../../src/drawing/units/model-markers.js';
import { deliverSheet } from '../../src/game/mail.js';
import {
  apply,
  botMove,
  loadGame,
  readScenario,
  saveGame,
  shippedScenario,
  startGame,
  tableViewOf,
  viewOf,
} from '../../src/index.js';
import { area, asFile, ok, platoon, refusal, single, unit } from '../support/scenarios.js';
import { contest, correct, DUEL, IN_PHASE, move, orders, outcome, READY, reloaded, Table } from './table.js';

const REAL = { realTable: true };
const adjust = (...adjustments) => ({ kind: 'adjust', adjust: adjustments });
const labels = (table) => table.shared().models.map(({ label }) => label);
const changes = (view) => view.changes.map(({ kind, model }) => `${kind} ${model?.label ?? ''}`.trim());
const duel = (more = {}) => new Table({ ...DUEL, ...more }, REAL).allReady();
const turn = (table, side, ...given) => table.send(side, orders(...given)).allReady();

/** A block of houses that Red can drive behind. */
const HOUSES = { terrain: [area('buildings', 130, 130, 260, 200)] };
const HIDE = move('zug', [270, 120], [270, 215]);

describe('models', () => {
  test('a game that is not at a real table has no shared screen and no models', () => {
    const table = IN_PHASE.orders();
    expect(refusal(tableViewOf(table.game))).toMatch(/not at a real table/);
    expect(table.view('blue')).toMatchObject({ realTable: false, models: [] });
    expect(table.refusal('blue', adjust({ model: 'Panzer IV A', facing: 0 }))).toMatch(
      /only in a game at a real/,
    );
  });

  test('go down when sighted, and each side is told which is which', () => {
    const table = duel({ red: [single('far', 'tiger-1', [2900, 2900]), ...DUEL.red] });
    expect(table.record.mutualSteering).toBe(true);
    expect(table.shared(0)).toMatchObject({ models: [], changes: [], current: false });
    expect(table.shared().models).toEqual([
      { label: 'Sherman 75 A', side: 'blue', type: 'sherman-75', at: [100, 100], facing: 90, wreck: false },
      { label: 'Panzer IV A', side: 'red', type: 'panzer-4', at: [200, 100], facing: 270, wreck: false },
    ]);
    expect(table.view('blue').models).toEqual([
      { label: 'Sherman 75 A', id: 'troop-1', isContact: false },
      { label: 'Panzer IV A', id: 'c1', isContact: true },
    ]);
    expect(Object.keys(table.shared().types)).toEqual(['panzer-4', 'sherman-75']);
    expect(JSON.stringify(table.shared())).not.toMatch(/troop-1|zug|"c1"|tiger/i);
  });

  test("are lettered from west to east and not by the owner's list, across both sides and past Z", () => {
    const jeeps = Array.from({ length: 27 }, (_, index) => unit(`j${index}`, 'jeep', [160 - index, 100]));
    const table = duel({ blue: [single('troop', 'jeep', [110, 100])], red: [platoon('jeeps', jeeps)] });
    expect(labels(table).slice(-3)).toEqual(['Jeep Z', 'Jeep AA', 'Jeep AB']);
    expect(table.view('red').models.at(-1).id).toBe('j0');
  });

  test('come off at their last public place, and come back under the same label', () => {
    const table = turn(duel(HOUSES), 'red', HIDE);
    expect(table.unit('zug-1').at).not.toEqual([200, 100]);
    expect(table.shared().changes.find(({ model }) => model.side === 'red')).toMatchObject({
      kind: 'take-off',
      model: { at: [200, 100], facing: 270 },
    });
    expect(modelMarkers(table.shared())).toEqual([]);
    expect(modelMarkers(table.shared(), { takenOff: true })[1]).toMatchObject({
      id: 'Panzer IV A',
      at: [200, 100],
      states: ['lost'],
    });
    table.send('umpire', correct({ unit: 'zug-1', at: [180, 60] })).allReady();
    expect(changes(table.shared())).toEqual(['put-down Sherman 75 A', 'put-down Panzer IV A']);
  });

  test('a unit that was only glimpsed is not public, and uses up no letter', () => {
    const red = [single('dash', 'panzer-4', [200, 90], 180), single('zug', 'panzer-4', [2900, 100])];
    const table = new Table({ ...DUEL, ...HOUSES, red }, REAL);
    turn(table, 'red', move('dash', [270, 120], [270, 215]));
    expect(table.view('blue').contacts).toMatchObject([{ id: 'c1', status: 'lost' }]);
    expect(table.shared()).toMatchObject({ models: [], changes: [] });
    expect(table.shared().types).toEqual({});
    table.send('umpire', correct({ unit: 'zug-1', at: [180, 60] })).allReady();
    expect(table.view('blue').models).toContainEqual({ label: 'Panzer IV A', id: 'c2', isContact: true });
  });

  test('a wreck stays when nobody can see it, and its passengers go down only once sighted', () => {
    const red = [...DUEL.red, platoon('men', [{ id: 'men-1', type: 'rifle-squad', aboard: 'zug-1' }])];
    const table = duel({ red }).send('blue', outcome({ unit: 'c1', result: 'knocked-out' }));
    expect(changes(table.shared()).at(-1)).toBe('wreck Panzer IV A');
    expect(labels(table)).toEqual(['Sherman 75 A', 'Panzer IV A']);
    table.send('umpire', correct({ unit: 'troop-1', at: [2900, 2900] })).allReady();
    expect(table.view('blue').contacts[0].status).toBe('lost');
    expect(modelMarkers(table.shared())).toMatchObject([{ id: 'Panzer IV A', states: ['knocked-out'] }]);
  });

  test('a unit that leaves the table in sight comes off at once', () => {
    const table = turn(
      duel({ redSide: { exit: { edge: 'north', points: 1 } } }),
      'red',
      move('zug', [200, 0]),
    );
    expect(table.unit('zug-1').exited).toBe(true);
    expect(changes(table.shared())).toEqual(['take-off Panzer IV A']);
  });

  test("the umpire's secret correction does not move a model", () => {
    const table = duel();
    const before = table.shared();
    expect(table.send('umpire', correct({ unit: 'zug-1', at: [900, 900] })).shared()).toEqual(before);
    table.send('blue', adjust({ model: 'Panzer IV A', at: [205, 100] }));
    expect(table.unit('zug-1').at).toEqual([900, 900]);
  });

  test('a rewind lists the way back, and an earlier turn keeps its own list', () => {
    const table = turn(duel(), 'red', move('zug', [200, 150]));
    const first = table.shared(1);
    table.send('umpire', { kind: 'rewind', rewind: 2 });
    expect(table.shared()).toMatchObject({
      rewound: true,
      changes: [{ kind: 'move', from: [200, 150], model: { at: [200, 100] } }],
    });
    expect(table.allReady().shared(1)).toEqual(first);
    table.send('umpire', { kind: 'rewind', rewind: 1 });
    expect(changes(table.shared())).toEqual(['take-off Sherman 75 A', 'take-off Panzer IV A']);
    expect(modelMarkers(table.shared(), { takenOff: true })).toHaveLength(2);
  });

  test('the screen shows no readiness, no deployment and no pause for steering', () => {
    const table = duel();
    const before = table.shared();
    expect(contest(table).phase).toBe('steer');
    expect(table.shared()).toEqual(before);
    expect(IN_PHASE.deploy(REAL).shared()).toEqual(new Table(DUEL, REAL).send('red', READY).shared());
  });

  test.each(Object.keys(IN_PHASE))('a game reopens the same in the %s phase', (phase) => {
    const table = IN_PHASE[phase](REAL);
    expect(saveGame(reloaded(table.game))).toBe(saveGame(table.game));
    expect(ok(tableViewOf(reloaded(table.game)))).toEqual(table.shared());
  });

  test('a saved model that is no unit is refused', () => {
    const saved = JSON.parse(saveGame(duel().game));
    saved.state.world.models[0].unit = 'zug-1';
    expect(refusal(loadGame(asFile(saved)))).toMatch(/"Sherman 75 A" is no unit/);
  });
});

describe('adjusting a model', () => {
  test("moves the unit, the enemy's contact and the model, and tells everyone", () => {
    const table = duel().send('blue', adjust({ model: 'Panzer IV A', at: [210, 110], facing: 'south' }));
    const stands = { at: [210, 110], facing: 180 };
    expect(table.unit('zug-1')).toMatchObject(stands);
    expect(table.view('blue').contacts[0]).toMatchObject(stands);
    expect(table.shared().adjustments).toMatchObject([{ by: 'blue', from: [200, 100], model: stands }]);
    expect(table.shared().changes[1]).toMatchObject({ kind: 'put-down', model: stands });
    expect(table.events('red', 'model-adjusted')).toHaveLength(1);
    expect(table.allReady().shared().changes).toEqual([]);
  });

  test('is limited from where the turn left it, so that it cannot creep', () => {
    const table = duel().send('red', adjust({ model: 'Panzer IV A', at: [225, 100] }));
    expect(table.refusal('red', adjust({ model: 'Panzer IV A', at: [226, 100] }))).toBe(
      'Panzer IV A can be put right by up to 25 mm, and [226, 100] is 26 mm from [200, 100], where the turn left it.',
    );
  });

  test('is refused for what is public, and never for a hidden unit', () => {
    const lurker = platoon('lurker', [
      unit('lurker-1', 'tiger-1', [215, 100], 0, { modifiers: ['camouflaged'] }),
    ]);
    const rules = { extends: 'panzer-war', sighting: { named: { camouflaged: -100 } } };
    const table = duel({ rules, red: [...DUEL.red, lurker], terrain: [area('water', 190, 110, 230, 130)] });
    expect(table.refusal('blue', adjust({ model: 'Tiger I A', facing: 0 }))).toMatch(
      /no model "Tiger I A". Choose from Sherman 75 A or Panzer IV A/,
    );
    expect(table.refusal('blue', adjust({ model: 'Panzer IV A' }))).toMatch(/say where/);
    expect(table.refusal('blue', adjust({ model: 'Panzer IV A', at: [200, 120] }))).toMatch(/impassable/);
    expect(table.send('blue', adjust({ model: 'Panzer IV A', at: [215, 100] })).unit('zug-1').at).toEqual([
      215, 100,
    ]);
  });

  test('is refused in the same words whether the enemy is thinking or steering', () => {
    const nudge = adjust({ model: 'Panzer IV A', facing: 0 });
    expect(contest(duel()).refusal('red', nudge)).toBe(duel().send('red', READY).refusal('red', nudge));
    expect(contest(duel()).refusal('blue', nudge)).toMatch(/not the time/);
  });

  const POND = { terrain: [area('water', 210, 400, 260, 420)] };

  test('lapses an order that no longer holds, and asks its seat again', () => {
    const table = duel(POND).send('red', orders(move('zug', [200, 900])), READY);
    table.send('blue', adjust({ model: 'Panzer IV A', at: [224, 100] }));
    expect(table.view('red')).toMatchObject({ asked: 'orders', orders: [] });
    expect(table.events('red', 'order-lapsed')).toHaveLength(1);
    expect(table.events('blue', 'order-lapsed')).toEqual([]);
  });

  test('keeps a path under way, unless it can no longer be driven', () => {
    const table = duel(POND).send('red', orders({ platoon: 'zug', order: 'move', path: [[200, 900]] }));
    const [x, y] = table.allReady().unit('zug-1').at;
    expect(
      table.send('blue', adjust({ model: 'Panzer IV A', at: [x - 9, y] })).unit('zug-1').route,
    ).not.toBeNull();
    expect(
      table.send('blue', adjust({ model: 'Panzer IV A', at: [x + 24, y] })).unit('zug-1').route,
    ).toBeNull();
    expect(table.events('red', 'order-lapsed')[0].reason).toMatch(/water/);
  });

  test('comes in on an order sheet', () => {
    const sheet = asFile({ format: 1, adjust: [{ model: 'Panzer IV A', facing: 'north' }] });
    expect(ok(tableViewOf(ok(deliverSheet(duel().game, sheet, 'blue')).game)).models[1].facing).toBe(0);
  });
});

describe("fire from the players' own rule book", () => {
  test('shows wrecks and smoke as they are reported, and smoke as it clears', () => {
    const table = new Table({ ...DUEL, combat: true }, { ...REAL, ownFire: true }).allReady();
    expect(table.shared()).toMatchObject({ combat: false, stage: 'outcomes' });
    table.send('red', outcome({ unit: 'zug-1', result: 'knocked-out' }, { smoke: [500, 500], turns: 1 }));
    expect(changes(table.shared()).slice(2)).toEqual(['wreck Panzer IV A', 'lay-smoke']);
    expect(changes(table.allReady().allReady().shared())).toContain('clear-smoke');
  });

  test.each(['bocage-ambush', 'desert-ridge', 'village-attack'])(
    'can be played on %s, by bots too',
    (name) => {
      let game = ok(
        startGame(ok(readScenario(shippedScenario(name))), { seed: 'club', ...REAL, ownFire: true }),
      );
      const sides = ok(tableViewOf(game)).sides.map(({ id }) => id);
      while (ok(tableViewOf(game)).stage === 'orders')
        for (const side of sides)
          for (const command of botMove(ok(viewOf(game, side)), { level: 'recruit' }).commands)
            game = ok(apply(game, side, command));
      expect(ok(tableViewOf(game))).toMatchObject({ turn: 1, stage: 'outcomes', combat: false });
    },
  );
});
