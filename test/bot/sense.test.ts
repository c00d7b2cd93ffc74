import { describe, expect, test } from 'vitest';
import { makeAppraiser } from '../../src/bot/appraisal.js';
import { goalsOf } from '../../src/bot/goals.js';
import { outlookOf } from '../../src/bot/outlook.js';
import { chooseMove } from '../../src/bot/positions.js';
import { SKILLS } from '../../src/bot/skill.js';
import { planDismount } from '../../src/bot/transport.js';
import { distance } from '../../src/geometry/point.js';
import { apply, botMove, startGame } from '../../src/index.js';
import { LEVELS } from '../../src/model/levels.js';
import { blueView, playTurn } from '../advice/tables.js';
import { area, ok, platoon, scenario, single, strip, unit } from '../support/scenarios.js';
import { addUnseenFirers } from '../../src/bot/unseen-fire.js';

const FARM = { id: 'farm', at: [700, 600], radius: 40, points: 20 };

function start(blue, more = {}) {
  const table = { width: 1200, depth: 1200 };
  const red = [single('far', 'truck', [1199, 1199])];
  const options = { combat: true, turns: 8, table, objectives: [FARM], blue, red, ...more };
  return ok(startGame(scenario({ ...options, blueSide: { edge: 'west', ...more.blueSide } }), { seed: 'a' }));
}

const ordersOf = (game, level) => botMove(blueView(game), { level, seed: 'a' }).commands[0].orders;

function playOut(from, level) {
  let game = from;
  while (blueView(game).asked === 'orders') game = playTurn(game, ordersOf(game, level));
  return blueView(game).units;
}

const isAtFarm = ({ at, aboard }) => aboard === null && distance(at, FARM.at) <= FARM.radius;
const riding = (vehicle, at) => [
  single('lorry', vehicle, at),
  platoon('foot', [{ id: 'squad', type: 'rifle-squad', aboard: 'lorry-1' }]),
];

/** Both sides hold their fire for a turn, so that each has seen the other. */
function lookAround(game) {
  const hold = ({ platoons }) => platoons.map(({ id }) => ({ platoon: id, order: 'cover', fire: 'hold' }));
  const orders = [{ platoon: 'enemy', order: 'cover', fire: 'hold' }];
  return playTurn(ok(apply(game, 'red', { kind: 'orders', orders })), hold(blueView(game)));
}

test.each(['stream', 'wall', 'hedge', 'bocage'])('infantry cross a %s to an objective', (kind) => {
  const terrain = [strip(kind, [620, 0], [620, 1200])];
  const [squad] = playOut(start([single('foot', 'rifle-squad', [610, 600])], { terrain }), 'veteran');
  expect(isAtFarm(squad)).toBe(true);
});

describe('a lorry that cannot reach the objective', () => {
  const wall = {
    kind: 'wall',
    line: [
      [640, 540],
      [760, 540],
      [760, 660],
      [640, 660],
      [640, 540],
    ],
  };

  test.each(LEVELS)('drives up to it before it unloads, as a %s', (level) => {
    let game = start(riding('truck', [300, 600]), { terrain: [wall] });
    while (blueView(game).units[1].aboard) game = playTurn(game, ordersOf(game, level));
    expect(distance(blueView(game).units[1].at, FARM.at)).toBeLessThan(160);
  });

  test('has its passengers walk in', () => {
    expect(isAtFarm(playOut(start(riding('truck', [300, 600]), { terrain: [wall] }), 'veteran')[1])).toBe(
      true,
    );
  });
});

test('a platoon bound for one objective spreads out on it', () => {
  const tanks = [1, 2, 3].map((number) => unit(`tank-${number}`, 'sherman-75', [400, 600]));
  const units = playOut(
    start([platoon('tanks', tanks)], { objectives: [{ ...FARM, radius: 70 }] }),
    'veteran',
  );
  expect(units.map(({ at, route }) => distance(at, FARM.at) <= 70 && route === null)).toEqual([
    true,
    true,
    true,
  ]);
  expect(new Set(units.map(({ at }) => at.join())).size).toBe(3);
});

test('no fire is called near men who are still aboard', () => {
  const callsWith = (at) => {
    const blue = [...riding('m3-half-track', at), single('op', 'jeep', [400, 600], 90, { link: true })];
    const red = [platoon('enemy', [unit('gun', 'flak-88', [700, 600], 90, { deployed: true })])];
    const blueSide = { support: [{ id: 'battery', kind: 'artillery', missions: 3 }] };
    return ordersOf(lookAround(start(blue, { red, blueSide, turns: 4 })), 'veteran').filter(
      ({ call }) => call,
    );
  };
  expect(callsWith([670, 600])).toEqual([]);
  expect(callsWith([100, 600])).toHaveLength(1);
});

describe('under the eyes of a waiting enemy', () => {
  const red = [single('enemy', 'panzer-4', [700, 600], 270)];

  test('a move between two hiding places is as risky as the ground between them', () => {
    const terrain = [area('buildings', 480, 380, 560, 520)];
    const blue = [single('own', 'sherman-75', [400, 400]), single('op', 'rifle-squad', [600, 600])];
    const view = blueView(lookAround(start(blue, { red, terrain })));
    const outlook = outlookOf(view, SKILLS.veteran, () => 0);
    const appraise = makeAppraiser(outlook, view.units[0]);
    const [hidden, open] = [
      [410, 400],
      [450, 600],
    ].map((at) => outlook.survey.postAt(at));
    expect(appraise(hidden, true, []).risk).toBe(0);
    expect(appraise(hidden, true, [open]).risk).toBeGreaterThan(0);
  });

  test('one tank of a platoon covers while the others move', () => {
    const tanks = [1, 2, 3].map((number) => unit(`tank-${number}`, 'sherman-75', [350, 500 + 50 * number]));
    const view = blueView(lookAround(start([platoon('tanks', tanks)], { red, turns: 12 })));
    const moving = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map(
      (seed) =>
        Object.keys(botMove(view, { level: 'regular', seed }).commands[0].orders[0].paths ?? {}).length,
    );
    expect(Math.max(...moving)).toBe(2);
  });
});

test('fire from nowhere is put down to a gun along its bearing', () => {
  const gun = unit('gun', 'pak-38', [900, 600], 270, { deployed: true, dugIn: true });
  const terrain = [area('woods', 890, 400, 1000, 800)];
  const game = start([single('own', 'is-2', [500, 600], 0)], { red: [platoon('enemy', [gun])], terrain });
  const orders = [{ platoon: 'enemy', order: 'cover', fire: { within: 500 } }];
  const view = blueView(playTurn(ok(apply(game, 'red', { kind: 'orders', orders }))));
  expect(view.contacts).toEqual([]);
  const [{ post }, ...others] = addUnseenFirers(outlookOf(view, SKILLS.veteran, () => 0)).threats;
  expect([post.woods, distance(post.at, gun.at) < 180, others]).toEqual([true, true, []]);
});

test('no fire is called near its own tanks', () => {
  const callsWith = (at) => {
    const blue = [single('own', 'sherman-75', at), single('op', 'jeep', [400, 600], 90, { link: true })];
    const red = [platoon('enemy', [unit('gun', 'flak-88', [700, 600], 90, { deployed: true })])];
    const blueSide = { support: [{ id: 'battery', kind: 'artillery', missions: 3 }] };
    const orders = ordersOf(lookAround(start(blue, { red, blueSide, turns: 4 })), 'veteran');
    return orders.filter(({ call }) => call);
  };
  expect(callsWith([640, 600])).toEqual([]);
  expect(callsWith([100, 600])).toHaveLength(1);
});

test('a tank does not drive at an enemy that would halt it', () => {
  const red = [single('enemy', 'truck', [560, 600])];
  const terrain = [
    {
      kind: 'road',
      line: [
        [0, 600],
        [1200, 600],
      ],
    },
  ];
  const game = lookAround(start([single('own', 'sherman-75', [530, 600])], { red, terrain, turns: 3 }));
  const { events } = blueView(playTurn(game, ordersOf(game, 'veteran')));
  const [move] = events.filter(({ kind }) => kind === 'moved');
  expect(move?.halt).not.toBe('enemy');
  expect(events.filter(({ kind }) => kind === 'fired')).toHaveLength(1);
});

test('infantry walk on from a lorry that has stalled short of the objective', () => {
  const view = blueView(
    lookAround(
      start(riding('truck', [500, 600]), { turns: 12, red: [single('enemy', 'truck', [1199, 1199])] }),
    ),
  );
  const outlook = outlookOf(view, SKILLS.veteran, () => 0);
  const [lorry] = view.units;
  const going = chooseMove(outlook, lorry, goalsOf(outlook)[0], []);
  const planWith = (move, left = outlook.turnsLeft) =>
    planDismount({ ...outlook, turnsLeft: left }, view.platoons[1], new Map([[lorry.id, move]]))?.why;
  const stalled = { ...going, ...going.staying, path: [] };
  expect(planWith(going)).toBeUndefined();
  expect(planWith(stalled)).toBe('dismounts, since its vehicles will go no nearer');
  expect(planWith(stalled, 2)).toBeUndefined();
});
