// The whole sheet. It is drawn from a view alone, so it cannot show a seat anything that the seat does not know.
import { spacingOf } from '../model/grid-squares.js';
import type { View } from '../model/view.js';
import { count } from '../base/words.js';
import { groundOf } from '../rules/conditions/mud.js';
import { combatOf, drawCaptions, drawCombat, linesOf, marksOf } from './combat/layer.js';
import { conditionEntries, drawConditions, murkOf } from './conditions.js';
import { combatEntries } from './frame/combat-legend.js';
import { BORDER, drawBorder, drawGridLines } from './frame/grid.js';
import {
  type Byline,
  drawHeading,
  HEADING_HEIGHT,
  describeTable,
  describeTurn,
  describeViewer,
} from './frame/heading.js';
import { drawLegend, type LegendEntry, legendOf } from './frame/legend.js';
import { drawScale, SCALE_HEIGHT, SCALE_WIDTH } from './frame/scale-bar.js';
import { drawSource } from './frame/source.js';
import { INK, styleOf } from './inks.js';
import { drawPlaceNames } from './labels/place-names.js';
import { lineworkOf, type Room, Space } from './labels/space.js';
import { SANS } from './lettering.js';
import { type Sheet, sheetOf } from './sheet.js';
import { type Content, element, group, transformTo } from './svg.js';
import { drawTerrain } from './terrain/layer.js';
import { drawTextures } from './terrain/textures.js';
import { drawUnits } from './units/layer.js';
import { type Marker, markersOf } from './units/markers.js';
import { drawOverlays, drawZoneHatching, overlaysOf } from './units/overlays.js';
import { drawWorks, workEntries, worksOf } from './works.js';

const MARGIN = 28;
/** The heading and the legend need this much, however narrow the table. */
const NARROWEST = 960;

/** The table within its border, for a sheet to be laid out round. */
export interface DrawnTable {
  readonly sheet: Sheet;
  /** With the table's north-west corner at the origin. */
  readonly markup: Content;
  readonly entries: readonly LegendEntry[];
  readonly contourInterval: number | undefined;
  readonly description: string;
}

/** A standalone SVG of the table as one seat knows it. */
export function drawMap(view: View): string {
  const table = drawTable(view);
  const { sheet } = table;
  const byline = { whose: describeViewer(view), when: describeTurn(view) };
  const inner = Math.max(NARROWEST, sheet.width + 2 * BORDER);
  const legend = drawLegend(table.entries, inner - SCALE_WIDTH - 20);
  const tableTop = MARGIN + HEADING_HEIGHT + BORDER;
  const footTop = tableTop + sheet.height + BORDER + 18;
  const width = Math.ceil(inner + 2 * MARGIN);
  const sourceTop = footTop + Math.max(legend.height, SCALE_HEIGHT - 10);
  const source = drawSource(view.battlefield.source, inner, 12.5);
  const height = Math.ceil(sourceTop + source.height + MARGIN);
  return mapFile(view, { ...byline, description: table.description, width, height }, [
    group({ transform: transformTo([MARGIN, MARGIN]) }, drawHeading(view, inner, byline)),
    group({ transform: transformTo([(width - sheet.width) / 2, tableTop]) }, table.markup),
    group({ transform: transformTo([MARGIN, footTop]) }, legend.markup),
    group(
      { transform: transformTo([width - MARGIN - SCALE_WIDTH, footTop]) },
      drawScale(view.battlefield.rules, sheet, table.contourInterval),
    ),
    group({ transform: transformTo([MARGIN, sourceTop]) }, source.markup),
  ]);
}

/** `annotate` draws on the table, in whatever room is left. */
export function drawTable(view: View, annotate?: (room: Room) => Content): DrawnTable {
  const { battlefield } = view;
  const { rules } = battlefield;
  const sheet = sheetOf(battlefield);
  const spacing = spacingOf(sheet, rules.unit);
  const terrain = drawTerrain(groundOf(view));
  const murk = murkOf(view);
  const markers = markersOf(view);
  const overlays = overlaysOf(view, sheet);
  const combat = combatOf(view, sheet);
  const works = worksOf(view, sheet);

  // Marks and units take their space first. Captions come last, as they depend on which names were lettered.
  const linework = lineworkOf(sheet, [
    ...overlays.tracks,
    ...overlays.routes,
    ...terrain.edges,
    ...linesOf(combat),
  ]);
  const room = { space: new Space(sheet), linework };
  for (const mark of marksOf(combat)) room.space.take(mark);
  const units = drawUnits(markers, sheet, room);
  const names = drawPlaceNames(battlefield, terrain, room);
  const captions = drawCaptions(combat, names.lettered, room);

  const markup = [
    // A nested viewport clips whatever overhangs the table's edge.
    element(
      'svg',
      { width: sheet.width, height: sheet.height, overflow: 'hidden' },
      terrain.markup,
      drawConditions(murk, sheet),
      drawGridLines(sheet, spacing),
      drawWorks(works),
      drawOverlays(overlays),
      drawCombat(combat),
      names.markup,
      captions,
      annotate?.(room),
    ),
    drawBorder(sheet, spacing, rules.unit),
    units,
  ];
  return {
    sheet,
    markup,
    entries: [
      ...legendOf(view, terrain, markers, overlays),
      ...workEntries(works),
      ...combatEntries(combat),
      ...conditionEntries(murk),
    ],
    contourInterval: terrain.contourInterval,
    description: description(view, markers),
  };
}

export interface MapPage extends Byline {
  readonly description: string;
  readonly width: number;
  readonly height: number;
}

export function mapFile(view: View, page: MapPage, content: Content): string {
  const { width, height } = page;
  const map = element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      role: 'img',
      fill: INK.black,
      'font-family': SANS,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    element('title', {}, `${view.name}: ${page.whose}. ${page.when}.`),
    element('desc', {}, page.description),
    drawTextures(),
    element(
      'defs',
      {},
      view.sides.map(({ id }) => drawZoneHatching(styleOf(view.sides, id))),
    ),
    element('rect', { width, height, fill: INK.margin }),
    content,
  );
  return `${map.svg}\n`;
}

function description(view: View, markers: readonly Marker[]): string {
  const contacts = markers.filter(({ isContact }) => isContact).length;
  const units = count(markers.length - contacts, 'unit');
  const shown = view.role === 'side' ? `${units} and ${count(contacts, 'contact')}` : units;
  return `A wargames table (${describeTable(view)}) with north at the top, showing ${shown}.`;
}
