// Minefields, lanes, wire, roadblocks and bunkers, in the ink of the side that laid them.
import { direction } from '../geometry/compass.js';
import { lineBetween } from '../geometry/line.js';
import { distanceToSegments } from '../geometry/path.js';
import { between, boundsOf, distance, minus, plus, type Point } from '../geometry/point.js';
import { edgesOf, signedArea, spansInside } from '../geometry/polygon.js';
import type { RuleSet } from '../model/rule-set/rule-set.js';
import type { Work, WorkKind } from '../model/works.js';
import { radiusOfWork } from '../rules/works/shapes.js';
import { type LegendEntry, listEntries } from './frame/legend.js';
import { INK, styleOf } from './inks.js';
import { onPaper, type Sheet } from './sheet.js';
import {
  circle,
  circlePath,
  closedPath,
  type Content,
  group,
  openPath,
  path,
  stroke,
  transformTo,
} from './svg.js';

/** On the paper. */
export interface DrawnWork extends Work {
  readonly ink: string;
  readonly radius: number;
}

interface Setting {
  readonly sides: readonly { readonly id: string }[];
  readonly battlefield: { readonly rules: RuleSet };
  readonly works: readonly Work[];
}

export function worksOf({ sides, battlefield, works }: Setting, sheet: Sheet): DrawnWork[] {
  return works.map((work) => ({
    ...work,
    points: work.points.map((point) => onPaper(sheet, point)),
    ink: styleOf(sides, work.side).ink,
    radius: radiusOfWork(battlefield.rules, work.kind) * sheet.scale,
  }));
}

const MINE_SPACING = 13;
/** A field is sown more thinly than this would need. */
const MOST_MINES = 400;

function drawMinefield({ points, ink, id, antiTank = 0, antiPersonnel = 0 }: DrawnWork): Content {
  const outline = closedPath(points);
  const spots = sowMines(points);
  // Solid for anti-tank, horned for anti-personnel, and hollow where there are none or nobody knows.
  const isHorned = (index: number): boolean => antiPersonnel > 0 && (antiTank === 0 || index % 2 === 1);
  const horns = spots.flatMap((at, index) =>
    isHorned(index) ? openPath([plus(at, [-3.4, -4.4]), at, plus(at, [3.4, -4.4])]) : [],
  );
  const discs = spots.map((at, index) => circlePath(at, isHorned(index) ? 1.9 : 2.6)).join('');
  return [
    path(outline, { fill: ink, 'fill-opacity': 0.12 }),
    stroke(outline, ink, 1.4, isDummy({ id, antiTank, antiPersonnel }) ? { 'stroke-dasharray': '4 4' } : {}),
    path(discs, { fill: antiTank + antiPersonnel > 0 ? ink : INK.margin, stroke: ink, 'stroke-width': 1 }),
    stroke(horns.join(''), ink, 1),
  ];
}

function isDummy({
  id,
  antiTank = 0,
  antiPersonnel = 0,
}: Pick<Work, 'id' | 'antiTank' | 'antiPersonnel'>): boolean {
  return id !== undefined && antiTank + antiPersonnel === 0;
}

/** In rows along its longest side. */
export function sowMines(outline: readonly Point[]): Point[] {
  const edges = edgesOf(outline);
  const [from, to] = edges.reduce((best, edge) => (distance(...edge) > distance(...best) ? edge : best));
  const [dx, dy] = between([0, 0], minus(to, from), 1 / distance(from, to));
  const { west, north, east, south } = boundsOf(
    outline.map(([x, y]): Point => [x * dx + y * dy, y * dx - x * dy]),
  );
  const area = Math.max(Math.abs(signedArea(outline)), ((east - west) * (south - north)) / 8);
  const spacing = Math.max(MINE_SPACING, Math.sqrt(area / MOST_MINES));
  const steps = (low: number, high: number): number[] => {
    const length = Math.max(1, Math.floor((high - low) / spacing));
    return Array.from({ length }, (_, index) => low + ((high - low) * (index + 0.5)) / length);
  };
  // Each rank is spread over the field's own width there, so that a belt with a bend in it is sown to its end.
  return steps(west, east).flatMap((along) => {
    const spot = (across: number): Point => [along * dx - across * dy, along * dy + across * dx];
    return spansInside(lineBetween(spot(north - 1), spot(south + 1)), outline)
      .flatMap((span) => steps(span.from, span.to))
      .map((across) => spot(north - 1 + across))
      .filter((at) => distanceToSegments(at, edges) > 2);
  });
}

function stations({ points: [from = [0, 0], to = from] }: DrawnWork, spacing: number): Point[] {
  const length = Math.max(1, Math.round(distance(from, to) / spacing));
  return Array.from({ length }, (_, index) => between(from, to, (index + 0.5) / length));
}

function drawCross(at: Point, size: number): string {
  return [45, 135]
    .map((way) => openPath([plus(at, direction(way), size), plus(at, direction(way), -size)]))
    .join('');
}

function drawSign(at: Point, size: number, ink: string): Content {
  return group(
    { transform: transformTo(at, 0, size) },
    path('M0 -8L8 6H-8Z', { fill: INK.gold, stroke: ink, 'stroke-width': 1.4 }),
    circle([0, 1.4], 2.6, { fill: INK.black }),
  );
}

/** In the order in which they are laid down. */
const PAINTERS: Readonly<Record<WorkKind, (work: DrawnWork) => Content>> = {
  minefield: drawMinefield,
  mines: ({ points: [at = [0, 0]], radius, ink }) => [
    circle(at, radius, {
      fill: ink,
      'fill-opacity': 0.1,
      stroke: ink,
      'stroke-width': 1.2,
      'stroke-dasharray': '3 4',
    }),
    // At the rim, since a wreck often lies on the spot itself.
    drawSign(plus(at, [0, -radius]), 1, ink),
  ],
  edge: (work) => [
    stroke(openPath(work.points), work.ink, 2),
    stations(work, 22).map((at) => drawSign(at, 0.62, work.ink)),
  ],
  lane: ({ points, radius }) => [
    stroke(openPath(points), INK.green, 2 * radius + 2.6, { 'stroke-linecap': 'butt' }),
    stroke(openPath(points), INK.margin, 2 * radius, { 'stroke-linecap': 'butt' }),
    stroke(openPath(points), INK.green, 1.2, { 'stroke-dasharray': '2 4' }),
  ],
  wire: (work) => [
    stroke(openPath(work.points), work.ink, 1),
    stroke(
      stations(work, 9)
        .map((at) => drawCross(at, 4.2))
        .join(''),
      work.ink,
      1.3,
    ),
  ],
  roadblock: ({ points: [at = [0, 0]], radius, ink }) => [
    stroke(drawCross(at, Math.max(7, radius)), INK.margin, 6.5),
    stroke(drawCross(at, Math.max(7, radius)), ink, 3.5),
  ],
  bunker: ({ points: [at = [0, 0]], radius, ink }) =>
    path(
      closedPath(
        [30, 90, 150, 210, 270, 330].map((way) => plus(at, direction(way), Math.max(12, 1.25 * radius))),
      ),
      {
        fill: '#c9c4b6',
        stroke: ink,
        'stroke-width': 2.6,
      },
    ),
};

export function drawWorks(works: readonly DrawnWork[]): Content {
  return group(
    { 'data-layer': 'works' },
    Object.entries(PAINTERS).map(([kind, paint]) => works.filter((work) => work.kind === kind).map(paint)),
  );
}

const CAPTIONS: Readonly<Record<WorkKind, string>> = {
  minefield: 'Minefield',
  mines: 'A mine went off',
  edge: 'Edge of a minefield',
  lane: 'Swept lane',
  wire: 'Wire',
  roadblock: 'Roadblock',
  bunker: 'Bunker',
};

/** About 40 by 22 pixels, centred on the origin. */
export function drawWorkSample(like: Omit<DrawnWork, 'points' | 'radius'>): Content {
  const { kind } = like;
  if (kind === 'mines') return drawSign([0, 0], 1, like.ink);
  const box: Point[] = [
    [-20, -9],
    [20, -9],
    [20, 9],
    [-20, 9],
  ];
  const line: Point[] = [
    [-18, 0],
    [18, 0],
  ];
  const points: Point[] =
    kind === 'minefield' ? box : kind === 'roadblock' || kind === 'bunker' ? [[0, 0]] : line;
  return PAINTERS[kind]({ ...like, points, radius: 6 });
}

export function workEntries(works: readonly DrawnWork[]): LegendEntry[] {
  const captionOf = (work: DrawnWork): string =>
    work.kind === 'minefield' && isDummy(work) ? 'Dummy minefield' : CAPTIONS[work.kind];
  return listEntries(works, captionOf, drawWorkSample);
}
