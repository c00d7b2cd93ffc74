// The shape of the ground. A hill rises with the distance from its outline, so it is made of flat facets:
// one along each edge, and a fan round each inward corner. At any point, the lowest facet is the ground.
// An edge that runs along the table's has no facet, since the ground carries on beyond it.
import { clamp, EPSILON } from '../geometry/numbers.js';
import { isInRings, packRegion, type Region } from '../geometry/outline.js';
import { distanceToSegments, type Segment } from '../geometry/path.js';
import { boundsOf, cross, discAround, dot, minus, normalise, plus, type Point } from '../geometry/point.js';
import { edgesOf, ringsOf } from '../geometry/polygon.js';
import type { Feature, Table } from '../model/scenario.js';
import type { Indexed } from './grid.js';

/** The value `east × x + south × y + offset`. */
interface Plane {
  readonly east: number;
  readonly south: number;
  readonly offset: number;
}

/** `rise` is the share of the hill's height, and holds where neither side is negative. */
interface Facet {
  readonly rise: Plane;
  readonly sides: readonly [Plane, Plane];
  /** Of the patch of table that it covers. */
  readonly corners: readonly Point[];
}

/** Facets are packed one after another, each as these three runs of three numbers. */
export const FACET = { rise: 0, firstSide: 3, secondSide: 6, size: 9 } as const;

/** Its outline reaches a little past the table's edge, so that what stands on that edge is plainly inside. */
export interface Hill extends Indexed, Region {
  /** The edges that it slopes from. */
  readonly foot: readonly Segment[];
  readonly table: Table;
  /** In metres; negative for a gully. */
  readonly height: number;
  /** How far inside its outline it reaches that height. */
  readonly slope: number;
  readonly facets: Float64Array;
  /** The x, y and radius of a disc round each facet, kept apart because most facets are dismissed by it. */
  readonly facetDiscs: Float64Array;
}

/** The cosine of 6°. Fans this fine are within 0.15% of a true cone. */
const FAN_FINENESS = 0.9945;

interface Side {
  readonly start: Point;
  readonly end: Point;
  readonly along: Point;
  /** A step off the table, if it runs along the table's edge. */
  readonly beyond: Point | undefined;
}

/** Each side of a ring that has the hill on its right, with the one after it. */
function cornersOf(ring: readonly Point[], table: Table): { side: Side; next: Side }[] {
  const sides = edgesOf(ring).map(([start, end]): Side => ({
    start,
    end,
    along: normalise(minus(end, start)),
    beyond: stepBeyond(table, [start, end]),
  }));
  return sides.map((side, index) => ({ side, next: sides[(index + 1) % sides.length] ?? side }));
}

export function compileHill(
  shape: Pick<Feature, 'points' | 'holes'>,
  height: number,
  slope: number,
  table: Table,
): Hill {
  const rings = ringsOf(shape.points, shape.holes).map((ring) => cornersOf(ring, table));
  const corners = rings.flat();
  const facets = corners.flatMap(({ side, next }) => [
    ...(side.beyond ? [] : [slab(side, slope)]),
    ...fanBetween(side, next, slope),
  ]);
  const [outline = [], ...holes] = rings.map((ring) =>
    ring.flatMap(({ side, next }) => pushOut(side.end, side.beyond, next.beyond)),
  );
  return {
    bounds: boundsOf(outline),
    disc: discAround(outline),
    ...packRegion(outline, holes),
    foot: corners.filter(({ side }) => !side.beyond).map(({ side }) => [side.start, side.end]),
    table,
    height,
    slope,
    facets: Float64Array.from(
      facets
        .flatMap(({ rise, sides }) => [rise, ...sides])
        .flatMap(({ east, south, offset }) => [east, south, offset]),
    ),
    facetDiscs: Float64Array.from(
      facets.flatMap(({ corners }) => {
        // A facet holds to within EPSILON of its bounds, which in a narrow wedge reaches further than that.
        const { x, y, radius } = discAround(corners, 1000 * EPSILON * (1 + slope));
        return [x, y, radius];
      }),
    ),
  };
}

function stepBeyond({ width, depth }: Table, [start, end]: Segment): Point | undefined {
  const liesOn = (axis: 0 | 1, at: number): boolean =>
    Math.abs(start[axis] - at) <= EPSILON && Math.abs(end[axis] - at) <= EPSILON;
  if (liesOn(0, 0)) return [-1, 0];
  if (liesOn(0, width)) return [1, 0];
  if (liesOn(1, 0)) return [0, -1];
  return liesOn(1, depth) ? [0, 1] : undefined;
}

/** What a corner becomes when the sides before and after it take these steps. */
function pushOut(corner: Point, before: Point | undefined, after: Point | undefined): Point[] {
  if (before && after) return [plus(plus(corner, before), after, 1 - dot(before, after))];
  if (before) return [plus(corner, before), corner];
  return after ? [corner, plus(corner, after)] : [corner];
}

function slab({ start, end, along }: Side, slope: number): Facet {
  return {
    rise: plane(start, inward(along), 1 / slope),
    sides: [plane(start, along), plane(end, along, -1)],
    corners: [start, end].flatMap((foot) => [foot, plus(foot, inward(along), slope)]),
  };
}

/** Fills the wedge that the slabs leave at an inward corner, or where one meets the table's edge at a slant. */
function fanBetween(side: Side, next: Side, slope: number): Facet[] {
  if (side.beyond && next.beyond) return [];
  const turnsInward = cross(side.along, next.along) < -1e-12;
  if (!side.beyond && !next.beyond)
    return turnsInward ? fan(side.end, inward(side.along), inward(next.along), slope) : [];
  if (turnsInward) {
    // The outline leaves the table here, and the ground rises all round the end of its foot.
    const ahead = side.beyond ? reverse(next.along) : side.along;
    return [
      ...fan(side.end, inward(ahead), ahead, slope),
      ...fan(side.end, ahead, reverse(inward(ahead)), slope),
    ];
  }
  if (dot(side.along, next.along) <= 1e-12) return [];
  return side.beyond
    ? fan(side.end, reverse(side.along), inward(next.along), slope)
    : fan(side.end, inward(side.along), next.along, slope);
}

function reverse([dx, dy]: Point): Point {
  return [-dx, -dy];
}

function inward([dx, dy]: Point): Point {
  return [-dy, dx];
}

function plane(origin: Point, normal: Point, scale = 1): Plane {
  return { east: normal[0] * scale, south: normal[1] * scale, offset: -dot(origin, normal) * scale };
}

/** Halves the wedge until it is fine enough, which treats a corner and its mirror image alike. */
function fan(corner: Point, first: Point, last: Point, slope: number): Facet[] {
  const middle = normalise(plus(first, last));
  if (dot(first, last) < FAN_FINENESS)
    return [...fan(corner, first, middle, slope), ...fan(corner, middle, last, slope)];
  const rise = plane(corner, middle, 1 / (slope * dot(first, middle)));
  const corners = [corner, plus(corner, first, slope), plus(corner, last, slope)];
  return [{ rise, sides: [plane(corner, inward(first), -1), plane(corner, inward(last))], corners }];
}

/** The value at a point of the plane that is packed at `place`. */
export function valueAt(facets: Float64Array, place: number, x: number, y: number): number {
  return (facets[place] ?? 0) * x + (facets[place + 1] ?? 0) * y + (facets[place + 2] ?? 0);
}

export function hillHeightAt({ rings, facets, height }: Hill, x: number, y: number): number {
  if (!isInRings(rings, x, y)) return 0;
  let share = 1;
  for (let facet = 0; facet < facets.length; facet += FACET.size) {
    const risen = valueAt(facets, facet + FACET.rise, x, y);
    if (risen < -EPSILON || risen >= share) continue;
    if (
      valueAt(facets, facet + FACET.firstSide, x, y) >= -EPSILON &&
      valueAt(facets, facet + FACET.secondSide, x, y) >= -EPSILON
    )
      share = risen;
  }
  return share * height;
}

/** Bounds on what a hill adds to the table's ground within `radius` of a point. */
export function heightsNear(
  hill: Hill,
  x: number,
  y: number,
  radius: number,
): { least: number; most: number } {
  const { rings, foot, table, height, slope } = hill;
  const at: Point = [clamp(x, 0, table.width), clamp(y, 0, table.depth)];
  const inside = distanceToSegments(at, foot) * (isInRings(rings, ...at) ? 1 : -1);
  const outer = height * clamp(((inside - radius) / slope) * FAN_FINENESS, 0, 1);
  const inner = height * clamp((inside + radius) / slope / FAN_FINENESS, 0, 1);
  return { least: Math.min(outer, inner), most: Math.max(outer, inner) };
}
