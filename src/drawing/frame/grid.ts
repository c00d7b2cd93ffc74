// The grid and its border. Players write orders by reading [x, y] off it, so every line is numbered at both ends.
import { tidy } from '../../geometry/numbers.js';
import type { Point } from '../../geometry/point.js';
import { columnName, type GridSpacing, rowName } from '../../model/grid-squares.js';
import type { LengthUnit } from '../../model/lengths.js';
import { INK } from '../inks.js';
import { SERIF } from '../lettering.js';
import type { Sheet } from '../sheet.js';
import { type Content, element, group, type Markup, openPath, stroke, text } from '../svg.js';

/** How far the border reaches beyond the table on each side, in pixels. */
export const BORDER = 60;

/** In pixels. What is left of a square at the table's edge has no name unless it is wider. */
export const NARROWEST_NAMED = 30;

const SQUARE_NAMES_OUT = 44;

/** Lines over the table, with a small cross in each square to halve the guessing. */
export function drawGridLines({ width, height, scale }: Sheet, { step }: GridSpacing): Markup {
  const square = step * scale;
  const [xs, ys] = [multiples(square, width), multiples(square, height)];
  const lines = [
    ...xs.map((x) =>
      openPath([
        [x, 0],
        [x, height],
      ]),
    ),
    ...ys.map((y) =>
      openPath([
        [0, y],
        [width, y],
      ]),
    ),
  ];
  const crosses = xs.flatMap((x) =>
    ys.map((y) => `${openPath([[x + square / 2, y + square / 2]])}m-3 0h6m-3-3v6`),
  );
  return group(
    { 'data-layer': 'grid' },
    stroke(lines.join(''), INK.grid, 0.7, { opacity: 0.42 }),
    stroke(crosses.join(''), INK.grid, 0.7, { opacity: 0.42 }),
  );
}

export function drawBorder(sheet: Sheet, spacing: GridSpacing, unit: LengthUnit): Markup {
  const { width, height } = sheet;
  const rule = (out: number, weight: number): Markup =>
    element('rect', {
      x: -out,
      y: -out,
      width: width + 2 * out,
      height: height + 2 * out,
      fill: 'none',
      stroke: INK.black,
      'stroke-width': weight,
    });
  const axis = { 'font-size': 11, 'font-style': 'italic', fill: INK.grey };
  return group(
    { 'data-layer': 'border', 'text-anchor': 'middle', 'stroke-linejoin': 'miter', 'stroke-linecap': 'butt' },
    rule(0, 1.2),
    rule(BORDER - 4, 0.6),
    rule(BORDER, 2),
    drawEdge(sheet, spacing, 'x', (along, out) => [along, -out]),
    drawEdge(sheet, spacing, 'x', (along, out) => [along, height + out]),
    drawEdge(sheet, spacing, 'y', (along, out) => [-out, along]),
    drawEdge(sheet, spacing, 'y', (along, out) => [width + out, along]),
    text([-34, -38], axis, 'x, y'),
    text([-34, -25], axis, unit),
  );
}

function drawEdge(
  sheet: Sheet,
  { step, parts }: GridSpacing,
  axis: 'x' | 'y',
  pointAt: (along: number, out: number) => Point,
): Content {
  const length = axis === 'x' ? sheet.width : sheet.height;
  const square = step * sheet.scale;
  const ticks = multiples(square / parts, length).map((along, index) => {
    const reach = index % parts === 0 ? 10 : (index * 2) % parts === 0 ? 7 : 4;
    return openPath([pointAt(along, 0), pointAt(along, reach)]);
  });
  const centre = ([x, y]: Point): Point => [x, y + 4.6];
  const lines = multiples(square, length);
  const numbers = lines.map((along, index) =>
    text(centre(pointAt(along, axis === 'x' ? 20 : 28)), {}, String(tidy(index * step))),
  );
  const names = lines.map((along, index) => {
    const span = Math.min(square, length - along);
    const name = axis === 'x' ? columnName(index) : rowName(index);
    return span > NARROWEST_NAMED && text(centre(pointAt(along + span / 2, SQUARE_NAMES_OUT)), {}, name);
  });
  return [
    stroke(ticks.join(''), INK.black, 0.9),
    group({ 'font-size': 13, 'font-weight': 'bold', fill: INK.black }, numbers),
    group({ 'font-size': 14, 'font-family': SERIF, 'font-style': 'italic', fill: INK.contour }, names),
  ];
}

function multiples(step: number, upTo: number): number[] {
  return Array.from({ length: Math.floor(tidy(upTo / step)) + 1 }, (_, index) => index * step);
}
