// Open chains of points: the centre line of a hedge, or the way that a unit goes.
import { distanceToSegment, lineBetween, spanInCircle, spanNearSegment } from './line.js';
import { EPSILON, least } from './numbers.js';
import { between, distance, type Point, samePlace } from './point.js';

import { type Span, union } from './span.js';

export type Segment = readonly [Point, Point];

export function segmentsOf(path: readonly Point[]): Segment[] {
  const segments: Segment[] = [];
  let previous: Point | undefined;
  for (const point of path) {
    if (previous) segments.push([previous, point]);
    previous = point;
  }
  return segments;
}

export function pathLength(path: readonly Point[]): number {
  let length = 0;
  let previous = path[0];
  for (const point of path) {
    length += distance(previous ?? point, point);
    previous = point;
  }
  return length;
}

export function distanceToSegments(point: Point, segments: readonly Segment[]): number {
  let nearest = Infinity;
  for (const [a, b] of segments) nearest = Math.min(nearest, distanceToSegment(point, a, b));
  return nearest;
}

export function withoutRepeats(path: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of path) {
    const last = kept.at(-1);
    if (!last || !samePlace(last, point)) kept.push(point);
  }
  return kept;
}

/** Leaves out the points that a line can do without, by Douglas and Peucker's method. */
export function simplifyPath(path: readonly Point[], tolerance: number): Point[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 3) return [...path];
  const stray = (index: number): number => distanceToSegment(path[index] ?? first, first, last);
  const worst = least(path.keys(), (index) => -stray(index)) ?? 0;
  if (stray(worst) <= tolerance) return [first, last];
  const head = simplifyPath(path.slice(0, worst + 1), tolerance);
  return [...head, ...simplifyPath(path.slice(worst), tolerance).slice(1)];
}

export interface SplitPath {
  /** From the start up to and including the cut. */
  readonly behind: Point[];
  readonly at: Point;
  /** The waypoints after the cut. */
  readonly ahead: Point[];
}

/** Cuts the way from `start` through `waypoints` after a length. */
export function splitPath(start: Point, waypoints: readonly Point[], length: number): SplitPath {
  const behind = [start];
  let at = start;
  let left = length;
  for (const next of waypoints) {
    const leg = distance(at, next);
    if (left < leg - EPSILON) {
      const ahead = waypoints.slice(behind.length - 1);
      if (left > EPSILON) behind.push((at = between(at, next, left / leg)));
      return { behind, at, ahead };
    }
    left -= leg;
    behind.push((at = next));
  }
  return { behind, at, ahead: [] };
}

/** Drops, in one pass, the points that lie within `tolerance` of the line between those that are kept. */
export function dropWiggles(path: readonly Point[], tolerance: number): Point[] {
  const kept: Point[] = [];
  let skipped: Point[] = [];
  path.forEach((point, index) => {
    const [last, next] = [kept.at(-1), path[index + 1]];
    skipped.push(point);
    if (last && next && skipped.every((each) => distanceToSegment(each, last, next) <= tolerance)) return;
    kept.push(point);
    skipped = [];
  });
  return kept;
}

/** The parts of a path's first `most` length that are within `radius` of a point, as lengths along it. */
export function spansNear(
  path: readonly Point[],
  centre: Point,
  radius: number,
  most = Infinity,
): readonly Span[] {
  const spans: Span[] = [];
  let offset = 0;
  for (const [from, to] of segmentsOf(path)) {
    if (offset > most) break;
    const line = lineBetween(from, to);
    const span = spanInCircle(line, centre, radius);
    if (span && offset + span.from <= most)
      spans.push({ from: offset + span.from, to: Math.min(most, offset + span.to) });
    offset += line.to;
  }
  return union(spans);
}

/** Either may be a single point. */
export function pathsComeWithin(a: readonly Point[], b: readonly Point[], gap: number): boolean {
  const legsOf = (path: readonly Point[]): Segment[] =>
    segmentsOf(path.length > 1 ? path : [...path, ...path]);
  const others = legsOf(b);
  return legsOf(a).some((leg) => {
    const line = lineBetween(...leg);
    return others.some(([from, to]) => spanNearSegment(line, from, to, gap + EPSILON) !== null);
  });
}
