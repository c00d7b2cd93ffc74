// Pieces of ground that can be joined, cut, grown and shrunk. This is all that knows the clipping library.
import {
  Clipper,
  Clipper64,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  type Path64,
  PointInPolygonResult,
  type PolyPath64,
  PolyTree64,
  type Rect64,
} from 'clipper2-ts';
import { simplifyPath } from '../../geometry/path.js';
import type { Bounds, Point } from '../../geometry/point.js';

/** Outlines that run one way, and their holes, which run the other. */
export type Region = Path64[];

type Path = readonly Point[];

/** The library works in whole numbers: so many to one unit of the points that it is given. */
const FINENESS = 10;
const MITRE_LIMIT = 2;
/** A corner that stands out by less than this is not worth its cost. */
const NEGLIGIBLE = 0.6 * FINENESS;

function pack(path: Path): Path64 {
  return path.map((point) => ({ x: Math.round(point[0] * FINENESS), y: Math.round(point[1] * FINENESS) }));
}

function unpack(path: Path64): Point[] {
  return path.map(({ x, y }) => [x / FINENESS, y / FINENESS]);
}

function packBounds({ west, north, east, south }: Bounds): Rect64 {
  const [left = 0, top = 0, right = 0, bottom = 0] = [west, north, east, south].map((side) =>
    Math.round(side * FINENESS),
  );
  return { left, top, right, bottom };
}

/** A ring inside another is a hole. */
export function fillRings(rings: readonly Path[]): Region {
  const paths = rings.map(pack);
  const [only] = paths;
  if (paths.length > 1 || !only) return Clipper.union(paths, FillRule.EvenOdd);
  return [Clipper.isPositive(only) ? only : only.reverse()];
}

export function fillBounds({ west, north, east, south }: Bounds): Region {
  return fillRings([
    [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
    ],
  ]);
}

export function merge(regions: readonly Region[]): Region {
  return Clipper.union(regions.flat(), FillRule.NonZero);
}

export function subtract(region: Region, other: Region): Region {
  return region.length > 0 && other.length > 0 ? Clipper.difference(region, other, FillRule.NonZero) : region;
}

export function overlap(region: Region, other: Region): Region {
  return Clipper.intersect(region, other, FillRule.NonZero);
}

/** Quick, but what it gives may run back along the edge until it is merged. */
export function crop(region: Region, bounds: Bounds): Region {
  return region.length > 0 ? Clipper.rectClip(packBounds(bounds), region) : region;
}

/** By each distance in turn, which shrinks it if negative. Corners stay sharp, and outlines that overlap are merged. */
export function grow(region: Region, ...distances: readonly number[]): Region {
  return distances.reduce(
    (grown, by) =>
      Clipper.simplifyPaths(
        Clipper.inflatePaths(grown, by * FINENESS, JoinType.Miter, EndType.Polygon, MITRE_LIMIT),
        NEGLIGIBLE,
      ),
    region,
  );
}

/** All that is within a distance of some lines or points. */
export function surround(lines: readonly Path[], distance: number): Region {
  const by = distance * FINENESS;
  return Clipper.inflatePaths(lines.map(pack), by, JoinType.Round, EndType.Round, MITRE_LIMIT, by / 12);
}

export function measureArea(region: Region): number {
  return Clipper.areaPaths(region) / (FINENESS * FINENESS);
}

export function holds(region: Region, point: Point): boolean {
  const [at = { x: 0, y: 0 }] = pack([point]);
  return (
    region.filter((path) => Clipper.pointInPolygon(at, path) !== PointInPolygonResult.IsOutside).length %
      2 ===
    1
  );
}

export function ringsOf(region: Region): Point[][] {
  return region.map(unpack);
}

/** Its separate parts: each an outline, and then its holes. */
export function splitIntoParts(region: Region): Region[] {
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(ClipType.Union, region, null, tree, FillRule.NonZero);
  const childrenOf = (node: PolyPath64): PolyPath64[] =>
    Array.from({ length: node.count }, (_, index) => node.child(index));
  const partsIn = (node: PolyPath64): Region[] =>
    childrenOf(node).flatMap((outline) => {
      const holes = childrenOf(outline);
      return [[outline, ...holes].map(({ poly }) => poly ?? []), ...holes.flatMap(partsIn)];
    });
  return partsIn(tree);
}

export function cropLine(line: Path, bounds: Bounds): Point[][] {
  return Clipper.rectClipLines(packBounds(bounds), [pack(line)]).map(unpack);
}

/** The stretches of a line that are outside a region. */
export function cutLine(line: Path, region: Region): Point[][] {
  const clipper = new Clipper64();
  clipper.addOpenSubject([pack(line)]);
  clipper.addClip(region);
  const outside: Path64[] = [];
  clipper.execute(ClipType.Difference, FillRule.NonZero, [], outside);
  return outside.map(unpack);
}

export function comparePoints(a: Point = [0, 0], b: Point = [0, 0]): number {
  return a[1] - b[1] || a[0] - b[0];
}

/** From its northernmost corner, so that the same ring comes out the same wherever it was begun. */
function startRing(ring: Path): Point[] {
  const first = ring.reduce((best, point, index) => (comparePoints(point, ring[best]) < 0 ? index : best), 0);
  return [...ring.slice(first), ...ring.slice(0, first)];
}

export function simplifyRing(ring: Path, tolerance: number): Point[] {
  const started = startRing(ring);
  return simplifyPath([...started, ...started.slice(0, 1)], tolerance).slice(0, -1);
}

/** Its parts with few corners, all at whole numbers, and no edge crossing another. */
export function simplifyRegion(region: Region, tolerance: number): Point[][][] {
  const whole = ringsOf(region).map((ring) =>
    simplifyRing(ring, tolerance).map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) })),
  );
  // Rounding where two edges cross can make another crossing, which the second pass mends.
  return splitIntoParts(Clipper.union(whole, FillRule.Positive)).map((part) =>
    part.map((path) => startRing(Clipper.trimCollinear(path).map(({ x, y }) => [x, y]))),
  );
}
