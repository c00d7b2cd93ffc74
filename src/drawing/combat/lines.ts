// The lines whose crossing brings on a side's reinforcements. Only that side is shown them.
import { least } from '../../geometry/numbers.js';
import { pathLength, splitPath } from '../../geometry/path.js';
import type { Point } from '../../geometry/point.js';
import { capitalise, nameOf } from '../../base/words.js';
import { linesAwaited } from '../../model/arrival.js';
import type { View } from '../../model/view.js';
import { INK, styleOf } from '../inks.js';
import { boxBeside } from '../labels/callouts.js';
import type { Room } from '../labels/space.js';
import { drawCaption, fitText, textWidth } from '../lettering.js';
import { onPaper, type Sheet } from '../sheet.js';
import { type Content, element, group, type Markup, openPath, stroke } from '../svg.js';
import { forcesOf } from '../units/markers.js';

const SIZE = 12.5;
const WIDEST_NAME = 220;

export interface TriggerLine {
  readonly name: string;
  readonly points: readonly Point[];
  readonly ink: string;
}

/** On the table, or with a sheet, on the paper. */
export function triggerLinesOf(view: View, sheet?: Sheet): TriggerLine[] {
  return forcesOf(view).flatMap(({ side, platoons }) =>
    linesAwaited(platoons, view.turn).map((each) => ({
      name: capitalise(nameOf(each)),
      points: sheet ? each.line.map((point) => onPaper(sheet, point)) : each.line,
      ink: styleOf(view.sides, side).ink,
    })),
  );
}

export function pointAlong(points: readonly Point[], share: number): Point {
  const [start = [0, 0], ...rest] = points;
  return splitPath(start, rest, pathLength(points) * share).at;
}

export function drawTriggerLine({ name, points, ink }: TriggerLine): Markup {
  const way = openPath(points);
  return group(
    { 'data-line': name },
    element('title', {}, name),
    stroke(way, INK.margin, 4, { opacity: 0.6 }),
    stroke(way, ink, 1.8, { 'stroke-dasharray': '14 5 2 5' }),
  );
}

/** Takes the space that it uses. */
export function drawTriggerCaption({ name, points, ink }: TriggerLine, { space, linework }: Room): Content {
  const words = fitText(name, SIZE, WIDEST_NAME);
  const boxes = [0.1, 0.9, 0.3, 0.7, 0.5].flatMap((share) =>
    [90, 270, 0, 180].map((heading) =>
      boxBeside(space, pointAlong(points, share), 5, heading, [textWidth(words, SIZE), SIZE + 2]),
    ),
  );
  const box = least(boxes, (each) => space.overlap(each) * 8 + linework.overlap(each));
  if (!box) return undefined;
  space.take(box);
  return drawCaption(box, words, SIZE, ink);
}
