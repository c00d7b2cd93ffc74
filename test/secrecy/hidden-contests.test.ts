// An enemy that Blue never sights either stands still or drives off. If it drives, it is in a contest with each of Blue's
// platoons. Whatever they do to each other must come out the same.
import { describe, expect, test } from 'vitest';
import { move } from '../game/table.js';
import { HOLD } from '../scripting/field.js';
import { play } from '../support/play.js';
import { area, platoon, single, strip, unit } from '../support/scenarios.js';
import { belt, box } from '../works/field.js';

const WOOD = area('woods', 0, 300, 3000, 400);
const RULES = { extends: 'panzer-war', sighting: { named: { camouflaged: -100 } } };
const BLAST = { 'mine:a-1': 1, 'mine-effect:a-1': 1, 'mine:b-1': 100 };
const MINED = { redSide: { minefields: [belt({ outline: box(400, 0, 420, 104) })] } };
const BRIDGE = [strip('river', [400, 0], [400, 300], { width: 30 }), strip('road', [0, 100], [3000, 100])];
const rush = (id, to) => ({ ...move(id, to), order: 'rush' });
const haltOf = (turn, id) => turn.events('moved').find((moved) => moved.unit === id)?.halt;

const CASES = {
  'troops on the move are caught by the mine under a tank': {
    a: ['sherman-75', [395, 100]],
    b: ['rifle-squad', [405, 112]],
    options: MINED,
    orders: [rush('a', [900, 100]), rush('b', [900, 112])],
    dice: BLAST,
    happens: (turn) => turn.unit('b-1').pinned,
  },
  'a tank that is wrecked on a bridge blocks the one behind': {
    a: ['sherman-75', [380, 100]],
    b: ['jeep', [300, 100]],
    options: MINED,
    terrain: BRIDGE,
    orders: [move('a', [470, 100]), move('b', [440, 100])],
    dice: BLAST,
    happens: (turn) => haltOf(turn, 'b-1') === 'wreck',
  },
  'a tank stops short of one that a mine has halted on its goal': {
    a: ['sherman-75', [395, 100]],
    b: ['sherman-75', [410, 150]],
    options: MINED,
    orders: [move('a', [440, 100]), move('b', [410, 106])],
    dice: BLAST,
    happens: (turn) => turn.unit('b-1').at[1] > 111,
  },
  'a wreck that is being pushed off a bridge blocks it for the rest of the band': {
    a: ['sherman-75', [388, 100]],
    b: ['jeep', [440, 100]],
    others: [single('wreck', 'panzer-4', [400, 100])],
    terrain: BRIDGE,
    before: { correct: [{ unit: 'wreck-1', knockedOut: true }] },
    orders: [rush('a', [900, 100]), rush('b', [10, 100])],
    happens: (turn) => haltOf(turn, 'a-1') === 'pushing' && haltOf(turn, 'b-1') === 'wreck',
  },
  'a gun fires at a distant tank before another overruns it': {
    a: ['tiger-1', [330, 100]],
    b: ['tiger-1', [100, 200]],
    red: [platoon('gun', [unit('gun-1', 'pak-40', [400, 100], 260, { deployed: true })])],
    options: { combat: true },
    before: { orders: ['a', 'b', 'gun', 'lurker'].map(HOLD) },
    orders: [
      { ...move('a', [900, 100]), order: 'charge' },
      rush('b', [100, 10]),
      { platoon: 'gun', order: 'cover', fire: { at: 'c1' } },
    ],
    happens: (turn) =>
      turn
        .events('shot')
        .map((shot) => shot.unit)
        .join() === 'gun-1,a-1',
  },
};

const BEHIND_THE_WOOD = unit('lurker-1', 'panzer-4', [400, 450]);

/** An initiative of 10 lies between those of Blue's platoons. `offers` is how many it gets to steer. */
const LURKERS = {
  'behind a wood': { units: [BEHIND_THE_WOOD], initiative: 10, offers: 0 },
  'that watches both, and could steer into either': {
    units: [unit('lurker-1', 'jeep', [250, 190], 0, { modifiers: ['camouflaged'] })],
    initiative: 10,
    offers: 1,
  },
  'that loses to both, and has a comrade who stands in their sight': {
    units: [BEHIND_THE_WOOD, unit('lurker-2', 'tiger-1', [330, 280], 0)],
    initiative: -20,
    offers: 0,
  },
};
const SHARP_EYES = { 'sighting:a': 10, 'sighting:b': 10, 'sighting:lurker': 10 };

describe.each(Object.keys(LURKERS))('with a hidden enemy %s', (kind) => {
  const { units, initiative, offers } = LURKERS[kind];

  test.each(Object.keys(CASES).flatMap((name) => ['a', 'b'].map((later) => [name, later])))(
    '%s, though the contest would have %s move later',
    (name, later) => {
      const { others = [], red = [], terrain = [], before, options, orders, dice, happens } = CASES[name];
      const blue = ['a', 'b'].map((id) =>
        single(id, ...CASES[name][id], 90, { initiative: id === later ? 20 : 0 }),
      );
      const world = {
        rules: RULES,
        blue: [...blue, ...others],
        red: [...red, platoon('lurker', units, { initiative })],
        terrain: [WOOD, ...terrain],
        ...options,
      };
      const lurk = (more) =>
        play(world, [
          { ...before, dice: SHARP_EYES },
          { orders: [...orders, ...more], dice },
        ]).at(-1);
      const still = lurk([]);
      const [{ segment }] = still.events('moved');
      const [x, y] = units[0].at;
      const path = [[x, y + { shift: 15, half: units[0].type === 'jeep' ? 100 : 55, full: 900 }[segment]]];
      const driving = lurk([{ platoon: 'lurker', order: 'move', paths: { 'lurker-1': path }, fire: 'hold' }]);
      expect([still, driving].map((turn) => turn.events('contest').length)).toEqual([0, 3]);
      // A loser that only pushes a wreck shows no move.
      const isPushing = later === 'b' && haltOf(still, 'a-1') === 'pushing';
      expect(driving.events('won-initiative')).toHaveLength(isPushing ? 0 : offers);
      expect(driving.view('blue')).toEqual(still.view('blue'));
      expect(happens(still)).toBe(true);
    },
  );
});

test('an enemy in plain sight does move between two friends, so that each winner steers', () => {
  const blue = [
    single('a', 'sherman-75', [100, 100], 90, { initiative: 0 }),
    single('b', 'sherman-75', [100, 120], 90, { initiative: 20 }),
  ];
  const red = [single('lurker', 'panzer-4', [100, 250], 0, { initiative: 10 })];
  const orders = [rush('a', [900, 100]), rush('b', [900, 120]), rush('lurker', [900, 250])];
  const [, turn] = play({ blue, red }, [{ dice: SHARP_EYES }, { orders }]);
  expect(turn.events('step').map((step) => step.units.join())).toEqual(['a-1', 'lurker-1', 'b-1']);
  expect(turn.events('won-initiative').map((won) => won.platoon)).toEqual(['b', 'lurker']);
});
