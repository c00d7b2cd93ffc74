// Ground that scores: its true circle, a flag at its centre, and a caption at its rim.
import { direction } from '../../geometry/compass.js';
import { least } from '../../geometry/numbers.js';
import { type Bounds, plus, type Point } from '../../geometry/point.js';
import { captionWorth, type Objective } from '../../model/victory.js';
import type { PublicView } from '../../model/view.js';
import { INK, type SideStyle, styleOf } from '../inks.js';
import { boxBeside } from '../labels/callouts.js';
import { boxAround, type Room } from '../labels/space.js';
import { drawCaption, fitText, textWidth } from '../lettering.js';
import { onPaper, type Sheet } from '../sheet.js';
import { circle, type Content, element, group, type Markup, path, transformTo, stroke } from '../svg.js';

const SIZE = 12.5;
const WIDEST_NAME = 220;
const HEADINGS = [0, 180, 30, 330, 150, 210, 60, 300, 120, 240, 90, 270];
/** From the rim outwards, and failing that inside it. */
const GAPS = [4, 16, -22, 30];

export interface Holder {
  readonly name: string;
  readonly style: SideStyle;
}

/** An objective on the paper. */
export interface Goal extends Omit<Objective, 'heldBy'> {
  readonly holder: Holder | undefined;
}

export function goalsOf(view: PublicView, sheet: Sheet): Goal[] {
  return view.objectives.map((objective) => {
    const { id, name, at, radius, points, worth, knownTo } = objective;
    const holding = knownHolder(view, objective);
    const side = view.sides.find((each) => each.id === holding);
    const holder = side && { name: side.name, style: styleOf(view.sides, side.id) };
    return { id, name, points, worth, knownTo, holder, at: onPaper(sheet, at), radius: radius * sheet.scale };
  });
}

/** Nobody is told in between, since a change of hands would betray hidden units. */
function knownHolder({ ending, turn }: PublicView, { id, heldBy }: Objective): string | null {
  if (ending) return ending.scores.find(({ held }) => held.includes(id))?.side ?? null;
  return turn === 0 ? heldBy : null;
}

/** A secret one has a broken rim. */
export function drawGoal(goal: Goal): Markup {
  const { id, name, at, radius, holder, knownTo } = goal;
  const worth = captionWorth(goal, 'point');
  const rim = { stroke: INK.purple, 'stroke-width': 1.4, ...(knownTo && { 'stroke-dasharray': '6 4' }) };
  const held = holder ? `, held by ${holder.name}` : '';
  return group(
    { 'data-objective': id },
    element('title', {}, `${name}${worth && `: ${worth}`}${held}`),
    circle(at, radius, { fill: 'none', stroke: INK.margin, 'stroke-width': 3.4, opacity: 0.6 }),
    circle(at, radius, { fill: INK.purple, 'fill-opacity': 0.08, ...rim }),
    drawFlag(at, holder),
  );
}

/** The foot of the pole is at the point. */
export function drawFlag(at: Point, holder: Holder | undefined): Markup {
  const [pole, cloth] = ['M0 0V-22', 'M0-22H16l-4 5 4 5H0z'];
  return group(
    { transform: transformTo(at) },
    stroke(pole + cloth, INK.margin, 4, { opacity: 0.9 }),
    path(cloth, { fill: holder?.style.fill ?? INK.gold, stroke: holder?.style.ink ?? INK.purple }),
    stroke(pole, INK.black, 1.5),
    circle([0, 0], 2),
  );
}

export function flagBox({ at }: Goal): Bounds {
  return boxAround(plus(at, [7, -10]), 20, 26);
}

export function rimOf({ at, radius }: Pick<Goal, 'at' | 'radius'>): Point[] {
  return Array.from({ length: 37 }, (_, step) => plus(at, direction(step * 10), radius));
}

/** Takes the space that it uses. A name that is on the map already is not written twice. */
export function drawGoalCaption(goal: Goal, isLettered: boolean, { space, linework }: Room): Content {
  const parts = [isLettered ? '' : fitText(goal.name, SIZE, WIDEST_NAME), captionWorth(goal)];
  const words = parts.filter((part) => part !== '').join(', ');
  if (words === '') return undefined;
  const size: Point = [textWidth(words, SIZE), SIZE + 2];
  const places = GAPS.flatMap((gap, rank) =>
    HEADINGS.map((heading) => ({ rank, box: boxBeside(space, goal.at, goal.radius + gap, heading, size) })),
  );
  const best = least(
    places,
    ({ rank, box }) => rank * 120 + space.overlap(box) * 8 + linework.overlap(box) / 2,
  );
  if (!best) return undefined;
  space.take(best.box);
  return drawCaption(best.box, words, SIZE, INK.purple);
}
