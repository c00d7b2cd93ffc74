// Closed outlines, listed without repeating the first point. A point on an outline is inside it.
import type { Line } from './line.js';
import { EPSILON, sum } from './numbers.js';
import { addSpansInside, packOutline, type SpanIn } from './outline.js';
import { distanceToSegments, type Segment, segmentsOf } from './path.js';
import { cross, minus, type Point } from './point.js';
import type { Span } from './span.js';

export function edgesOf(outline: readonly Point[]): Segment[] {
  return segmentsOf([...outline, ...outline.slice(0, 1)]);
}

/** Positive for an outline drawn clockwise on the table. */
export function signedArea(outline: readonly Point[]): number {
  return sum(edgesOf(outline), ([a, b]) => cross(a, b)) / 2;
}

/** An outline clockwise and its holes the other way, so that each has the inside on its right. */
export function ringsOf(
  outline: readonly Point[],
  holes: readonly (readonly Point[])[] = [],
): (readonly Point[])[] {
  return [outline, ...holes].map((ring, index) =>
    signedArea(ring) > 0 === (index === 0) ? ring : ring.toReversed(),
  );
}

/** Zero for a point inside. */
export function distanceToArea(point: Point, edges: readonly Segment[]): number {
  const [x, y] = point;
  let inside = false;
  for (const [a, b] of edges) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
  }
  return inside ? 0 : distanceToSegments(point, edges);
}

/** The edge of a hole is inside, as the outline is. */
export function contains(
  outline: readonly Point[],
  point: Point,
  holes?: readonly (readonly Point[])[],
): boolean {
  return distanceToArea(point, holes ? [outline, ...holes].flatMap(edgesOf) : edgesOf(outline)) <= EPSILON;
}

/** The parts of a line that lie in an outline or run along it. */
export function spansInside(line: Line, outline: readonly Point[]): readonly Span[] {
  const spans: SpanIn<null>[] = [];
  addSpansInside(line, packOutline(outline), null, spans);
  return spans;
}

export function crossesItself(outline: readonly Point[]): boolean {
  const edges = edgesOf(outline);
  return edges.some((edge, index) =>
    edges.some((other, later) => later > index + 1 && straddles(edge, other) && straddles(other, edge)),
  );
}

/** Whether an edge of one passes through an edge of the other. Touching is not crossing. */
export function crossEachOther(first: readonly Point[], second: readonly Point[]): boolean {
  const others = edgesOf(second);
  return edgesOf(first).some((edge) =>
    others.some((other) => straddles(edge, other) && straddles(other, edge)),
  );
}

function straddles([a, b]: Segment, [c, d]: Segment): boolean {
  const edge = minus(b, a);
  return cross(edge, minus(c, a)) * cross(edge, minus(d, a)) < -EPSILON;
}
