// When passengers get off, and when infantry get on again.
import { distinct } from '../base/collections.js';
import { sum } from '../geometry/numbers.js';
import { distance } from '../geometry/point.js';
import { isActive, isInPlay, type Platoon, unitsOf } from '../model/force.js';
import type { Order } from '../model/order.js';
import { typeOf } from '../model/unit-type.js';
import { giveOrders } from '../rules/orders/orders.js';
import { worthOf } from '../rules/combat/classes.js';
import type { Goal } from './goals.js';
import { lengthOf, type Outlook } from './outlook.js';
import type { Plan } from './plan.js';
import type { Move } from './positions.js';
import { findTerminus, timeTo } from './timing.js';
import { isUnderOwnFire } from './valuation.js';

/** A plan that needs some vehicles to keep still. */
export interface Halt extends Plan {
  readonly vehicles: readonly string[];
}

export function planDismount(
  outlook: Outlook,
  platoon: Platoon,
  moves: ReadonlyMap<string, Move>,
): Halt | undefined {
  const { view, threats, turnsLeft, rules, survey } = outlook;
  const riders = unitsOf(view, platoon.id)
    .filter(isInPlay)
    .filter(({ aboard }) => aboard !== null);
  const vehicles = view.units.filter(({ id }) => riders.some(({ aboard }) => aboard === id));
  if (riders.length === 0 || vehicles.some(({ drivenBackTo }) => drivenBackTo !== null)) return undefined;
  if (riders.some(({ at }) => isUnderOwnFire(outlook, at))) return undefined;

  const isUponThem = threats.some(({ post }) =>
    riders.some(({ at }) => distance(post.at, at) < lengthOf(outlook, 200)),
  );
  const reasons = riders.map((rider) => {
    const move = moves.get(rider.aboard ?? '');
    const type = typeOf(view.types, rider);
    if (!move?.goal) return 'its vehicles can take it no further';
    if (move.goal.isExit) return undefined;
    if (isUponThem) return 'the enemy is close';
    const isGun = type.mover === 'hauling';
    const gap = distance(rider.at, move.goal.at) - move.goal.radius;
    const isAtRisk = move.appraisal.risk > 0.5 * worthOf(rules, typeOf(view.types, move.unit));
    const inContact = threats.some(
      ({ post, contact }) =>
        contact.status === 'sighted' && distance(post.at, rider.at) < lengthOf(outlook, isGun ? 900 : 250),
    );
    // With time in hand, guns stop short to cover the goal, and infantry go in on foot against a defence.
    const shortBy = isGun && turnsLeft > 3 ? 100 : move.goal.isDefended && turnsLeft > 4 ? 200 : 20;
    if (gap <= lengthOf(outlook, shortBy)) return `it has reached ${move.goal.name}`;
    if (isAtTerminus(outlook, move, move.goal)) return 'its vehicles can take it no further';
    if (inContact && (isGun || gap < lengthOf(outlook, 60 * turnsLeft))) return 'the enemy is within range';
    if (move.path.length > 0) return undefined;
    if (isAtRisk) return 'its vehicles are under threat';
    const hasStalled = view.turn > 0 && !move.unit.moving && !isGun;
    return hasStalled && timeTo(outlook, rider, move.goal)(survey.postAt(rider.at)) < turnsLeft - 1
      ? 'its vehicles will go no nearer'
      : undefined;
  });
  const ready = reasons.filter((reason) => reason !== undefined);
  if (ready.length * 2 <= riders.length - (riders.length > 2 ? 0 : 1) || turnsLeft < 1) return undefined;
  return {
    platoon: platoon.id,
    order: { platoon: platoon.id, order: 'dismount' },
    why: `dismounts, since ${ready[0] ?? ''}`,
    vehicles: vehicles.map(({ id }) => id),
  };
}

function isAtTerminus(outlook: Outlook, { unit, post }: Move, goal: Goal): boolean {
  const terminus = findTerminus(outlook, unit, goal);
  if (!terminus) return false;
  const gap = distance(unit.at, terminus.at);
  const { spacing } = outlook.survey.network;
  return gap < spacing / 3 || (gap < 1.5 * spacing && distance(post.at, terminus.at) >= gap);
}

/** Infantry with far to walk, no enemy near and empty vehicles beside them ride instead. */
export function planMount(outlook: Outlook, platoon: Platoon, goal: Goal | undefined): Halt | undefined {
  const { view, threats, rules, survey } = outlook;
  const squads = unitsOf(view, platoon.id).filter(isActive);
  if (!goal || squads.length === 0 || squads.some((unit) => typeOf(view.types, unit).mover !== 'foot'))
    return undefined;
  const walk = sum(squads, (unit) => timeTo(outlook, unit, goal)(survey.postAt(unit.at))) / squads.length;
  if (
    walk < 5 ||
    threats.some(({ post }) => squads.some(({ at }) => distance(at, post.at) < lengthOf(outlook, 1400)))
  )
    return undefined;

  const beside = view.units.filter(isActive).filter((unit) => {
    const isOwn = view.commanded.includes(unit.platoon) && unit.platoon !== platoon.id;
    return (
      isOwn &&
      typeOf(view.types, unit).carries &&
      !unit.immobilised &&
      squads.some(({ at }) => distance(at, unit.at) <= rules.movement.mountReach.value)
    );
  });
  const vehicles = beside.map(({ id }) => id);
  const order: Order = { platoon: platoon.id, order: 'mount', onto: vehicles };
  const still = distinct(beside.map((unit) => unit.platoon)).map((id): Order => ({
    platoon: id,
    order: 'cover',
  }));
  if (vehicles.length === 0 || !giveOrders(view, [order, ...still]).ok) return undefined;
  return { platoon: platoon.id, order, why: `mounts up, since ${goal.name} is too far to walk`, vehicles };
}
