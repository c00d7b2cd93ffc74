// The top of the sheet: what it shows, whose it is, and which way is north.
import { clamp } from '../../geometry/numbers.js';
import { nameConditions } from '../../model/conditions.js';
import { sideName, type View } from '../../model/view.js';
import { figure } from '../../base/words.js';
import { INK, styleOf } from '../inks.js';
import { fitText, SERIF, textWidth } from '../lettering.js';
import { circle, group, type Markup, path, stroke, transformTo, text } from '../svg.js';
import { captionTurn } from '../../model/victory.js';

export const HEADING_HEIGHT = 84;

export function describeViewer(view: View): string {
  if (view.role === 'umpire') return 'Umpire’s map';
  return `${sideName(view, view.side)} map`;
}

export function describeTurn(view: View): string {
  const { turn, ending } = view;
  return `${turn === 0 ? 'Before' : 'After'} turn ${captionTurn(turn || 1, view)}${ending ? ', game over' : ''}`;
}

export function describeTable({ battlefield: { rules, table }, conditions }: View): string {
  return `${figure(table.width)} × ${figure(table.depth)} ${rules.unit}, ${rules.name}${conditions ? `. ${nameConditions(conditions)}` : ''}`;
}

export interface Byline {
  readonly whose: string;
  readonly when: string;
}

export function drawHeading(view: View, width: number, { whose: owner, when }: Byline): Markup {
  const bearing = view.battlefield.source?.bearing;
  const right = width - (bearing ? 146 : 72);
  const whose = fitText(owner.toUpperCase(), 20, width * 0.28);
  const room = right - Math.max(textWidth(whose, 22), 240) - 30;
  const title = view.name.toUpperCase();
  const size = clamp(room / textWidth(title, 1.15), 18, 36);
  const ink = view.role === 'side' ? styleOf(view.sides, view.side).ink : INK.black;
  const byline = { y: 64, 'font-size': 16, 'font-style': 'italic', fill: INK.grey };
  return group(
    { 'data-layer': 'heading', 'font-family': SERIF },
    text(
      [0, 38],
      { 'font-size': size, 'font-weight': 'bold', 'letter-spacing': size / 14 },
      fitText(title, size * 1.14, room),
    ),
    text([0, 0], byline, fitText(describeTable(view), 16, room)),
    group(
      { 'text-anchor': 'end' },
      text([right, 38], { 'font-size': 20, 'font-weight': 'bold', 'letter-spacing': 1.2, fill: ink }, whose),
      text([right, 0], { ...byline, fill: INK.black }, when),
    ),
    group({ transform: transformTo([width - 24, 48]) }, drawNorthArrow()),
    bearing ? group({ transform: transformTo([width - 92, 42]) }, drawTrueNorth(bearing)) : undefined,
  );
}

/** A star, as on a survey sheet whose grid has a north of its own. */
function drawTrueNorth(bearing: number): Markup {
  return group(
    { 'data-layer': 'true-north', transform: transformTo([0, 0], -bearing) },
    circle([0, 0], 16, { fill: 'none', stroke: INK.black, 'stroke-width': 0.7 }),
    stroke('M0 20V-20', INK.black, 1.4),
    path('M0-35 2.1-28.9 8.6-28.8 3.4-24.9 5.3-18.7 0-22.4-5.3-18.7-3.4-24.9-8.6-28.8-2.1-28.9z'),
  );
}

function drawNorthArrow(): Markup {
  return group(
    { 'data-layer': 'north' },
    circle([0, 2], 16, { fill: 'none', stroke: INK.black, 'stroke-width': 0.7 }),
    path('M0-24 8 20 0 13-8 20z', { fill: INK.margin, stroke: INK.black }),
    path('M0-24 8 20 0 13z', { fill: INK.black }),
    text([0, -28], { 'font-size': 15, 'font-weight': 'bold', 'text-anchor': 'middle' }, 'N'),
  );
}
