// Small positions with known answers. Each names the idea that it needs, and is played by the elite.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { botMove } from '../../src/bot/bot.js';
import { matchRegrets } from '../../src/bot/search/regret.js';
import { Survey } from '../../src/bot/survey.js';
import { distance } from '../../src/geometry/point.js';
import { apply, startGame, viewOf } from '../../src/index.js';
import { blueView } from '../advice/tables.js';
import { area, ok, platoon, scenario, single, strip, unit } from '../support/scenarios.js';

const EFFORT = 2_500;
const SEEDS = ['a', 'b', 'c'];
const farm = (at, more = {}) => ({ id: 'farm', at, radius: 60, points: 20, ...more });
const troop = (id, type, [x, y], count, facing = 90, more = {}) =>
  platoon(
    id,
    Array.from({ length: count }, (_, index) =>
      unit(`${id}-${index + 1}`, type, [x, y + 20 * index], facing, more),
    ),
  );
const BATTERY = { support: [{ id: 'battery', kind: 'artillery', missions: 1 }] };

function start({ blueSide = {}, seed = 'a', ...more }) {
  const table = { width: 1200, depth: 900 };
  const sides = { blueSide: { edge: 'west', ...blueSide }, redSide: { edge: 'east' } };
  return ok(startGame(scenario({ combat: true, table, ...sides, ...more }), { seed }));
}

const think = (game, seed = 'a', level = 'elite') => botMove(blueView(game), { level, seed, effort: EFFORT });
const ordersOf = (game, seed?, level?) => think(game, seed, level).commands[0].orders;
const orderTo = (game, id, seed?, level?) =>
  ordersOf(game, seed, level).find(({ platoon: each }) => each === id);
const send = (game, seat, commands) => commands.reduce((now, command) => ok(apply(now, seat, command)), game);
const give = (game, seat, orders) => send(game, seat, [{ kind: 'orders', orders }, { kind: 'ready' }]);
const holding = (game, seat) =>
  ok(viewOf(game, seat)).platoons.map(({ id }) => ({ platoon: id, order: 'cover', fire: 'hold' }));

/** Both sides hold their fire for a turn, so that each has seen the other. */
const lookAround = (game) => give(give(game, 'blue', holding(game, 'blue')), 'red', holding(game, 'red'));

/** Red stands and fires. Gives blue's view after each turn. */
function playOut(from, seed = 'a') {
  const views: ReturnType<typeof blueView>[] = [];
  for (let game = from; blueView(game).asked === 'orders'; views.push(blueView(game))) {
    const standing = holding(game, 'red').map((order) => ({ ...order, fire: 'free' }));
    game = give(send(game, 'blue', think(game, seed).commands), 'red', standing);
  }
  return views;
}

describe('the score and the clock', () => {
  // A Tiger on the far objective cannot be pierced from the front, and the near one is behind a wood.
  const standOff = (points) =>
    lookAround(
      start({
        turns: 3,
        objectives: [
          farm([200, 700], { heldBy: 'blue' }),
          { id: 'mill', at: [450, 300], radius: 60, points, heldBy: 'red' },
        ],
        terrain: [area('woods', 100, 560, 330, 640)],
        blue: [troop('tanks', 'sherman-75', [200, 690], 2), single('op', 'rifle-squad', [300, 300])],
        red: [single('tiger', 'tiger-1', [450, 300], 225)],
      }),
    );

  test('it does not throw away a won game on a hopeless attack', () => {
    for (const seed of SEEDS) {
      const { ending, units } = playOut(standOff(10), seed).at(-1);
      expect(ending.winner).toBe('blue');
      expect(units.filter(({ platoon: id, knockedOut }) => id === 'tanks' && knockedOut)).toEqual([]);
    }
  });

  test('it splits a platoon to take two objectives in the last turn', () => {
    const objectives = [farm([400, 330]), { id: 'mill', at: [400, 570], radius: 60, points: 20 }];
    const game = start({
      turns: 1,
      objectives,
      blue: [troop('tanks', 'sherman-75', [330, 440], 2)],
      red: [single('far', 'truck', [1190, 890])],
    });
    expect(playOut(game).at(-1).ending.scores[0].held).toEqual(['farm', 'mill']);
  });

  test('it brings three to one to an objective that is held, rather than sharing itself out', () => {
    const objectives = [
      farm([500, 450], { heldBy: 'red' }),
      { id: 'mill', at: [500, 200], radius: 60, points: 3, heldBy: 'red' },
    ];
    const blue = [
      single('one', 'm3-half-track', [400, 340]),
      single('two', 'm3-half-track', [400, 380]),
      single('three', 'm3-half-track', [400, 420]),
    ];
    const game = lookAround(
      start({ turns: 2, objectives, blue, red: [single('guard', 'sdkfz-251', [545, 450], 270)] }),
    );
    expect(playOut(game).at(-1).ending.scores[0].held).toEqual(['farm']);
  });

  test('it leaves a gun-swept objective until the last turn', () => {
    const game = lookAround(
      start({
        turns: 6,
        objectives: [farm([450, 450])],
        terrain: [area('buildings', 350, 520, 430, 640)],
        blue: [single('tank', 'sherman-75', [330, 560]), single('op', 'rifle-squad', [600, 100])],
        red: [platoon('tiger', [unit('tiger-1', 'tiger-1', [1100, 450], 270)])],
      }),
    );
    const isOnFarm = ({ units: [tank] }) => distance(tank.at, [450, 450]) <= 60;
    const views = playOut(game);
    expect(views.slice(0, -1).filter(({ units: [tank] }) => tank.knockedOut)).toEqual([]);
    expect(views.some(isOnFarm) || views.at(-1).units[0].knockedOut).toBe(true);
  });
});

describe('fire and movement', () => {
  test('it stands still to fire at an enemy that it outguns', () => {
    const game = lookAround(
      start({
        turns: 10,
        objectives: [farm([700, 450])],
        blue: [troop('tanks', 'panzer-4', [300, 430], 3)],
        red: [troop('enemy', 'sherman-75', [700, 430], 2, 270)],
      }),
    );
    for (const seed of SEEDS) expect(orderTo(game, 'tanks', seed).order).toBe('cover');
  });

  test.each(['veteran', 'elite'])(
    'light tanks do not close in fog on a tank that they cannot pierce, as a %s',
    (level) => {
      const game = lookAround(
        start({
          turns: 10,
          weather: 'fog',
          objectives: [farm([560, 450])],
          blue: [troop('lights', 'stuart', [330, 440], 2), single('op', 'rifle-squad', [540, 490])],
          red: [single('cat', 'is-2', [560, 450], 270)],
        }),
      );
      expect(blueView(game).contacts).toHaveLength(1);
      for (const path of Object.values<[number, number][]>(orderTo(game, 'lights', 'a', level).paths ?? {}))
        expect(distance(path[0], [560, 450])).toBeGreaterThan(100);
    },
  );

  test('seen by a better enemy, it gets out of sight', () => {
    const game = lookAround(
      start({
        turns: 3,
        objectives: [farm([150, 700], { heldBy: 'blue' })],
        terrain: [area('buildings', 300, 500, 380, 800)],
        blue: [single('hunter', 'marder-3', [300, 450])],
        red: [troop('enemy', 'is-2', [700, 400], 3, 270)],
      }),
    );
    for (const seed of SEEDS)
      expect(orderTo(game, 'hunter', seed).paths['hunter-1'].at(-1)[1]).toBeGreaterThan(490);
  });

  test('it lays smoke on what covers a gap, and waits for it', () => {
    const game = lookAround(
      start({
        turns: 5,
        objectives: [farm([330, 330]), { id: 'mill', at: [640, 450], radius: 60, points: 10, heldBy: 'red' }],
        terrain: [area('buildings', 330, 520, 420, 800), area('buildings', 370, 250, 440, 390)],
        blueSide: BATTERY,
        blue: [
          single('tank', 'sherman-75', [300, 600]),
          single('op', 'rifle-squad', [800, 560], 300, { link: true }),
        ],
        red: [
          single('ace', 'panther', [640, 450], 270, { quality: 'elite' }),
          single('wing', 'panther', [640, 470], 270),
        ],
      }),
    );
    const [tank, { call }] = ordersOf(game);
    expect([tank.order, call?.smoke]).toEqual(['cover', true]);
    expect(distance(call.at, [640, 460])).toBeLessThan(30);
  });

  test('it keeps a gun and its crew aboard, far from the fight', () => {
    const game = start({
      turns: 12,
      objectives: [farm([1000, 450], { heldBy: 'red' })],
      blue: [
        troop('tanks', 'sherman-75', [100, 300], 3),
        single('tow', 'truck', [60, 450]),
        platoon('gun', [{ id: 'gun-1', type: 'qf-6-pounder', aboard: 'tow-1' }]),
      ],
      red: [troop('enemy', 'panther', [1100, 430], 3, 270)],
    });
    for (const seed of SEEDS) expect(orderTo(game, 'gun', seed).order).not.toBe('dismount');
  });

  test('with time in hand, tanks stop short of a defended village that they cannot see into', () => {
    const game = start({
      turns: 12,
      objectives: [farm([600, 450], { heldBy: 'red' })],
      terrain: [area('buildings', 550, 400, 650, 500)],
      blue: [troop('tanks', 'sherman-75', [400, 430], 3)],
      red: [single('foot', 'german-rifles', [600, 450])],
    });
    const [tanks] = playOut(game).map(({ units }) => units);
    expect(Math.min(...tanks.map(({ at }) => distance(at, [600, 450])))).toBeGreaterThan(60);
  });

  test('a dummy keeps up with its platoon', () => {
    const tanks = [
      unit('real', 'sherman-75', [200, 400]),
      unit('decoy', 'sherman-75', [200, 430], 90, { dummy: true }),
    ];
    const game = start({
      turns: 2,
      identification: true,
      objectives: [farm([500, 450])],
      blue: [platoon('tanks', tanks)],
      red: [single('far', 'truck', [1190, 890])],
    });
    expect(Object.keys(orderTo(game, 'tanks').paths)).toEqual(['real', 'decoy']);
  });

  test('it shells a defended objective on which it has seen nobody', () => {
    const game = start({
      turns: 3,
      objectives: [farm([900, 450], { heldBy: 'red' })],
      terrain: [area('buildings', 850, 400, 950, 500)],
      blueSide: BATTERY,
      blue: [{ ...troop('tanks', 'sherman-75', [100, 400], 5), link: true }],
      red: [single('foot', 'rifle-squad', [900, 450])],
    });
    expect(distance(orderTo(game, 'tanks').call.at, [900, 450])).toBeLessThan(150);
  });

  test('it steers away from an enemy that it sees come round its flank', () => {
    const terrain = [area('buildings', 480, 300, 540, 440)];
    const blue = [single('own', 'sherman-75', [400, 480], 90, { initiative: 20 })];
    const red = [single('cat', 'tiger-1', [800, 480], 270)];
    let game = lookAround(start({ turns: 10, objectives: [farm([100, 100])], terrain, blue, red }));
    game = give(game, 'blue', [{ platoon: 'own', order: 'move', path: [[540, 520]] }]);
    game = give(game, 'red', [{ platoon: 'cat', order: 'move', path: [[680, 520]] }]);
    expect(blueView(game).asked).toBe('steer');
    // The enemy waits meanwhile, and the time that routes take would tell it that it is watched.
    const laid = [vi.spyOn(Survey.prototype, 'network', 'get'), vi.spyOn(Survey.prototype, 'posts', 'get')];
    onTestFinished(() => void vi.restoreAllMocks());
    const { commands, reasons } = think(game);
    for (const each of laid) expect(each).not.toHaveBeenCalled();
    expect(reasons[0].why).toMatch(/having seen where c1 went/);
    const [tank] = blueView(send(game, 'blue', commands)).units;
    expect(distance(tank.at, [680, 520])).toBeGreaterThan(180);
  });
});

describe.each(['veteran', 'elite'])('deployment, as a %s', (level) => {
  const game = start({
    turns: 8,
    objectives: [farm([500, 450], { heldBy: 'blue' })],
    terrain: [area('hill', 200, 0, 300, 900, { height: 15, slope: 30 }), area('woods', 360, 150, 460, 750)],
    blueSide: {
      zone: [
        [0, 0],
        [560, 0],
        [560, 900],
        [0, 900],
      ],
    },
    blue: [platoon('gun', [{ id: 'gun-1', type: 'pak-40' }]), troop('foot', 'rifle-squad', [500, 440], 2)],
    red: [troop('enemy', 'sherman-75', [1150, 400], 3, 270)],
  });

  test('a gun goes in front of the ridge, and the elite varies its place', () => {
    const places = ['a', 'b', 'c', 'd', 'e', 'f'].map(
      (seed) => think(game, seed, level).commands[0].deploy[0].at,
    );
    expect(places.filter(([x]) => x < 230)).toEqual([]);
    if (level === 'elite') expect(new Set(places.map(String)).size).toBeGreaterThan(2);
  });
});

test('the same view and seed give the same orders, and a reason for each platoon that names nothing imagined', () => {
  const blue = [troop('tanks', 'sherman-75', [200, 400], 3), single('foot', 'rifle-squad', [300, 300])];
  const game = start({
    turns: 6,
    objectives: [farm([700, 450])],
    terrain: [strip('hedge', [500, 0], [500, 900])],
    blue,
    red: [single('far', 'panzer-4', [1190, 890])],
  });
  const move = think(game);
  think(game, 'another');
  expect(think(game)).toEqual(move);
  expect(move.reasons.map(({ platoon: id }) => id)).toEqual(['tanks', 'foot']);
  expect(move.reasons.filter(({ why }) => /\?|refused/.test(why))).toEqual([]);
});

test('regret matching mixes where any one choice could be answered, and drops a dominated one', () => {
  const [rock, paper, scissors, feeble] = matchRegrets([
    [0, -1, 2],
    [1, 0, -1],
    [-2, 1, 0],
    [-3, -2, -2],
  ]);
  expect([rock, paper, scissors].map((share) => Math.round(4 * share))).toEqual([1, 2, 1]);
  expect(feeble).toBe(0);
});
