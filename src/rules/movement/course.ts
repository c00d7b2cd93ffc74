// A path laid over the terrain: stretches of even going, and the obstacles that it crosses.
import { bearing, direction } from '../../geometry/compass.js';
import { lineBetween } from '../../geometry/line.js';
import { segmentsOf, spansNear, splitPath, withoutRepeats } from '../../geometry/path.js';
import { plus, type Point } from '../../geometry/point.js';
import type { Span } from '../../geometry/span.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { bars, type Piece } from '../../terrain/pieces.js';
import type { Terrain } from '../../terrain/terrain.js';
import { type Going, slopeOf } from './going.js';
import {
  AT_THE_EDGE,
  crossingsOf,
  type Obstacle,
  type ObstacleCrossing,
  type Patch,
  patchesAlong,
  surfaceAt,
} from './patches.js';
import type { Mobility } from './speeds.js';

/** Spans are lengths along the whole path. */
export interface Stretch extends Span {
  readonly going: Going;
  readonly heading: number;
  readonly obstacle: Obstacle | undefined;
}

/** The ground that a hulk keeps a vehicle off, once that has come `since` along its way. */
export interface Closure {
  readonly hulk: string;
  readonly at: Point;
  readonly radius: number;
  readonly since: number;
  readonly canPush: boolean;
}

export interface Course {
  readonly start: Point;
  readonly waypoints: readonly Point[];
  readonly length: number;
  readonly stretches: readonly Stretch[];
  readonly crossings: readonly ObstacleCrossing[];
  /** The first hulk that blocks a bridge or a gate. */
  readonly block?: { readonly hulk: string; readonly along: number; readonly canPush: boolean };
  readonly hasClosures?: boolean;
  /** The going where the unit would turn on the spot at the end. With no heading, the slope is left aside. */
  readonly goingAtEnd: (heading?: number) => Going;
}

/** With `factors`, it has stretches and crossings only for the legs that so many speed factors could reach. */
export function chartCourse(
  terrain: Terrain,
  mobility: Mobility,
  start: Point,
  path: readonly Point[],
  factors = Infinity,
  closures: readonly Closure[] = [],
): Course {
  const { rules } = mobility;
  const points = withoutRepeats([start, ...path]);
  const { closed, block } = closeRoads(terrain, rules, points, closures);
  const stretches: Stretch[] = [];
  let length = 0;
  let spent = 0;
  for (const leg of segmentsOf(points)) {
    const line = lineBetween(leg[0], leg[1]);
    // An obstacle is paid for whole, so one that runs on into this leg is followed to its end.
    if (spent <= factors + 1 || (stretches.at(-1)?.to === length && stretches.at(-1)?.obstacle)) {
      const heading = bearing(leg[0], leg[1]);
      const spans = closed.map(({ from, to }) => ({ from: from - length, to: to - length }));
      for (const { from, to, surface, obstacle } of patchesAlong(terrain, rules, line, spans)) {
        const going = surface.goingFor(mobility);
        stretches.push({ from: length + from, to: length + to, going, heading, obstacle });
        spent += ((to - from) * mobility.listed.value) / going.speed;
      }
    }
    length += line.to;
  }
  const crossings = crossingsOf(terrain, start, stretches);
  const end = points.at(-1) ?? start;
  const riseTowards = (heading: number): number =>
    terrain.gradesAlong(lineBetween(end, plus(end, direction(heading), AT_THE_EDGE)))[0]?.rate ?? 0;
  const goingAtEnd = (heading?: number): Going =>
    surfaceAt(terrain, rules, end)
      .sloping(heading === undefined ? null : slopeOf(rules, riseTowards(heading)))
      .goingFor(mobility);
  return {
    start,
    waypoints: points.slice(1),
    length,
    stretches,
    crossings,
    goingAtEnd,
    block,
    hasClosures: closures.length > 0,
  };
}

/** Where a way has no road because of hulks, short of the first that leaves only water or an obstacle. */
function closeRoads(
  terrain: Terrain,
  rules: RuleSet,
  points: readonly Point[],
  closures: readonly Closure[],
): { closed: Span[]; block: Course['block'] } {
  if (closures.length === 0) return { closed: [], block: undefined };
  const [start = [0, 0], ...waypoints] = points;
  const met = closures
    .flatMap((closure) =>
      spansNear(points, closure.at, closure.radius).map((span) => ({ ...closure, ...span })),
    )
    .filter(({ from, to, since }) => to - from > AT_THE_EDGE && from >= since - AT_THE_EDGE)
    .sort((a, b) => a.from - b.from);
  const blocking = met.findIndex(({ from, to }) => {
    const { at, ahead } = splitPath(start, waypoints, from);
    return segmentsOf(splitPath(at, ahead, to - from).behind).some((leg) => {
      const line = lineBetween(...leg);
      const [open, shut] = [[], [line]].map((spans) => patchesAlong(terrain, rules, line, spans));
      return shut?.some((patch, index) => isBarred(patch) && !isBarred(open?.[index] ?? patch));
    });
  });
  const first = met[blocking];
  return first
    ? {
        closed: met.slice(0, blocking),
        block: { hulk: first.hulk, along: first.from, canPush: first.canPush },
      }
    : { closed: met, block: undefined };
}

function isBarred({ surface, obstacle }: Patch): boolean {
  return obstacle !== undefined || surface.isImpassable;
}

export interface Barrier {
  readonly name: string;
  readonly along: number;
  readonly isObstacle: boolean;
}

/** False only if `findBarrier` would find nothing on the way, which is far quicker to tell than to chart it. */
export function mayMeetBarrier(terrain: Terrain, mobility: Mobility, points: readonly Point[]): boolean {
  const stops = ({ kind }: Piece): boolean =>
    mobility.drive === 'wheeled' ? bars(kind) : kind.going?.value === 'impassable';
  return (
    Object.values(mobility.speeds).some(({ value }) => value === 0) ||
    points.some((point) => terrain.goingAt(point).some(stops)) ||
    segmentsOf(withoutRepeats(points)).some((leg) =>
      terrain.barriersAlong(lineBetween(...leg)).some(({ piece }) => stops(piece)),
    )
  );
}

/** The first thing on a course that the unit can never get past. */
export function findBarrier(course: Course, { drive }: Mobility): Barrier | undefined {
  const impassable = course.stretches.find(({ going }) => going.speed === 0);
  const obstacle = drive === 'wheeled' ? course.crossings[0] : undefined;
  if (obstacle && obstacle.from < (impassable?.from ?? Infinity))
    return { name: obstacle.name, along: obstacle.from, isObstacle: true };
  if (impassable) return { name: impassable.going.name, along: impassable.from, isObstacle: false };
  const end = course.goingAtEnd();
  return course.length > 0 && end.speed === 0
    ? { name: end.name, along: course.length, isObstacle: false }
    : undefined;
}
