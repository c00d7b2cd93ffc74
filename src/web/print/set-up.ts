// For whoever lays out the table: a map with each piece numbered, and where to measure to.
import { INK } from '../../drawing/inks.js';
import { boxAround, type Room } from '../../drawing/labels/space.js';
import { onPaper, sheetOf } from '../../drawing/sheet.js';
import { circle, type Content, group, text } from '../../drawing/svg.js';
import { least, sum } from '../../geometry/numbers.js';
import { pathLength } from '../../geometry/path.js';
import { between, boundsOf, type Point } from '../../geometry/point.js';
import { contains, signedArea } from '../../geometry/polygon.js';
import { groupBy } from '../../base/collections.js';
import { unitName } from '../../model/lengths.js';
import { terrainKindOf } from '../../model/rule-set/rule-set.js';
import { type Battlefield, type Feature, widthOf } from '../../model/scenario.js';
import { middleOfWork } from '../../model/works.js';
import { count, figure } from '../../base/words.js';
import { tapeFigure, tapeText } from '../../report/tape.js';
import { formatName, inWords } from '../rule-sets/wording.js';
import { cutIntoLayers, drawLayers, listLayers } from './layers.js';
import { drawBareMap } from './maps.js';
import { describePlace, describeSize, nameSquare } from './measures.js';
import type { Block, Printout, Setting } from './printout.js';
import { captionWorth, objectivesKnownTo } from '../../model/victory.js';
import { pointAlong } from '../../drawing/combat/lines.js';

const TAG_RADIUS = 13;
/** More numbers than the first would bury the map, so then only the second are given. */
const [MOST_NUMBERS, CHIEF_PIECES] = [90, 36];

export function layOutSetUp(known: Setting): Printout[] {
  // It may be printed from one side's view, and both will read it.
  const setting = { ...known, objectives: objectivesKnownTo(known.objectives) };
  const { name, battlefield, objectives, openFields = [] } = setting;
  const { rules, table } = battlefield;
  const all = sortForLaying(battlefield);
  const pieces = all.length > MOST_NUMBERS ? pickChief(battlefield, all) : all;
  const layers = cutIntoLayers(battlefield);
  const map = drawBareMap(setting, {
    whose: 'Set-up map',
    when: 'For both sides',
    annotate: (room) => pieces.map((piece, index) => drawTag(battlefield, piece, index + 1, room)),
  });
  const howTo = `Measurements are in ${unitName(rules.unit)} from the two nearest edges: “W 30, N 12” is 30 from the west edge and 12 from the north. Read the shapes off the map's grid. Sizes are east–west × north–south, and heights are real metres.`;
  const blocks: Block[] = [
    { notes: [howTo] },
    ...(layers ? [listLayers(battlefield, layers)] : []),
    ...(pieces.length < all.length ? [listNeeds(battlefield, all)] : []),
    {
      heading: 'Objectives',
      head: ['Name', 'Worth', 'Radius', 'Square', 'Centre'],
      rows: objectives.map((objective) => [
        formatName(objective),
        captionWorth(objective, 'point') || 'See your briefing',
        tapeText(objective.radius, rules.unit),
        nameSquare(battlefield, objective.at),
        describePlace(battlefield, objective.at),
      ]),
    },
    {
      heading: 'Terrain, in the order to lay it',
      head: ['No.', 'Piece', 'Size', 'Square', 'Where'],
      rows: pieces.map((piece, index) => [String(index + 1), ...describePiece(battlefield, piece)]),
      notes:
        pieces.length < all.length
          ? [
              `These are the chief pieces. Lay the other ${count(all.length - pieces.length, 'piece')} by the map's grid.`,
            ]
          : [],
    },
    {
      heading: 'Marked minefields',
      head: ['Square', 'Corners'],
      rows: openFields.map((field) => [
        nameSquare(battlefield, middleOfWork(field)),
        field.points.map((corner) => describePlace(battlefield, corner)).join('; '),
      ]),
    },
  ];
  const subtitle = `${name} · ${tapeText(table.width, rules.unit)} east to west by ${tapeText(table.depth, rules.unit)}`;
  const maps = layers ? [map, drawLayers(setting, layers)] : [map];
  const isBare = blocks.every(({ rows = [] }) => rows.length === 0);
  return isBare ? maps : [...maps, { kind: 'text', title: 'Setting up the table', subtitle, blocks }];
}

/** Hills go under everything, and areas under lines. Pieces of a kind stay together. */
function sortForLaying({ rules, terrain }: Battlefield): Feature[] {
  const layer = (piece: Feature): number =>
    terrainKindOf(rules, piece.kind).relief ? 0 : widthOf(rules, piece) === 0 ? 1 : 2;
  return [...groupBy(terrain, ({ kind }) => kind).values()].flat().sort((a, b) => layer(a) - layer(b));
}

function areaOf({ points, holes = [] }: Feature): number {
  return Math.abs(signedArea(points)) - sum(holes, (hole) => Math.abs(signedArea(hole)));
}

/** The largest, in the same order. Hills, and what has a name, count for more. */
function pickChief({ rules }: Battlefield, pieces: readonly Feature[]): Feature[] {
  const weigh = (piece: Feature): number => {
    const size = widthOf(rules, piece) > 0 ? pathLength(piece.points) / 5 : Math.sqrt(areaOf(piece));
    return size * (piece.name !== undefined || terrainKindOf(rules, piece.kind).relief ? 3 : 1);
  };
  const chief = new Set(pieces.toSorted((a, b) => weigh(b) - weigh(a)).slice(0, CHIEF_PIECES));
  return pieces.filter((piece) => chief.has(piece));
}

/** What to fetch from the cupboard. */
function listNeeds({ rules, table }: Battlefield, pieces: readonly Feature[]): Block {
  const tape = (length: number): string => tapeText(Number(length.toPrecision(2)), rules.unit);
  const describeAmount = (alike: readonly Feature[]): string => {
    const widths = alike.map((piece) => widthOf(rules, piece));
    const widest = Math.max(...widths);
    if (widest > 0) {
      const wide = `${widths.every((width) => width === widest) ? '' : 'up to '}${tape(widest)} wide`;
      return `${tape(sum(alike, ({ points }) => pathLength(points)))} long, ${wide}`;
    }
    const area = sum(alike, areaOf);
    const percent = Math.round((100 * area) / (table.width * table.depth));
    return `As much as a square of ${tape(Math.sqrt(area))}${percent > 0 ? `, or ${percent}% of the table` : ''}`;
  };
  return {
    heading: 'What you need',
    head: ['Kind', 'Pieces', 'In all'],
    rows: [...groupBy(pieces, ({ kind }) => kind)].map(([kind, alike]) => [
      inWords(kind),
      String(alike.length),
      describeAmount(alike),
    ]),
  };
}

function along({ points }: Feature, share: number): Point {
  return pointAlong(points, share);
}

function middleOf({ points }: Feature): Point {
  const { west, east, north, south } = boundsOf(points);
  return between([west, north], [east, south], 0.5);
}

function describePiece(battlefield: Battlefield, piece: Feature): string[] {
  const { rules } = battlefield;
  const kind = terrainKindOf(rules, piece.kind);
  const tape = (length: number): string => tapeFigure(length, rules.unit);
  const tapeAt = (share: number): string => describePlace(battlefield, along(piece, share));
  const height = kind.relief ? (piece.height ?? kind.height?.value) : piece.height;
  const depth =
    height === undefined ? '' : `, ${figure(height)} m ${kind.relief?.value === 'falls' ? 'deep' : 'high'}`;
  const what = `${inWords(piece.kind)}${piece.name === undefined ? '' : `: ${piece.name}`}`;
  if (widthOf(rules, piece) > 0) {
    const [from, to] = [0, 1].map((share) => nameSquare(battlefield, along(piece, share)));
    return [
      what,
      `${tape(pathLength(piece.points))} long${depth}`,
      from === to ? (from ?? '') : `${from ?? ''}–${to ?? ''}`,
      `From ${tapeAt(0)}${piece.points.length > 2 ? ` by ${tapeAt(0.5)}` : ''} to ${tapeAt(1)}`,
    ];
  }
  return [
    what,
    `${describeSize(battlefield, piece.points)}${depth}`,
    nameSquare(battlefield, middleOf(piece)),
    `Centre at ${describePlace(battlefield, middleOf(piece))}${piece.holes?.length ? `. It has ${count(piece.holes.length, 'gap')} inside` : ''}`,
  ];
}

/** Places on the piece for its number, the best first. */
function tagSpots({ rules }: Battlefield, piece: Feature): Point[] {
  if (widthOf(rules, piece) > 0)
    return [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map((share) => along(piece, share));
  const middle = middleOf(piece);
  const corners = piece.points.filter((_, index, { length }) => index % Math.ceil(length / 24) === 0);
  const inside = [middle, ...[0.35, 0.7].flatMap((share) => corners.map((at) => between(middle, at, share)))];
  return [...inside.filter((at) => contains(piece.points, at, piece.holes)), ...corners];
}

function drawTag(
  battlefield: Battlefield,
  piece: Feature,
  number: number,
  { space, linework }: Room,
): Content {
  const sheet = sheetOf(battlefield);
  const isLine = widthOf(battlefield.rules, piece) > 0;
  const spots = tagSpots(battlefield, piece).map((spot, rank) => {
    const at = onPaper(sheet, spot);
    return { at, rank, box: boxAround(at, 2 * TAG_RADIUS + 2) };
  });
  // On another piece's line, an area's number would be taken for that line's.
  const best = least(
    spots,
    ({ rank, box }) =>
      rank + space.overlap(box) * 4 + (isLine ? 0 : linework.overlap(box) / 2) + (space.holds(box) ? 0 : 1e4),
  );
  if (!best) return undefined;
  space.take(best.box);
  const [x, y] = best.at;
  return group(
    { 'data-piece': number },
    circle(best.at, TAG_RADIUS, { fill: INK.margin, stroke: INK.black, 'stroke-width': 1.3 }),
    text(
      [x, y + 5.6],
      { 'font-size': number > 99 ? 12 : 16, 'font-weight': 'bold', 'text-anchor': 'middle' },
      String(number),
    ),
  );
}
