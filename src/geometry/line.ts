import { clamp, EPSILON } from './numbers.js';
import { distance, type Point } from './point.js';
import { Narrowing, type Span } from './span.js';

/** A straight line from `(x, y)` along the unit vector `(dx, dy)`. It is its own whole span. */
export interface Line extends Span {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

export function lineBetween(start: Point, end: Point): Line {
  const to = distance(start, end);
  const dx = to > 0 ? (end[0] - start[0]) / to : 1;
  const dy = to > 0 ? (end[1] - start[1]) / to : 0;
  return { x: start[0], y: start[1], dx, dy, from: 0, to };
}

export function pointOn(line: Line, along: number): Point {
  return [line.x + line.dx * along, line.y + line.dy * along];
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  return Math.sqrt(squaredGap(point[0] - a[0], point[1] - a[1], b[0] - a[0], b[1] - a[1]));
}

/** The square of the distance from `(px, py)` to the segment from the origin to `(ex, ey)`. */
export function squaredGap(px: number, py: number, ex: number, ey: number): number {
  const squared = ex * ex + ey * ey;
  const share = squared > 0 ? clamp((px * ex + py * ey) / squared, 0, 1) : 0;
  const ox = px - ex * share;
  const oy = py - ey * share;
  return ox * ox + oy * oy;
}

export function spanInCircle(line: Line, centre: Point, radius: number): Span | null {
  const cx = centre[0] - line.x;
  const cy = centre[1] - line.y;
  const aside = cx * line.dy - cy * line.dx;
  if (Math.abs(aside) > radius) return null;
  const nearest = cx * line.dx + cy * line.dy;
  const halfChord = Math.sqrt(radius * radius - aside * aside);
  const from = Math.max(line.from, nearest - halfChord);
  const to = Math.min(line.to, nearest + halfChord);
  return from <= to ? { from, to } : null;
}

const strip = new Narrowing();

/** Where a line runs within `radius` of the segment from `a` to `b`: a strip with round ends. */
export function spanNearSegment(line: Line, a: Point, b: Point, radius: number): Span | null {
  const asideA = (a[0] - line.x) * line.dy - (a[1] - line.y) * line.dx;
  const asideB = (b[0] - line.x) * line.dy - (b[1] - line.y) * line.dx;
  const reach = radius + EPSILON;
  if (Math.min(asideA, asideB) > reach || Math.max(asideA, asideB) < -reach) return null;

  const edge = lineBetween(a, b);
  const along = (line.x - edge.x) * edge.dx + (line.y - edge.y) * edge.dy;
  const alongRate = line.dx * edge.dx + line.dy * edge.dy;
  const aside = (line.x - edge.x) * edge.dy - (line.y - edge.y) * edge.dx;
  const asideRate = line.dx * edge.dy - line.dy * edge.dx;
  // A line that runs down the very edge of the strip is inside it.
  const halfWidth = Math.abs(asideRate) < 1e-12 ? reach : radius;
  strip.reset(line.from, line.to);
  const isInStrip =
    strip.keep(along, alongRate) &&
    strip.keep(edge.to - along, -alongRate) &&
    strip.keep(halfWidth + aside, asideRate) &&
    strip.keep(halfWidth - aside, -asideRate);
  const span = isInStrip ? { from: strip.from, to: strip.to } : null;

  // Only a line that comes within `radius` of an end can meet its round.
  if (Math.abs(asideA) > radius && Math.abs(asideB) > radius) return span;
  return hull(hull(span, spanInCircle(line, a, radius)), spanInCircle(line, b, radius));
}

function hull(a: Span | null, b: Span | null): Span | null {
  return a && b ? { from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) } : (a ?? b);
}
