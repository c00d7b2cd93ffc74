// Fire missions that have yet to land, and where last turn's fell.
import { distance, plus, type Point, samePlace } from '../../geometry/point.js';
import { eventsOf } from '../../model/events.js';
import type { SideKnowledge, SideView, UmpireView, View } from '../../model/view.js';
import { radiusOf, shellingBy } from '../../rules/combat/shelling.js';
import { figuresOfStarShell } from '../../rules/conditions/limits.js';
import { INK, opposite, type SideStyle, styleOf } from '../inks.js';
import { placeCallout } from '../labels/callouts.js';
import type { Room } from '../labels/space.js';
import { drawCaption, textWidth } from '../lettering.js';
import { onPaper, type Sheet } from '../sheet.js';
import { circle, type Content, group, type Markup, openPath, stroke, text } from '../svg.js';
import { forcesOf } from '../units/markers.js';
import { drawBurst } from './burst.js';

/** The radius of the mark at the middle of a mission or a fall, in pixels. */
export const MARK_RADIUS = 10;

const SIZE = 10.5;

interface Area {
  readonly at: Point;
  /** Zero where the seat cannot tell what was firing. */
  readonly radius: number;
  readonly style: SideStyle;
}

export interface Mission extends Area {
  readonly caption: string;
}

export interface Fall extends Area {
  readonly aimed: Point;
  /** If not, it is shown where it was aimed. */
  readonly seen: boolean;
}

export function missionsOf(view: View, sheet: Sheet): Mission[] {
  return forcesOf(view).flatMap((force) =>
    force.missions.map(({ by, at, smoke, illumination, lands }) => ({
      ...areaOf(view, sheet, force, by, at),
      ...(illumination && {
        radius: figuresOfStarShell(view.battlefield.rules, force.support, by).radius.value * sheet.scale,
      }),
      caption: `${smoke ? 'smoke' : illumination ? 'star shell' : 'lands'} turn ${lands}`,
    })),
  );
}

export function fallsOf(view: View, sheet: Sheet): Fall[] {
  // The cloud itself shows where smoke shells fell.
  const clouds = eventsOf(view.events, 'smoke').map(({ at }) => onPaper(sheet, at));
  const falls = view.role === 'umpire' ? trueFalls(view, sheet) : knownFalls(view, sheet);
  return falls.filter(({ at }) => !clouds.some((cloud) => samePlace(cloud, at)));
}

function trueFalls(view: UmpireView, sheet: Sheet): Fall[] {
  return eventsOf(view.events, 'barrage').flatMap(({ by, aimed, at }) => {
    const force = view.forces.find(({ support, platoons }) =>
      [...support, ...platoons].some(({ id }) => id === by),
    );
    return force ? { ...areaOf(view, sheet, force, by, at), aimed: onPaper(sheet, aimed), seen: true } : [];
  });
}

function knownFalls(view: SideView, sheet: Sheet): Fall[] {
  const style = opposite(styleOf(view.sides, view.side));
  return [
    ...eventsOf(view.events, 'mission-over')
      .filter(({ fired }) => fired)
      .map(({ by, aimed, fell }) => ({
        ...areaOf(view, sheet, view, by, fell ?? aimed),
        aimed: onPaper(sheet, aimed),
        seen: fell !== null,
      })),
    ...eventsOf(view.events, 'shellfire')
      .map(({ at }) => onPaper(sheet, at))
      .map((at) => ({ at, aimed: at, radius: 0, style, seen: true })),
  ];
}

function areaOf(view: View, sheet: Sheet, { side, support }: SideKnowledge, by: string, at: Point): Area {
  const { rules } = view.battlefield;
  const radius = radiusOf(rules, shellingBy(rules, support, by)) * sheet.scale;
  return { at: onPaper(sheet, at), radius, style: styleOf(view.sides, side) };
}

/** Cross-hairs in the circle that it will beat if it lands true. */
export function drawMission({ at, radius, style }: Area): Content {
  const hairs = `${openPath([at])}m-${MARK_RADIUS} 0h${2 * MARK_RADIUS}${openPath([at])}m0-${MARK_RADIUS}v${2 * MARK_RADIUS}`;
  return [
    circle(at, radius, { fill: 'none', stroke: style.ink, 'stroke-width': 1.2, 'stroke-dasharray': '4 4' }),
    stroke(hairs, INK.margin, 3.6, { opacity: 0.8 }),
    stroke(hairs, style.ink, 1.4),
    circle(at, MARK_RADIUS / 2, { fill: 'none', stroke: style.ink, 'stroke-width': 1.4 }),
  ];
}

/** Takes the space that it uses. */
export function drawMissionCaption({ at, caption, style }: Mission, room: Room): Content {
  const subject = { at, radius: MARK_RADIUS, facing: 0 };
  const { box, leader } = placeCallout(room, subject, textWidth(caption, SIZE) + 4, SIZE + 2);
  return [
    distance(...leader) > 12 && stroke(openPath(leader), style.ink, 0.8),
    drawCaption(box, caption, SIZE, style.ink),
  ];
}

export function drawFall({ at, aimed, radius, seen, style }: Fall): Markup {
  const scorch = { fill: INK.flame, 'fill-opacity': 0.22, stroke: INK.flame };
  const hasStrayed = distance(at, aimed) > MARK_RADIUS * 1.5;
  return group(
    { 'data-fall': seen ? 'seen' : 'unseen' },
    seen && radius > 0 && circle(at, radius, scorch),
    hasStrayed && [
      stroke(openPath([aimed, at]), style.ink, 0.8, { 'stroke-dasharray': '1 3' }),
      stroke(`${openPath([aimed])}m-4 0h8m-4-4v8`, style.ink, 1.2),
    ],
    group({ opacity: seen ? undefined : 0.5 }, drawBurst(at, MARK_RADIUS * 1.25, 10, style)),
    !seen && text(plus(at, [0, 4]), { 'font-size': 11, 'font-weight': 'bold', 'text-anchor': 'middle' }, '?'),
  );
}
