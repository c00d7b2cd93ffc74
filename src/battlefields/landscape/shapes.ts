// Natural outlines, and the gaps between them.
import { bearing, direction } from '../../geometry/compass.js';
import { lineBetween } from '../../geometry/line.js';
import { least } from '../../geometry/numbers.js';
import type { Segment } from '../../geometry/path.js';
import {
  between,
  boundsMeet,
  boundsOf,
  centreOf,
  cross,
  distance,
  minus,
  plus,
  type Point,
  rightOf,
} from '../../geometry/point.js';
import { crossesItself, distanceToArea, edgesOf, signedArea, spansInside } from '../../geometry/polygon.js';
import type { Random } from './random.js';
import { cornersOf, middleOfPlot, type Plot } from './plots.js';

/** From 0 to 1 inclusive, in so many steps. */
export function shares(steps: number): number[] {
  const whole = Math.max(1, Math.ceil(steps));
  return Array.from({ length: whole + 1 }, (_, step) => step / whole);
}

export function pointsAlong([from, to]: Segment, spacing: number): Point[] {
  return shares(distance(from, to) / spacing).map((share) => between(from, to, share));
}

/** Between -1 and 1 all the way round, and the same at 360 as at 0. */
function createLobes(random: Random): (degrees: number) => number {
  const terms = [0.4, 0.3, 0.18, 0.12].map((weight) => ({ weight, phase: random.between(0, 360) }));
  return (degrees) =>
    terms.reduce(
      (all, { weight, phase }, index) => all + weight * direction(phase + degrees * (index + 2))[0],
      0,
    );
}

export interface Oval {
  readonly centre: Point;
  /** Half its length, and half its breadth. */
  readonly long: number;
  readonly broad: number;
  readonly heading: number;
}

/** An oval pushed in and out by up to a share of its radius. */
export function shapeBlob(
  random: Random,
  { centre, long, broad, heading }: Oval,
  roughness: number,
): Point[] {
  const swell = createLobes(random);
  const bend = random.either(0.9) * (1 - broad / long);
  const way = direction(heading);
  return shares(36)
    .slice(1)
    .map((share) => {
      const [x, y] = plus([0, 0], direction(share * 360), 1 + roughness * swell(share * 360));
      return plus(plus(centre, way, x * long), rightOf(way), (y + bend * (x * x - 0.4)) * broad);
    });
}

/** A ragged outline that fills most of a plot. */
export function shapeBlobIn(random: Random, plot: Plot): Point[] {
  const [centre, swell] = [middleOfPlot(plot), createLobes(random)];
  const reaches = shares(20)
    .slice(1)
    .map((share) => {
      const ray = lineBetween(centre, plus(centre, direction(share * 360), 10_000));
      return { degrees: share * 360, reach: spansInside(ray, cornersOf(plot))[0]?.to ?? 0 };
    });
  return reaches.map(({ degrees, reach }, index) => {
    const beside = ((reaches.at(index - 1)?.reach ?? 0) + (reaches[(index + 1) % 20]?.reach ?? 0)) / 2;
    const share = 0.84 + 0.11 * swell(degrees) + random.either(0.05);
    return plus(centre, direction(degrees), Math.min(reach, beside) * share);
  });
}

/** A point of a winding line, and the way that the line runs there. */
export function headingAt(line: readonly Point[], index: number): number {
  const here = line[index] ?? [0, 0];
  return bearing(line[index - 1] ?? here, line[index + 1] ?? here);
}

/** Whether an outline comes within a margin of another. Both must have their points close together. */
export function isNear(outline: readonly Point[], other: readonly Point[], margin: number): boolean {
  if (!boundsMeet(boundsOf(outline, margin), boundsOf(other))) return false;
  const reaches = (points: readonly Point[], area: readonly Point[]): boolean => {
    const edges = edgesOf(area);
    return points.some((point) => distanceToArea(point, edges) <= margin);
  };
  return reaches(outline, other) || reaches(other, outline);
}

export function intersect([a, b]: Segment, [c, d]: Segment): Point | undefined {
  const turn = cross(minus(b, a), minus(d, c));
  const [first, second] = [cross(minus(c, a), minus(d, c)) / turn, cross(minus(c, a), minus(b, a)) / turn];
  return first >= 0 && first <= 1 && second >= 0 && second <= 1 ? between(a, b, first) : undefined;
}

/** Cuts off the loops that a tight bend or rounding has put in an outline. */
export function removeLoops(outline: readonly Point[]): readonly Point[] {
  if (!crossesItself(outline)) return outline;
  const edges = edgesOf(outline);
  for (const [first, edge] of edges.entries()) {
    const isApart = (index: number): boolean => index > first + 1 && index - first < edges.length - 1;
    const second = edges.findIndex((other, index) => isApart(index) && intersect(edge, other));
    if (second < 0) continue;
    const parts = [outline.slice(first + 1, second + 1), outline.toSpliced(first + 1, second - first)];
    return removeLoops(least(parts, (part) => -Math.abs(signedArea(part))) ?? []);
  }
  return outline;
}

/** Eases a line's bends, and leaves its ends where they are. */
export function smoothLine(line: readonly Point[]): Point[] {
  return line.map((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    return before && after ? centreOf([before, point, after]) : point;
  });
}
