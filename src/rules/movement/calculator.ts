// Movement with no map: legs are given by ground, and laid end to end into a course for the usual ruling.
import { compass } from '../../geometry/compass.js';
import type { Weather } from '../../model/conditions.js';
import type { Band, OrderKind } from '../../model/order.js';
import { terrainKindOf } from '../../model/rule-set/rule-set.js';
import { kindAfter } from '../conditions/mud.js';
import { bandOfSpending, maySpend, mustSpend, ORDER_RULES } from './bands.js';
import { type BogRisk, bogRisk } from './bogging.js';
import { type Barrier, findBarrier, type Course, type Stretch } from './course.js';
import { goingOn, type Slope } from './going.js';
import type { ObstacleCrossing } from './patches.js';
import type { Mobility } from './speeds.js';
import { countsAsMoving, type Journey, travel, type Travel, wholeCost } from './travel.js';

/** `kinds` are terrain kinds of the rule set, lying on top of one another; none is open ground. */
export type Leg =
  | { readonly kinds: readonly string[]; readonly slope: Slope; readonly length: number }
  | { readonly obstacle: string }
  | { readonly turn: number };

export interface MoveAnswer {
  readonly barrier: Barrier | undefined;
  /** With the widths of the obstacles. */
  readonly length: number;
  readonly crossings: readonly ObstacleCrossing[];
  readonly wholeCost: number;
  /** What the order must exceed, if it has a minimum. */
  readonly minimum: number | undefined;
  readonly allowance: number;
  readonly travel: Travel;
  readonly band: Band;
  readonly moving: boolean;
  readonly bog: BogRisk | undefined;
}

export function calculateMove(
  mobility: Mobility,
  order: OrderKind,
  legs: readonly Leg[],
  weather: Weather = 'clear',
): MoveAnswer {
  const soak = (leg: Leg): Leg =>
    'kinds' in leg
      ? { ...leg, kinds: leg.kinds.map((kind) => kindAfter(mobility.rules, weather, kind)) }
      : leg;
  const { course, face } = layOutCourse(mobility, legs.map(soak));
  const journey: Journey = {
    mobility,
    course,
    facing: 0,
    allowance: maySpend(mobility, order),
    inReverse: ORDER_RULES[order].reverses,
    face,
  };
  const moved = travel(journey);
  return {
    barrier: findBarrier(course, mobility),
    length: course.length,
    crossings: course.crossings,
    wholeCost: wholeCost(journey),
    minimum: mustSpend(mobility, order),
    allowance: journey.allowance,
    travel: moved,
    // Forcing an obstacle may cost more than the order allows, which does not make it a faster move.
    band: bandOfSpending(mobility, Math.min(moved.factors, journey.allowance)),
    moving: countsAsMoving(mobility, moved),
    bog: bogRisk(mobility, course, moved.along),
  };
}

function layOutCourse(mobility: Mobility, legs: readonly Leg[]): { course: Course; face: number | null } {
  const { rules } = mobility;
  const stretches: Stretch[] = [];
  const crossings: ObstacleCrossing[] = [];
  const open = goingOn(mobility, [], null);
  let [length, heading] = [0, 0];
  for (const leg of legs) {
    if ('turn' in leg) {
      heading = compass(heading + leg.turn);
    } else if ('obstacle' in leg) {
      const { width: { value: width = 0 } = {}, cost = { value: 0, origin: 'house' } } = terrainKindOf(
        rules,
        leg.obstacle,
      );
      const span = { from: length, to: (length += width) };
      crossings.push({ ...span, name: leg.obstacle, cost, width });
      stretches.push({ ...span, going: open, heading, obstacle: undefined });
    } else {
      const going = goingOn(
        mobility,
        leg.kinds.map((name) => ({ name, kind: terrainKindOf(rules, name) })),
        leg.slope,
      );
      stretches.push({ from: length, to: (length += leg.length), going, heading, obstacle: undefined });
    }
  }
  const last = stretches.at(-1);
  const course: Course = {
    start: [0, 0],
    waypoints: [],
    length,
    stretches,
    crossings,
    goingAtEnd: () => last?.going ?? open,
  };
  return { course, face: heading === (last?.heading ?? 0) ? null : heading };
}
