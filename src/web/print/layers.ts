// A grid of heights as something to build: layers of even thickness, each cut to a contour and stacked.
import { distinct } from '../../base/collections.js';
import { count, figure } from '../../base/words.js';
import { drawBorder, drawGridLines } from '../../drawing/frame/grid.js';
import { INK } from '../../drawing/inks.js';
import { boxAround, Space } from '../../drawing/labels/space.js';
import { onTable, type Sheet, sheetOf } from '../../drawing/sheet.js';
import {
  circle,
  closedPath,
  type Content,
  element,
  group,
  openPath,
  path,
  stroke,
  text,
} from '../../drawing/svg.js';
import { stationsRound } from '../../drawing/terrain/scatter.js';
import { isLine, shapesOf } from '../../drawing/terrain/shapes.js';
import { contoursOf } from '../../drawing/terrain/survey.js';
import { clamp, roundStep } from '../../geometry/numbers.js';
import { boundsOf, distance, type Point } from '../../geometry/point.js';
import { signedArea } from '../../geometry/polygon.js';
import { spacingOf } from '../../model/grid-squares.js';
import type { Battlefield } from '../../model/scenario.js';
import { tapeText } from '../../report/tape.js';
import { terrainOf } from '../../terrain/terrain.js';
import { drawPlan } from './maps.js';
import { describeSize, nameSquare } from './measures.js';
import type { Block, MapPrintout, Setting } from './printout.js';

type Ring = readonly Point[];

interface Layer {
  /** In metres: it is all the ground that is at least this high. */
  readonly level: number;
  /** On the paper. The outlines of its pieces, and of any hollows in them. */
  readonly rings: readonly Ring[];
}

export interface Layers {
  /** The metres that each stands for. */
  readonly interval: number;
  /** The lowest first. */
  readonly layers: readonly Layer[];
}

const MOST_LAYERS = 8;
/** In metres. A thinner layer would be lost under a cloth. */
const THINNEST = 2;
/** In square pixels of the paper: about a vehicle's base, and not worth cutting. */
const SMALLEST = 700;
/** In pixels. */
const [NUMBER_RADIUS, NUMBERS_APART] = [12, 420];
/** From the table's top to the highest layer, far enough apart for a printer with only black. */
const TINTS = [
  '#ffffff',
  '#f7f0d9',
  '#efe0b8',
  '#e6cf99',
  '#dcbc7e',
  '#d0a768',
  '#c19156',
  '#b07b48',
  '#9d673d',
];

/** Undefined where there is no grid, or it is too level to need building. Hills are pieces of their own. */
export function cutIntoLayers(battlefield: Battlefield): Layers | undefined {
  const { grid } = terrainOf(battlefield);
  if (!grid) return undefined;
  const sheet = sheetOf(battlefield);
  const interval = roundStep(Math.max(THINNEST, (grid.highest - grid.lowest) / MOST_LAYERS));
  const layers = contoursOf({ ...battlefield, terrain: [] }, sheet, interval).flatMap(({ level, rings }) => {
    const kept = rings
      .map((ring) => ring.map(([x, y]): Point => [clamp(x, 0, sheet.width), clamp(y, 0, sheet.height)]))
      .filter((ring) => Math.abs(signedArea(ring)) >= SMALLEST);
    return kept.length > 0 ? { level, rings: kept } : [];
  });
  return layers.length > 0 ? { interval, layers } : undefined;
}

function describeThickness({ rules }: Battlefield, { interval }: Layers): string {
  return tapeText(interval / rules.scale.metresPerUnit.value, rules.unit);
}

export function drawLayers(setting: Setting, cut: Layers): MapPrintout {
  const { battlefield } = setting;
  const { layers, interval } = cut;
  const sheet = sheetOf(battlefield);
  const spacing = spacingOf(sheet, battlefield.rules.unit);
  const paint = (d: string, number: number): Content =>
    path(d, { fill: TINTS[number], 'fill-rule': 'evenodd', stroke: INK.black, 'stroke-width': 1.5 });
  const lines = shapesOf(battlefield, sheet).filter(isLine);
  const trace = (look: string): string =>
    lines.flatMap((line) => (line.look === look ? openPath(line.points) : [])).join('');
  const guides = [
    {
      caption: 'Road',
      d: trace('road'),
      draw: (d: string) => stroke(d, INK.grey, 1.6, { 'stroke-dasharray': '7 5' }),
    },
    {
      caption: 'Stream or river',
      d: trace('stream') + trace('river'),
      draw: (d: string) => stroke(d, INK.water, 2.2),
    },
  ].filter(({ d }) => d !== '');
  const markup = [
    element(
      'svg',
      { width: sheet.width, height: sheet.height, overflow: 'hidden' },
      layers.map(({ rings, level }, index) =>
        group({ 'data-level': level }, paint(rings.map(closedPath).join(''), index + 1)),
      ),
      guides.map(({ d, draw }) => draw(d)),
      drawGridLines(sheet, spacing),
      drawNumbers(layers, sheet),
    ),
    drawBorder(sheet, spacing, battlefield.rules.unit),
  ];
  const swatch = (number: number): Content => paint('M-20-11h40v22h-40z', number);
  const entries = [
    ...layers
      .map(({ level }, index) => ({
        caption: `Layer ${index + 1}: ${figure(level)} m`,
        sample: swatch(index + 1),
      }))
      .reverse(),
    { caption: 'The bare table', sample: swatch(0) },
    ...guides.map(({ caption, draw }) => ({ caption, sample: draw('M-18 0h36') })),
  ];
  const description = `The ground as ${count(layers.length, 'layer')} to cut out and stack.`;
  return drawPlan(
    setting,
    { sheet, markup, entries, contourInterval: undefined, description },
    { whose: 'Hills in layers', when: 'Build these first' },
    [`A layer is ${figure(interval)} m high,`, `or ${describeThickness(battlefield, cut)} to scale.`],
  );
}

/** On each cut, but not where it is the table's edge. */
function drawNumbers(layers: readonly Layer[], sheet: Sheet): Content {
  const space = new Space(sheet);
  return layers.toReversed().map(({ rings }, fromTop) =>
    rings.map((ring) => {
      const number = layers.length - fromTop;
      const placed: Point[] = [];
      for (const { at } of stationsRound(ring, NUMBER_RADIUS)) {
        const box = boxAround(at, 2 * NUMBER_RADIUS + 8);
        const isApart = placed.every((other) => distance(at, other) > NUMBERS_APART);
        if (!isApart || !space.holds(box) || space.overlap(box) > 0) continue;
        space.take(box);
        placed.push(at);
      }
      return placed.map(([x, y]) => [
        circle([x, y], NUMBER_RADIUS, { fill: INK.margin, stroke: INK.black, 'stroke-width': 1.3 }),
        text(
          [x, y + 5.6],
          { 'font-size': 16, 'font-weight': 'bold', 'text-anchor': 'middle' },
          String(number),
        ),
      ]);
    }),
  );
}

export function listLayers(battlefield: Battlefield, cut: Layers): Block {
  const sheet = sheetOf(battlefield);
  const describePiece = (ring: Ring): string => {
    const { west, north, east, south } = boundsOf(ring.map((point) => onTable(sheet, point)));
    const corners: Point[] = [
      [west, north],
      [east, south],
    ];
    const squares = distinct(corners.map((corner) => nameSquare(battlefield, corner)));
    return `${describeSize(battlefield, corners)} in ${squares.join('–')}`.replaceAll(' ', '\u00a0');
  };
  return {
    heading: 'Hills, in layers',
    head: ['Layer', 'Height', 'Pieces to cut'],
    rows: cut.layers.map(({ level, rings }, index) => {
      // A hollow is drawn the other way round from the piece that it is in, which is larger.
      const largestFirst = rings.toSorted((a, b) => Math.abs(signedArea(b)) - Math.abs(signedArea(a)));
      const pieces = largestFirst.filter((ring) => signedArea(ring) * signedArea(largestFirst[0] ?? []) > 0);
      return [String(index + 1), `${figure(level)}\u00a0m`, pieces.map(describePiece).join('; ')];
    }),
    notes: [
      `Copy each outline from “Hills in layers”, square by square, on to board or foam ${describeThickness(battlefield, cut)} thick. That is ${figure(cut.interval)} m at the ground's scale, and thicker looks better under models. Stack them, and lay a cloth over the steps. Hulldown rules by the true slopes.`,
    ],
  };
}
