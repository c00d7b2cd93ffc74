// The last word: the few best schemes meet each of the enemy's replies on the real umpire, and regret matching chooses among them.
import { distinct } from '../../base/collections.js';
import { sum } from '../../geometry/numbers.js';
import type { Force } from '../../model/force.js';
import { typeOf } from '../../model/unit-type.js';
import { worthOf } from '../../rules/combat/classes.js';
import { shareLost } from '../../rules/combat/losses.js';
import { type Dice, quickDice } from '../../umpire/dice.js';
import { playTurn } from '../../umpire/turn.js';
import { enemyOf, sideIn, type World } from '../../umpire/world.js';
import type { Scheme } from '../sketch/sketch.js';
import { readOrders } from './first-turn.js';
import { matchRegrets } from './regret.js';
import { STYLES } from './replies.js';
import type { Case, Search } from './search.js';

/** A scheme that the sketches put further than this behind the best is not tried. */
const CLOSE = 0.4;
/** The umpire is exact but rolls dice, so a few turns of it are believed only so far. */
const TRUST = 0.2;
/** How far the enemy is expected to find its best reply, rather than any. */
const CUNNING = 0.3;

export function holdTrial(search: Search, schemes: readonly Scheme[], turns: number): Scheme {
  const { cases, studio } = search;
  const { view, random } = studio.outlook;
  const mean = (values: readonly number[]): number => sum(values, (value) => value) / (values.length || 1);
  const rated = distinct(schemes).map((scheme) => ({ scheme, values: search.valuesOf(scheme) }));
  const best = Math.max(...rated.map(({ values }) => mean(values)));
  const finalists = rated.filter(({ values }) => mean(values) >= best - CLOSE);
  if (finalists.length < 2) return finalists[0]?.scheme ?? search.scheme;

  const tried = view.combat ? cases.slice(0, Math.floor(turns / finalists.length)) : [];
  const dice = tried.map(() => sharedDice(random));
  const payoffs = finalists.map(({ scheme, values }) => {
    const errors = tried.map((each, index) =>
      findError(search, each, scheme, dice[index] ?? quickDice(random)),
    );
    const byStyle = STYLES.map((style) => mean(values.filter((_, index) => cases[index]?.style === style)));
    return byStyle.map((value) => TRUST * mean(errors) + CUNNING * value + (1 - CUNNING) * mean(values));
  });
  let left = random();
  const shares = matchRegrets(payoffs);
  return finalists.find((_, index) => (left -= shares[index] ?? 0) < 0)?.scheme ?? search.scheme;
}

/** Each roll is made once, so that every scheme has the same luck. */
function sharedDice(random: () => number): Dice {
  const [dice, rolls] = [quickDice(random), new Map<string, number>()];
  return {
    roll(purpose, actor, index = 0) {
      const key = `${purpose} ${actor} ${index}`;
      const roll = rolls.get(key) ?? dice.roll(purpose, actor);
      rolls.set(key, roll);
      return roll;
    },
  };
}

/** By how many points the coming turn goes better on the umpire than in the sketch. */
function findError(
  { studio }: Search,
  { scenario, world, sketch }: Case,
  scheme: Scheme,
  dice: Dice,
): number {
  const { view, rules } = studio.outlook;
  const [own, enemy] = sketch.camps;
  sketch.play(scheme, undefined, 1);
  const ours = readOrders(own, ({ wayfinder, way }) => wayfinder.pathAlong(way));
  const theirs = readOrders(enemy, ({ way }) => way.sites.slice(1).map(({ post }) => post.at));
  const orders = [
    { side: view.side, orders: [...ours.values()] },
    { side: enemyOf(world, view.side).id, orders: [...theirs.values()] },
  ];
  const result = playTurn(scenario, world, orders, dice);
  const lossesOf = (force: Force): number =>
    sum(force.units, (unit) => shareLost(rules, force, unit) * worthOf(rules, typeOf(scenario.types, unit)));
  const leadIn = (each: World): number =>
    lossesOf(enemyOf(each, view.side).force) - lossesOf(sideIn(each, view.side).force);
  return 'world' in result ? leadIn(result.world) - leadIn(world) - sketch.leadInLosses() : 0;
}
