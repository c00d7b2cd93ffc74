// Places and sizes on the table, as the printed lists give them.
import { NARROWEST_NAMED } from '../../drawing/frame/grid.js';
import { clamp } from '../../geometry/numbers.js';
import { boundsOf, type Point } from '../../geometry/point.js';
import { mapScale, squareAt } from '../../model/grid-squares.js';
import type { Battlefield, Table } from '../../model/scenario.js';
import { tapeFigure, tapeTo } from '../../report/tape.js';

function keepOn({ width, depth }: Table, [x, y]: Point, margin = 0): Point {
  return [clamp(x, 0, width - margin), clamp(y, 0, depth - margin)];
}

/** "W 300, N 120". A road that runs off the table is measured at the edge. */
export function describePlace(battlefield: Battlefield, at: Point): string {
  return tapeTo(battlefield, keepOn(battlefield.table, at))
    .map(
      ({ edge, distance }) =>
        `${edge.charAt(0).toUpperCase()}\u00a0${tapeFigure(distance, battlefield.rules.unit)}`,
    )
    .join(',\u00a0');
}

/** "300 × 120", east–west and north–south. */
export function describeSize({ rules }: Battlefield, points: readonly Point[]): string {
  const { west, east, north, south } = boundsOf(points);
  return [east - west, south - north].map((length) => tapeFigure(length, rules.unit)).join(' × ');
}

/** A sliver at the table's edge has no name on the map, and goes with its neighbour. */
export function nameSquare(battlefield: Battlefield, at: Point): string {
  const margin = (NARROWEST_NAMED + 0.01) / mapScale(battlefield);
  return squareAt(battlefield, keepOn(battlefield.table, at, margin)).name;
}
