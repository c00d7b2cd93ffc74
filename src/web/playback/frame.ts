// Where everything is at one moment of a timeline.
import type { SideStyle } from '../../drawing/inks.js';
import { bearing, compass, turnBetween } from '../../geometry/compass.js';
import { clamp, least } from '../../geometry/numbers.js';
import { distanceToSegments, pathLength, segmentsOf, splitPath } from '../../geometry/path.js';
import { distance, dot, minus, type Point } from '../../geometry/point.js';
import type { Token } from '../board/tokens.js';
import type { Act, Actor, Leg, Span } from './script.js';

/** From 0 before a span to 1 after it. */
export function progress({ start, end }: Span, time: number): number {
  return time >= end ? 1 : clamp((time - start) / (end - start), 0, 1);
}

/** How far through a part of an effect's life it is. */
export const during = (share: number, start: number, end: number): number => progress({ start, end }, share);
export const isLive = (share: number): boolean => share > 0 && share < 1;

/** Starts gently, and ends gently. */
export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

function interpolateFacing(from: number, to: number, share: number): number {
  return share >= 1 ? to : compass(from + turnBetween(from, to) * easeInOut(share));
}

/** The share of a leg over which a corner is taken, and of its time in which a unit turns at each end. */
const CORNER = 0.09;
const TURNING = 0.28;

function along({ track }: Leg, share: number): Point[] {
  const [first, ...rest] = track;
  if (!first || share >= 1) return [...track];
  return splitPath(first, rest, pathLength(track) * Math.max(0, share)).behind;
}

function poseOn(leg: Leg, time: number, otherwise: Point): Pick<Token, 'at' | 'facing'> {
  const share = progress(leg, time);
  const pointAt = (offset: number): Point => along(leg, share + offset).at(-1) ?? otherwise;
  const [from, to] = leg.facings;
  if (leg.inReverse || leg.track.length < 2)
    return { at: pointAt(0), facing: interpolateFacing(from, to, share) };
  const heading = interpolateFacing(from, bearing(pointAt(-CORNER), pointAt(CORNER)), share / TURNING);
  return {
    at: pointAt(0),
    facing: interpolateFacing(heading, to, progress({ start: 1 - TURNING, end: 1 }, share)),
  };
}

/** When an actor that moves comes nearest to a place. */
export function timeNearest({ legs }: Actor, place: Point): number | undefined {
  const passes = legs.flatMap(({ track, start, end }) => {
    const length = pathLength(track);
    let behind = 0;
    return segmentsOf(length > 0 ? track : []).map(([from, to]) => {
      const step = distance(from, to);
      const reach = step > 0 ? clamp(dot(minus(place, from), minus(to, from)) / step, 0, step) : 0;
      const time = start + ((end - start) * (behind + reach)) / length;
      behind += step;
      return { time, gap: distanceToSegments(place, [[from, to]]) };
    });
  });
  return least(passes, ({ gap }) => gap)?.time;
}

export function tokenAt({ token, legs, fades, changes }: Actor, time: number): Token {
  const leg = legs.findLast(({ start }) => start <= time);
  return {
    ...token,
    ...(leg && poseOn(leg, time, token.at)),
    states: changes.findLast(({ start }) => start <= time)?.states ?? token.states,
    opacity: fades.reduce((opacity, fade) => {
      const share = progress(fade, time);
      return share === 1 ? fade.opacity : opacity + (fade.opacity - opacity) * share;
    }, token.opacity ?? 1),
  };
}

/** Those that cannot be seen at this moment are left out. */
export function tokensAt({ actors }: { readonly actors: readonly Actor[] }, time: number): Token[] {
  return actors.map((actor) => tokenAt(actor, time)).filter(({ opacity }) => opacity !== 0);
}

/** The ground that has been covered so far. */
export function trailsAt(
  { actors }: { readonly actors: readonly Actor[] },
  time: number,
): { points: Point[]; style: SideStyle }[] {
  return actors.flatMap(({ legs, token: { style } }) =>
    legs
      .filter(({ start, track }) => start < time && track.length > 1)
      .map((leg) => ({ points: along(leg, progress(leg, time)), style })),
  );
}

export function actAt({ acts }: { readonly acts: readonly Act[] }, time: number): Act | undefined {
  return acts.findLast(({ start }) => start <= time) ?? acts[0];
}
