// A playback's shots, bursts and brew-ups, each as it is at one moment.
import { bearing, direction } from '../../../geometry/compass.js';
import { between, plus, type Point } from '../../../geometry/point.js';
import { FLIGHT, SHOT_LENGTH } from '../../playback/fighting.js';
import { during, isLive, progress } from '../../playback/frame.js';
import type { Effect, EffectOf } from '../../playback/script.js';
import { blend, shade } from '../colour.js';
import type { Site } from '../land/site.js';
import type { Spot } from '../mesher.js';
import { spread } from '../models/kit.js';
import { FLAME, GLARE, GOLDEN_ANGLE, SOOT } from './effects.js';
import type { Puff } from './puffs.js';

/** In model metres: how far out a shot from an unseen enemy is first drawn, whatever its range. */
const UNSEEN_REACH = 30;
const SALVO = 7;

/** `scale` is how many times life size the models are. */
export function puffsOfEffect(effect: Effect, time: number, site: Site, scale: number): Puff[] {
  const share = progress(effect, time);
  const at = plus([0, 0], effect.at, site.metresPerUnit);
  if (!isLive(share)) return [];
  switch (effect.kind) {
    case 'shot':
      return shoot(effect, at, share, site, scale);
    case 'wreck':
      return effect.burns
        ? blast(site.relief.spotAt(at, 2 * scale), 6.5 * scale, share)
        : dust(at, 4 * scale, share, site);
    case 'shells':
      return spread(effect.isSeen ? SALVO : 0, 0, 1).flatMap((order, index) => {
        const reach = Math.max(effect.radius * site.metresPerUnit, 8 * scale) * 0.8 * Math.sqrt(order);
        const place = plus(at, direction(index * GOLDEN_ANGLE), reach);
        const size = (site.isTrue ? 7 : 4.5) * scale;
        return [
          ...dust(place, size * 1.2, during(share, order * 0.38 + 0.03, order * 0.38 + 0.62), site),
          ...blast(
            site.relief.spotAt(place, size / 3),
            size,
            during(share, order * 0.38, order * 0.38 + 0.3),
          ),
        ];
      });
    case 'sighting':
      return [
        {
          picture: 'ring',
          at: site.relief.spotAt(at, 1.4 * scale),
          radius: (9 - 4.5 * during(share, 0, 0.5)) * scale,
          colour: GLARE,
          opacity: Math.sin(share * Math.PI) * 0.8,
        },
      ];
    default:
      return [];
  }
}

function shoot(
  { from: source, impact, isBurst, start }: EffectOf<'shot'>,
  target: Point,
  share: number,
  site: Site,
  scale: number,
): Puff[] {
  const isSeen = typeof source !== 'number';
  const firer = isSeen
    ? plus([0, 0], source, site.metresPerUnit)
    : plus(target, direction(source), UNSEEN_REACH * scale);
  const heading = bearing(firer, target);
  const hand = Math.round(start) % 2 === 0 ? 1 : -1;
  const struck =
    impact === 'miss'
      ? plus(target, direction(heading + hand * 42), 8 * scale)
      : plus(target, direction(heading), -2 * scale);
  const muzzle = plus(firer, direction(heading), (isBurst ? 2 : 5) * scale);
  const from = site.relief.spotAt(muzzle, (isBurst ? 1.3 : 2) * scale);
  const to = site.relief.spotAt(struck, impact === 'miss' ? 0 : 1.7 * scale);
  const along = (flown: number): Spot => {
    const [x, z] = between(muzzle, struck, flown);
    return [x, Math.max(from[1] + (to[1] - from[1]) * flown, site.relief.heightAt([x, z])), z];
  };
  const arrival = FLIGHT / SHOT_LENGTH;
  const since = during(share, arrival, 1);
  const tracers = spread(isBurst ? 3 : 1, 0, 0.14).flatMap((delay): Puff[] => {
    const flown = during(share, delay, arrival + delay);
    const streak = {
      picture: 'glow',
      at: along(flown),
      tail: along(Math.max(0, flown - (isBurst ? 0.12 : 0.35))),
      opacity: 1,
      shines: true,
    } as const;
    const radius = (isBurst ? 0.5 : 0.9) * scale;
    return isLive(flown)
      ? [
          { ...streak, radius, colour: shade(FLAME, 1.6) },
          { ...streak, radius: radius / 2, colour: shade(GLARE, 1.6) },
        ]
      : [];
  });
  const sparks = spread(impact === 'ricochet' && isLive(since) ? 4 : 0, -50, 50).map((turn, index): Puff => {
    const out = (flown: number): Spot =>
      site.relief.spotAt(
        plus(struck, direction(heading + hand * 70 + turn), flown * (14 - 3 * index) * scale),
        (1.7 + flown * 7) * scale,
      );
    return {
      picture: 'glow',
      at: out(Math.sqrt(since)),
      tail: out(since * since),
      radius: 0.4 * scale,
      colour: shade(GLARE, 1.6),
      opacity: 1 - since,
      shines: true,
    };
  });
  return [
    ...(isSeen ? blast(from, (isBurst ? 0.8 : 2) * scale, during(share, 0, 0.4), false) : []),
    ...(isSeen && !isBurst ? dust(muzzle, 2.2 * scale, during(share, 0.05, 1), site) : []),
    ...tracers,
    ...sparks,
    ...(impact === 'miss'
      ? dust(struck, (isBurst ? 1.5 : 3) * scale, since, site)
      : blast(to, (isBurst || impact === 'ricochet' ? 1.4 : 3.4) * scale, since)),
  ];
}

function blast([x, y, z]: Spot, radius: number, share: number, smokes = true): Puff[] {
  if (!isLive(share)) return [];
  const grown = radius * (0.45 + 0.75 * Math.sqrt(share));
  const heat = 1 - during(share, 0.2, 0.75);
  const balls = spread(5, 0, 1).map((order, index): Puff => {
    const [east, south] = plus([x, z], direction(index * GOLDEN_ANGLE), grown * 0.45 * order);
    return {
      picture: 'billow',
      at: [east, y + grown * share * (1 - order * 0.7), south],
      radius: grown * 0.66,
      colour: blend(SOOT, shade(blend(FLAME, GLARE, order * 0.5), 1.4), smokes ? heat : 1),
      opacity: smokes ? 1 - during(share, 0.6, 1) : heat,
    };
  });
  return [
    ...balls,
    {
      picture: 'glow',
      at: [x, y + grown * 0.3, z],
      radius: grown * 1.9,
      colour: shade(GLARE, 1.3),
      opacity: heat * heat,
      shines: true,
    },
  ];
}

function dust(at: Point, radius: number, share: number, { relief, palette }: Site): Puff[] {
  return spread(isLive(share) ? 4 : 0, 0, 1).map((order, index) => ({
    picture: 'billow',
    at: relief.spotAt(
      plus(at, direction(index * GOLDEN_ANGLE), radius * 0.5 * share),
      radius * (0.3 + 1.5 * order * Math.sqrt(share)),
    ),
    radius: radius * (0.4 + 0.55 * Math.sqrt(share)),
    colour: blend(palette.earth, palette.road, share),
    opacity: 0.9 * (1 - share * share),
  }));
}
