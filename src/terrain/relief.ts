// The shape of the ground. A hill rises with the distance from its outline, so it is made of flat facets:
// one along each edge, and a fan round each inward corner. At any point, the lowest facet is the ground.
import { clamp, EPSILON } from '../geometry/numbers.js';
import { encloses, gapToEdge, type Outline, packed } from '../geometry/outline.js';
import { boundsOf, cross, discAround, dot, minus, normalised, plus, type Point } from '../geometry/point.js';
import { edgesOf, signedArea } from '../geometry/polygon.js';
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

export interface Hill extends Indexed {
  readonly outline: Outline;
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

export function compileHill(points: readonly Point[], height: number, slope: number): Hill {
  const outline = signedArea(points) > 0 ? points : points.toReversed();
  const edges = edgesOf(outline).map(([start, end]) => ({
    start,
    end,
    along: normalised(minus(end, start)),
  }));
  const facets = edges.flatMap(({ start, end, along }, index): Facet[] => {
    const slab: Facet = {
      rise: plane(start, inward(along), 1 / slope),
      sides: [plane(start, along), plane(end, along, -1)],
      corners: [start, end].flatMap((foot) => [foot, plus(foot, inward(along), slope)]),
    };
    const next = edges[(index + 1) % edges.length]?.along ?? along;
    const isInwardCorner = cross(along, next) < -1e-12;
    return isInwardCorner ? [slab, ...fan(end, inward(along), inward(next), slope)] : [slab];
  });
  return {
    bounds: boundsOf(outline),
    disc: discAround(outline),
    outline: packed(outline),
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

function inward([dx, dy]: Point): Point {
  return [-dy, dx];
}

function plane(origin: Point, normal: Point, scale = 1): Plane {
  return { east: normal[0] * scale, south: normal[1] * scale, offset: -dot(origin, normal) * scale };
}

/** Halves the wedge until it is fine enough, which treats a corner and its mirror image alike. */
function fan(corner: Point, first: Point, last: Point, slope: number): Facet[] {
  const middle = normalised(plus(first, last));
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

export function hillHeightAt({ outline, facets, height }: Hill, x: number, y: number): number {
  if (!encloses(outline, x, y)) return 0;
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

/** Bounds on what a hill adds to the ground within `radius` of a point. */
export function heightsNear(
  hill: Hill,
  x: number,
  y: number,
  radius: number,
): { least: number; most: number } {
  const { outline, height, slope } = hill;
  const inside = gapToEdge(outline, x, y) * (encloses(outline, x, y) ? 1 : -1);
  const outer = height * clamp(((inside - radius) / slope) * FAN_FINENESS, 0, 1);
  const inner = height * clamp((inside + radius) / slope / FAN_FINENESS, 0, 1);
  return { least: Math.min(outer, inner), most: Math.max(outer, inner) };
}
