// Why a path may not be ordered. It looks only at the unit and the terrain, never at the enemy.
import { EPSILON } from '../../geometry/numbers.js';
import { splitPath } from '../../geometry/path.js';
import type { Point } from '../../geometry/point.js';
import type { PlacedUnit } from '../../model/force.js';
import type { Gait, OrderKind } from '../../model/order.js';
import { offTheTable } from '../../model/places.js';
import { isOnTable } from '../../model/scenario.js';
import { figure, nounFor, place } from '../../base/words.js';
import { groundOf } from '../conditions/mud.js';
import { bandOfSpending, maySpend, mustSpend, ORDER_RULES, PLAIN_ORDERS } from '../movement/bands.js';
import { chartCourse, findBarrier, mayMeetBarrier } from '../movement/course.js';
import { type Journey, wholeCost } from '../movement/travel.js';
import { terrainOf } from '../../terrain/terrain.js';
import { mobilityIn, type Situation } from './situation.js';

export interface Way {
  readonly order: OrderKind;
  readonly gait: Gait;
  readonly path: readonly Point[];
  readonly face: number | null;
}

/** One that is for one turn charts only as much of a long path as a turn could cover. */
export function journeyOf(
  situation: Pick<Situation, 'battlefield' | 'types' | 'conditions'>,
  unit: PlacedUnit,
  { order, gait, path, face }: Way,
  isForOneTurn = false,
): Journey {
  const mobility = mobilityIn(situation, unit, gait);
  const course = chartCourse(
    terrainOf(groundOf(situation)),
    mobility,
    unit.at,
    path,
    isForOneTurn ? mobility.listed.value : Infinity,
  );
  return {
    mobility,
    course,
    facing: unit.facing,
    allowance: maySpend(mobility, order),
    inReverse: ORDER_RULES[order].reverses,
    face,
  };
}

export function whyNotThisWay(
  situation: Situation,
  unit: PlacedUnit,
  way: Way,
  hasMinimum: boolean,
): string | undefined {
  if (unit.deployed) return `${unit.id} is deployed and cannot move. Order it to limber first.`;
  const outside = way.path.find((point) => !isOnTable(situation.battlefield.table, point));
  if (outside) return `${unit.id} cannot go that way: ${offTheTable(situation.battlefield, outside)}.`;

  const mobility = mobilityIn(situation, unit, way.gait);
  const minimum = hasMinimum ? mustSpend(mobility, way.order) : undefined;
  const ground = terrainOf(groundOf(situation));
  if (minimum === undefined && !mayMeetBarrier(ground, mobility, [unit.at, ...way.path])) return undefined;

  const journey = journeyOf(situation, unit, way);
  const { course } = journey;
  const barrier = findBarrier(course, mobility);
  if (barrier) {
    const where = place(splitPath(unit.at, course.waypoints, barrier.along).at);
    return barrier.isObstacle
      ? `${unit.id} is on wheels, so it cannot cross the ${barrier.name} at ${where} except by road.`
      : `${unit.id} cannot go that way: the ${barrier.name} at ${where} is impassable.`;
  }

  const cost = wholeCost(journey);
  if (minimum === undefined || cost > minimum + EPSILON) return undefined;
  const measure =
    minimum === mobility.shift ? 'a shift' : `half its listed speed of ${figure(mobility.listed.value)}`;
  return (
    `${unit.id} would spend ${figure(cost)} ${nounFor(cost, 'speed factor')}, but ${way.order} must spend more than ${figure(minimum)} (${measure}). ` +
    `Order ${PLAIN_ORDERS[bandOfSpending(mobility, cost)]} or move instead, or give a longer path.`
  );
}
