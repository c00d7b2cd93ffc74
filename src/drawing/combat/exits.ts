// The edge by which a side scores for leaving the table: a band along it, with chevrons that point the way out.
import { direction } from '../../geometry/compass.js';
import type { Segment } from '../../geometry/path.js';
import { plus, type Point } from '../../geometry/point.js';
import { EDGES, type Exit, onEdge } from '../../model/victory.js';
import type { View } from '../../model/view.js';
import { type SideStyle, styleOf } from '../inks.js';
import type { Sheet } from '../sheet.js';
import { type Content, openPath, stroke } from '../svg.js';
import { stationsAlong } from '../terrain/scatter.js';
import { forcesOf } from '../units/markers.js';

const BAND = 14;
const CHEVRON_SPACING = 44;

export interface WayOut {
  /** The middle of the band, on the paper. */
  readonly line: Segment;
  readonly heading: number;
  readonly points: number;
  readonly style: SideStyle;
}

export function waysOutOf(view: View, sheet: Sheet): WayOut[] {
  return forcesOf(view).flatMap(({ exit, side }) =>
    exit ? wayOutBy(exit, styleOf(view.sides, side), sheet) : [],
  );
}

export function wayOutBy({ edge, points }: Exit, style: SideStyle, { width, height }: Sheet): WayOut {
  const heading = EDGES.indexOf(edge) * 90;
  const end = (corner: Point): Point =>
    plus(onEdge({ width, depth: height }, edge, corner), direction(heading), -BAND / 2);
  return { line: [end([0, 0]), end([width, height])], heading, points, style };
}

export function drawWayOut({ line, heading, style }: WayOut): Content {
  const chevrons = stationsAlong(line, CHEVRON_SPACING).map(({ at }) => {
    const tip = plus(at, direction(heading), 3);
    return openPath([plus(tip, direction(heading + 135), 8), tip, plus(tip, direction(heading - 135), 8)]);
  });
  return [
    stroke(openPath(line), style.ink, BAND, { opacity: 0.16, 'stroke-linecap': 'butt' }),
    stroke(chevrons.join(''), style.ink, 1.8),
  ];
}
