// Two bars from one zero: lengths on the table above, and on the real ground below.
import { range } from 'es-toolkit';
import { roundStep, tidy } from '../../geometry/numbers.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { figure } from '../../base/words.js';
import { INK } from '../inks.js';
import { SERIF } from '../lettering.js';
import type { Sheet } from '../sheet.js';
import { type Content, element, group, type Markup, text } from '../svg.js';

export const SCALE_WIDTH = 400;
export const SCALE_HEIGHT = 124;

const LONGEST_BAR = 275;

export function drawScale(
  { unit, scale }: RuleSet,
  sheet: Sheet,
  contourInterval: number | undefined,
): Markup {
  const metres = scale.metresPerUnit.value;
  const units = unit === 'in' ? 'inches' : unit;
  const notes = [
    `1 ${unit} on the table is ${figure(metres)} m.${contourInterval ? ` Contours every ${figure(contourInterval)} m.` : ''}`,
    `Positions are [x, y] in ${units}: x east, then y south.`,
  ];
  return group(
    { 'data-layer': 'scale', 'font-size': 11.5 },
    drawBar(sheet.scale, `${units} on the table`, 24, -6),
    drawBar(sheet.scale / metres, 'real metres', 36, 19),
    group(
      { 'font-family': SERIF, 'font-size': 14, 'font-style': 'italic' },
      notes.map((note, index) => text([0, 84 + index * 20], {}, note)),
    ),
  );
}

function drawBar(pixelsEach: number, caption: string, y: number, numbersBelow: number): Content {
  const step = roundStep(LONGEST_BAR / 7 / pixelsEach);
  const width = step * pixelsEach;
  const blocks = Math.floor(LONGEST_BAR / width);
  const marks = range(blocks + 1);
  return [
    marks.slice(0, -1).map((index) => {
      const fill = index % 2 ? INK.margin : INK.black;
      return element('rect', {
        x: index * width,
        y,
        width,
        height: 6,
        fill,
        stroke: INK.black,
        'stroke-width': 0.8,
      });
    }),
    marks.map((index) =>
      text([index * width, y + numbersBelow], { 'text-anchor': 'middle' }, String(tidy(index * step))),
    ),
    text([blocks * width + 18, y + numbersBelow], { fill: INK.grey }, caption),
  ];
}
