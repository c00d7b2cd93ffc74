// Finds the places in a deployment zone where a unit can stand, however little of it they are.
import { type Line, lineBetween, pointOn, spanNearSegment } from '../../geometry/line.js';
import { type Segment, segmentsOf } from '../../geometry/path.js';
import { boundsMeet, boundsOf, minus, normalise, plus, type Point, rightOf } from '../../geometry/point.js';
import { contains, edgesOf, spansInside } from '../../geometry/polygon.js';
import { whyCannotStand } from '../../model/places.js';
import { terrainKindOf } from '../../model/rule-set/rule-set.js';
import { type Battlefield, cornersOfTable, widthOf } from '../../model/scenario.js';

interface Zoned {
  readonly battlefield: Battlefield;
  readonly zone: readonly Point[] | null;
}

/** An outline, or a line with a width. */
interface Shape {
  readonly points: readonly Point[];
  readonly width: number;
  readonly isRoad?: boolean;
}

const ACROSS = 40;
/** With fewer spots than this on the grid, the ground between them is searched too. */
const ENOUGH = (ACROSS * ACROSS) / 10;

/** Well spread points of the zone where a unit can stand. */
export function findSpotsInZone({ battlefield, zone }: Zoned): Point[] {
  if (!zone) return [];
  const isSpot = (at: Point): boolean => canStandIn(battlefield, zone, at);
  const spots = gridOver(zone).filter(isSpot);
  if (spots.length >= ENOUGH) return spots;
  const more = [...pointsAlongBorders(battlefield, zone)].filter(isSpot);
  const every = Math.ceil(more.length / (ACROSS * ACROSS));
  return [...spots, ...more.filter((_, index) => index % every === 0)];
}

export function hasRoomToStand(battlefield: Battlefield, zone: readonly Point[]): boolean {
  for (const points of [gridOver(zone), pointsAlongBorders(battlefield, zone)])
    for (const at of points) if (canStandIn(battlefield, zone, at)) return true;
  return false;
}

function canStandIn(battlefield: Battlefield, zone: readonly Point[], at: Point): boolean {
  return contains(zone, at) && !whyCannotStand(battlefield, at);
}

function gridOver(zone: readonly Point[]): Point[] {
  const { west, north, east, south } = boundsOf(zone);
  const along = (from: number, to: number): number[] =>
    Array.from({ length: ACROSS }, (_, index) => from + ((to - from) * (index + 0.5)) / ACROSS);
  return [...along(north, south).flatMap((y) => along(west, east).map((x): Point => [x, y])), ...zone];
}

/**
 * Any patch of firm ground lies along a road, or borders on the zone, the table or something impassable.
 * So those lines are cut wherever they meet one another, and each piece gives at least one point.
 */
function* pointsAlongBorders(battlefield: Battlefield, zone: readonly Point[]): Generator<Point> {
  const gap = battlefield.rules.movement.columnGap.value;
  const { west, north, east, south } = boundsOf(zone);
  const size = Math.max(east - west, south - north);
  const [step, hair] = [Math.max(gap, size / (ACROSS * ACROSS)), size / 100_000];
  const shapes = shapesNear(battlefield, zone);
  const boxes = shapes.map((shape) => ({ shape, ...boundsOf(shape.points, shape.width / 2) }));
  for (const { points, width, isRoad } of shapes) {
    const offsets = isRoad && width > 0 ? [0] : [width / 2 + hair, -width / 2 - hair];
    for (const edge of width > 0 ? segmentsOf(points) : edgesOf(points)) {
      const box = boundsOf(edge, width / 2 + hair);
      const near = boxes.filter((other) => boundsMeet(box, other));
      for (const line of offsets.map((offset) => lineBeside(edge, offset))) {
        const cuts = [line.from, line.to, ...near.flatMap(({ shape }) => crossings(line, shape))];
        yield* pointsBetween(line, cuts, step);
      }
    }
  }
}

function shapesNear({ rules, table, terrain }: Battlefield, zone: readonly Point[]): Shape[] {
  const box = boundsOf(zone);
  const features = terrain.flatMap((feature) => {
    const going = terrainKindOf(rules, feature.kind).going?.value;
    const shape = { points: feature.points, width: widthOf(rules, feature), isRoad: going === 'road' };
    const matters = shape.isRoad || going === 'impassable';
    return matters && boundsMeet(box, boundsOf(shape.points, shape.width / 2))
      ? [shape, ...(feature.holes ?? []).map((points) => ({ ...shape, points }))]
      : [];
  });
  return [...features, { points: zone, width: 0 }, { points: cornersOfTable(table), width: 0 }];
}

function lineBeside([a, b]: Segment, offset: number): Line {
  const across = rightOf(normalise(minus(b, a)));
  return lineBetween(plus(a, across, offset), plus(b, across, offset));
}

function crossings(line: Line, { points, width }: Shape): number[] {
  const spans =
    width > 0
      ? segmentsOf(points).flatMap(([a, b]) => spanNearSegment(line, a, b, width / 2) ?? [])
      : spansInside(line, points);
  return spans.flatMap(({ from, to }) => [from, to]);
}

function* pointsBetween(line: Line, cuts: readonly number[], step: number): Generator<Point> {
  let from = line.from;
  for (const to of cuts.toSorted((a, b) => a - b)) {
    const pieces = to > from ? Math.max(1, Math.floor((to - from) / step)) : 0;
    for (let index = 0; index < pieces; index++)
      yield pointOn(line, from + ((to - from) * (index + 0.5)) / pieces);
    from = to;
  }
}
