// The ground under a sight line, cut through and seen from the side. The ruling is the umpire's own.
import { lineBetween, spanInCircle } from '../../geometry/line.js';
import { EPSILON } from '../../geometry/numbers.js';
import { between, type Point } from '../../geometry/point.js';
import {
  type LineEnd,
  type LineOfSight,
  lineOfSight,
  type Scene,
} from '../../rules/sighting/line-of-sight.js';
import type { Span } from '../../geometry/span.js';
import type { Piece } from '../../terrain/pieces.js';

/** Each point is a distance along the line, and a height in metres. */
export interface Section {
  readonly length: number;
  readonly ground: readonly Point[];
  readonly screens: readonly {
    readonly sight: Piece['sight'] | 'smoke';
    readonly outline: readonly Point[];
  }[];
  readonly eye: Point;
  readonly top: Point;
  readonly ruling: LineOfSight;
}

/** Smoke blocks at any height. This is only how tall it is drawn, in metres. */
const SMOKE_HEIGHT = 12;
const HALVINGS = 14;

export function sectionOf(scene: Scene, from: LineEnd, to: LineEnd): Section | undefined {
  const line = lineBetween(from.at, to.at);
  if (line.to <= EPSILON) return undefined;
  const heightAt = (along: number): number =>
    scene.terrain.heightAt(between(from.at, to.at, along / line.to));
  const bends = scene.terrain.groundAlong(line).map((ramp) => ramp.from);
  const surface = (span: Span, lift: number): Point[] =>
    [span.from, ...bends.filter((along) => along > span.from && along < span.to), span.to].map((along) => [
      along,
      heightAt(along) + lift,
    ]);
  const standing = (span: Span, height: number): Point[] => [
    ...surface(span, height),
    ...surface(span, 0).reverse(),
  ];
  const screens = scene.terrain.screensAlong(line).flatMap((crossing): Section['screens'] => {
    const { sight, height, bank } = crossing.piece;
    if (sight === 'none') return [];
    const whole = { sight, outline: standing(crossing, height) };
    return sight === 'bocage' ? [whole, { sight: 'solid', outline: standing(crossing, bank) }] : [whole];
  });
  const smoke = scene.smoke.flatMap(({ at, radius }): Section['screens'] => {
    const span = spanInCircle(line, at, radius);
    return span ? [{ sight: 'smoke', outline: standing(span, SMOKE_HEIGHT) }] : [];
  });
  return {
    length: line.to,
    ground: surface(line, 0),
    screens: [...screens, ...smoke],
    eye: [0, heightAt(0) + from.height],
    top: [line.to, heightAt(line.to) + to.height],
    ruling: lineOfSight(scene, from, to),
  };
}

/** The share of a line that is open before it is blocked, found by ruling on shorter lengths of the same ray. */
export function openShare(scene: Scene, from: LineEnd, to: LineEnd): number {
  if (!lineOfSight(scene, from, to).block) return 1;
  const level = ({ at, height }: LineEnd): number => scene.terrain.heightAt(at) + height;
  let [open, blocked] = [0, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const share = (open + blocked) / 2;
    const at = between(from.at, to.at, share);
    const height = level(from) + share * (level(to) - level(from)) - scene.terrain.heightAt(at);
    if (height < 0 || lineOfSight(scene, from, { at, height }).block) blocked = share;
    else open = share;
  }
  return open;
}
