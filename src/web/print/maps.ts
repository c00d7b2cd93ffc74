// Maps laid out for paper: on white, and as large as the page allows.
import { BORDER } from '../../drawing/frame/grid.js';
import {
  type Byline,
  drawHeading,
  HEADING_HEIGHT,
  describeTurn,
  describeViewer,
} from '../../drawing/frame/heading.js';
import { drawLegend } from '../../drawing/frame/legend.js';
import { drawSource } from '../../drawing/frame/source.js';
import { INK } from '../../drawing/inks.js';
import type { Room } from '../../drawing/labels/space.js';
import { type DrawnTable, drawTable, mapFile } from '../../drawing/map.js';
import { type Content, group, transformTo, text } from '../../drawing/svg.js';
import type { Point } from '../../geometry/point.js';
import { spacingOf } from '../../model/grid-squares.js';
import { NO_ENTRIES, type SideView, type UmpireView, type View } from '../../model/view.js';
import { figure } from '../../base/words.js';
import { isPresent, type MapPrintout, type Setting } from './printout.js';

// In the drawing's pixels.
const MARGIN = 4;
const GAP = 16;
const KEY_WIDTH = 180;
const NOTE_HEIGHT = 20;
const NARROWEST = 820;
/** The key is drawn larger than on a screen, since the page shrinks everything. */
const KEY_SCALE = 1.25;

/** Water is darker, or in greyscale a stream would pass for a road. */
const ON_PAPER: Readonly<Record<string, string>> = {
  [INK.margin]: '#fff',
  [INK.paper]: '#fff',
  [INK.water]: '#5f9cbb',
};

interface Captioning extends Byline {
  readonly annotate?: (room: Room) => Content;
}

export function drawSideMap(view: SideView): MapPrintout {
  return drawOnWhite(view, drawTable(view), { whose: describeViewer(view), when: describeTurn(view) });
}

/** The ground and the objectives, with nobody on it. */
export function drawBareMap(setting: Setting, { annotate, ...byline }: Captioning): MapPrintout {
  const view = viewEmptyTable(setting);
  return drawOnWhite(view, drawTable(view, annotate), byline);
}

/** Some other drawing of the table, with more lines for its key. */
export function drawPlan(
  setting: Setting,
  table: DrawnTable,
  byline: Byline,
  notes: readonly string[],
): MapPrintout {
  return drawOnWhite(viewEmptyTable(setting), table, byline, notes);
}

function viewEmptyTable(setting: Setting): UmpireView {
  const { name, battlefield, sides, objectives, lastTurn, combat, openFields = [] } = setting;
  return {
    ...{ name, battlefield, sides, objectives, lastTurn, combat },
    role: 'umpire',
    phase: 'deploy',
    turn: 0,
    current: false,
    hasUmpire: false,
    realTable: false,
    realDice: false,
    commitment: '',
    seedChosen: false,
    smoke: [],
    ending: null,
    ...NO_ENTRIES,
    seats: [],
    waitingFor: [],
    silent: [],
    forces: [],
    works: openFields,
    identities: [],
    types: {},
    events: [],
  };
}

/** A wide table is turned, with its key beside it. A deep one has its key underneath. */
function drawOnWhite(
  view: View,
  table: DrawnTable,
  byline: Byline,
  more: readonly string[] = [],
): MapPrintout {
  const { unit, scale } = view.battlefield.rules;
  const { sheet, markup, entries, contourInterval, description } = table;
  const isTurned = sheet.width >= sheet.height;
  const across = Math.max(NARROWEST, sheet.width + 2 * BORDER);
  const sourceTop = HEADING_HEIGHT + sheet.height + 2 * BORDER + 2;
  const source = drawSource(view.battlefield.source, across, 12.5 * KEY_SCALE);
  const foot = sourceTop + source.height;
  const notes = [
    `Squares are ${figure(spacingOf(sheet, unit).step)} ${unit}.`,
    `1 ${unit} stands for ${figure(scale.metresPerUnit.value)} m.`,
    contourInterval !== undefined && `Contours every ${figure(contourInterval)} m.`,
    ...more,
  ].filter(isPresent);
  const legend = drawLegend(entries, isTurned ? KEY_WIDTH : across / KEY_SCALE);
  const key = [
    legend.markup,
    notes.map((note, line) =>
      text([0, legend.height + NOTE_HEIGHT * (line + 1)], { 'font-size': 12.5 }, note),
    ),
  ];
  const keyAt: Point = isTurned ? [across + GAP, HEADING_HEIGHT - 8] : [0, foot + GAP];
  const keyFoot = keyAt[1] + KEY_SCALE * (legend.height + NOTE_HEIGHT * notes.length + 6);
  const width = Math.ceil((isTurned ? keyAt[0] + KEY_SCALE * KEY_WIDTH : across) + 2 * MARGIN);
  const height = Math.ceil(Math.max(foot, keyFoot) + 2 * MARGIN);
  const svg = mapFile(
    view,
    { ...byline, description, width, height },
    group(
      { transform: transformTo([MARGIN, MARGIN]) },
      drawHeading(view, across, byline),
      group({ transform: transformTo([(across - sheet.width) / 2, HEADING_HEIGHT + BORDER]) }, markup),
      group({ transform: transformTo([0, sourceTop]) }, source.markup),
      group({ transform: transformTo(keyAt, 0, KEY_SCALE) }, key),
    ),
  );
  // Quotation marks in text are escaped, so these can only be attributes.
  const white = svg.replace(/="(#[\da-f]{6})"/g, (_, ink: string) => `="${ON_PAPER[ink] ?? ink}"`);
  return { kind: 'map', title: byline.whose, svg: white, isTurned };
}
