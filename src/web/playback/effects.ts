// Tracers, bursts and smoke, each drawn for one moment of its life.
import { range } from 'es-toolkit';
import { drawBurst } from '../../drawing/combat/burst.js';
import { INK } from '../../drawing/inks.js';
import { onPaper, type Sheet } from '../../drawing/sheet.js';
import {
  circle,
  closedPath,
  type Content,
  group,
  openPath,
  path,
  transformTo,
  stroke,
  text,
} from '../../drawing/svg.js';
import { drawCloud } from '../../drawing/units/overlays.js';
import { bearing, direction } from '../../geometry/compass.js';
import { clamp } from '../../geometry/numbers.js';
import { between, distance, plus, type Point } from '../../geometry/point.js';
import { FLIGHT, SHOT_LENGTH } from './fighting.js';
import { during, easeInOut, isLive, progress } from './frame.js';
import type { Effect, EffectOf } from './script.js';

const GLARE = '#fff6cf';
const EMBER = '#d9480f';
const DUST = '#9a8460';
const SOOT = '#35302b';
/** In pixels, whatever the range, which the seat does not know. */
const UNSEEN_REACH = 62;
const TRACER = 46;
/** Successive steps of this angle never line up, which scatters things without a die. */
const GOLDEN_ANGLE = 137.5;

const easeOut = (share: number): number => 1 - (1 - share) ** 3;

export function drawEffect(effect: Effect, time: number, sheet: Sheet): Content {
  const share = progress(effect, time);
  const at = onPaper(sheet, effect.at);
  if (effect.kind === 'smoke') return drawSmoke(at, effect.radius * sheet.scale, share, effect.isClearing);
  if (!isLive(share)) return undefined;
  // Effects stay legible when the whole table is on a phone.
  const size = Math.max(0.9, sheet.grain);
  switch (effect.kind) {
    case 'sighting':
      return drawSighting(effect, effect.from && onPaper(sheet, effect.from), at, share, size);
    case 'shot':
      return drawShot(effect, sheet, share, size);
    case 'shells':
      return drawShells(at, Math.max(effect.radius * sheet.scale, 24 * size), effect.isSeen, share, size);
    case 'wreck':
      return drawWreck(at, effect.burns, share, size);
    case 'word':
      return text(
        plus(at, [0, -1], 15 * size + 9 * easeOut(share)),
        {
          class: 'playback-word',
          fill: effect.style.ink,
          opacity: Math.min(during(share, 0, 0.12), 1 - during(share, 0.8, 1)),
        },
        effect.text,
      );
  }
}

function drawRing(at: Point, radius: number, ink: string, width: number, opacity: number): Content {
  return circle(at, radius, { fill: 'none', stroke: ink, 'stroke-width': width, opacity });
}

function drawSighting(
  { style }: EffectOf<'sighting'>,
  from: Point | null,
  at: Point,
  share: number,
  size: number,
): Content {
  const line = from ? openPath([from, between(from, at, easeOut(during(share, 0, 0.3)))]) : '';
  const closing = during(share, 0.15, 0.6);
  const radius = (34 - 19 * easeOut(closing)) * size;
  return group(
    { opacity: 1 - during(share, 0.6, 1) },
    stroke(line, INK.gold, 5, { opacity: 0.55 }),
    stroke(line, style.ink, 1.1, { 'stroke-dasharray': '7 4' }),
    drawRing(at, radius, INK.gold, 5, closing * 0.8),
    drawRing(at, radius, style.ink, 1.3, closing),
  );
}

function drawShot(
  { from: source, at, impact, isBurst, style, start }: EffectOf<'shot'>,
  sheet: Sheet,
  share: number,
  size: number,
): Content {
  const target = onPaper(sheet, at);
  const isSeen = typeof source !== 'number';
  const firer = isSeen ? onPaper(sheet, source) : plus(target, direction(source), UNSEEN_REACH * size);
  const heading = bearing(firer, target);
  const hand = Math.round(start) % 2 === 0 ? 1 : -1;
  const from = plus(firer, direction(heading), Math.min(11 * size, distance(firer, target) / 3));
  const to =
    impact === 'miss'
      ? plus(target, direction(heading + hand * 42), 24 * size)
      : plus(target, direction(heading), -4 * size);
  const arrival = FLIGHT / SHOT_LENGTH;
  const since = during(share, arrival, 1);
  const flash = during(share, 0, 0.22);
  const tracers = range(isBurst ? 3 : 1).map((round) => {
    const flown = during(share, round * 0.07, arrival + round * 0.07);
    const tail = Math.max(0, flown - (isBurst ? TRACER / 4 : TRACER) / Math.max(1, distance(from, to)));
    const d = isLive(flown) ? openPath([between(from, to, tail), between(from, to, flown)]) : '';
    return [stroke(d, EMBER, isBurst ? 2.6 : 4.2), stroke(d, GLARE, isBurst ? 1 : 1.8)];
  });
  return [
    isSeen
      ? stroke(openPath([from, between(from, to, during(share, 0, arrival))]), style.ink, 1.2, {
          opacity: 0.7 * (1 - since),
        })
      : drawUnseenArrow(
          target,
          heading,
          style.ink,
          Math.min(during(share, 0, 0.1), 1 - during(share, 0.8, 1)),
          size,
        ),
    isSeen &&
      isLive(flash) &&
      group(
        { opacity: 1 - flash * flash },
        drawBurst(from, (isBurst ? 4 : 6 + 4 * flash) * size, 5, { ...style, ink: EMBER }),
      ),
    tracers,
    isLive(since) && impact === 'miss' && drawDust(to, 7 * size, since),
    isLive(since) && impact === 'ricochet' && drawRicochet(to, heading + hand * 118, since, size),
    isLive(since) &&
      (impact === 'hit' || impact === 'pierced') &&
      drawBlast(to, (isBurst ? 7 : impact === 'hit' ? 11 : 14) * size, since),
  ];
}

/** A fan as wide as the bearing is vague, with a question mark in it. */
function drawUnseenArrow(
  target: Point,
  heading: number,
  ink: string,
  opacity: number,
  size: number,
): Content {
  const out = (turn: number, reach: number): Point =>
    plus(target, direction(heading + 180 + turn), reach * size);
  const fan = [out(0, 12), ...[-22.5, -11, 0, 11, 22.5].map((turn) => out(turn, UNSEEN_REACH))];
  return group(
    { opacity },
    path(closedPath(fan), { fill: ink, 'fill-opacity': 0.2, stroke: ink, 'stroke-dasharray': '3 3' }),
    text(plus(out(0, UNSEEN_REACH - 13), [0, 5]), { class: 'playback-word', fill: ink }, '?'),
  );
}

function drawDust(at: Point, radius: number, share: number): Content {
  const grown = easeOut(share);
  return group(
    { fill: DUST, opacity: 0.75 * (1 - share) },
    range(4).map((puff) =>
      circle(plus(at, direction(puff * GOLDEN_ANGLE), radius * 0.6 * grown), radius * (0.3 + 0.45 * grown)),
    ),
  );
}

function drawRicochet(at: Point, heading: number, share: number, size: number): Content {
  const spark = (turn: number, reach: number): string =>
    openPath(
      [share * share, easeOut(share)].map((out) => plus(at, direction(heading + turn), out * reach * size)),
    );
  const sparks = spark(0, 52) + spark(38, 17) + spark(-44, 14) + spark(95, 11);
  return group(
    { opacity: 1 - share * share },
    drawRing(at, (3 + 7 * easeOut(share)) * size, INK.black, 1.2, 1 - share),
    stroke(sparks, EMBER, 2.6),
    stroke(sparks, GLARE, 1),
  );
}

function drawBlast(at: Point, radius: number, share: number): Content {
  const grown = radius * (0.35 + 0.65 * easeOut(during(share, 0, 0.4)));
  const style = { ink: EMBER, fill: INK.flame, detail: GLARE, corner: 0, slant: 0 };
  return [
    drawRing(at, radius * 1.8 * easeOut(share), EMBER, 1.5, 0.7 * (1 - share)),
    group(
      { opacity: 1 - during(share, 0.4, 0.85) },
      drawBurst(at, grown, 8, style),
      circle(at, grown * 0.38, { fill: GLARE }),
    ),
  ];
}

const SALVO = 7;

function drawShells(at: Point, radius: number, isSeen: boolean, share: number, size: number): Content {
  const strength = Math.min(during(share, 0, 0.15), 1 - during(share, 0.75, 1));
  if (!isSeen) {
    return group(
      { opacity: strength },
      circle(at, radius, { fill: 'none', stroke: EMBER, 'stroke-width': 1.5, 'stroke-dasharray': '4 4' }),
      text(plus(at, [0, 5]), { class: 'playback-word', fill: INK.black }, 'Fall not seen'),
    );
  }
  const bursts = range(SALVO).map((index) => {
    const spot = plus(at, direction(index * GOLDEN_ANGLE), radius * 0.8 * Math.sqrt(index / (SALVO - 1)));
    const first = (index * 0.45) / SALVO;
    const [flame, earth] = [during(share, first, first + 0.36), during(share, first + 0.08, first + 0.6)];
    const reach = clamp(radius * 0.38, 9 * size, 20 * size);
    return [
      isLive(earth) && drawDust(spot, reach * 1.2, earth),
      isLive(flame) && drawBlast(spot, reach, flame),
    ];
  });
  return [circle(at, radius, { fill: INK.flame, opacity: 0.22 * strength }), bursts];
}

function drawWreck(at: Point, burns: boolean, share: number, size: number): Content {
  if (!burns) return drawDust(at, 14 * size, share);
  const plume = range(5).map((puff) => {
    const risen = during(share, 0.08 + puff * 0.08, 0.66 + puff * 0.08);
    const spot = plus(at, direction(28 + puff * 9), 34 * size * easeOut(risen));
    return isLive(risen) && circle(spot, (4 + 8 * risen) * size, { fill: SOOT, opacity: 0.6 * (1 - risen) });
  });
  const flame = during(share, 0, 0.55);
  return [plume, isLive(flame) && drawBlast(at, 21 * size, flame)];
}

function drawSmoke(at: Point, radius: number, share: number, isClearing: boolean): Content {
  const opacity = isClearing ? 1 - share : easeInOut(during(share, 0, 0.5));
  const transform = transformTo(at, 0, isClearing ? 1 : 0.15 + 0.85 * easeOut(share));
  return opacity > 0 && group({ opacity, transform }, drawCloud({ at: [0, 0], radius, caption: '' }));
}
