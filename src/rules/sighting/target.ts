// A target as observers meet it: at the start of its path, after each step along it, and at its end.
import { bearing } from '../../geometry/compass.js';
import { EPSILON } from '../../geometry/numbers.js';
import { pathLength, segmentsOf } from '../../geometry/path.js';
import { between, distance, type Point } from '../../geometry/point.js';
import { cached, distinct } from '../../base/collections.js';
import type { Figure } from '../../model/figure.js';
import type { PlacedUnit } from '../../model/force.js';
import { originOf, type UnitType } from '../../model/unit-type.js';
import { type Veil, veilAt } from '../conditions/limits.js';
import type { LineEnd, Scene } from './line-of-sight.js';

/** A target at one point, with all the conditions that do not depend on who is looking. */
export interface Pose extends LineEnd {
  readonly facing: number;
  /** How far it has come in this turn. */
  readonly along: number;
  readonly size: Figure;
  readonly moving: boolean;
  readonly fired: boolean;
  readonly dugIn: boolean;
  readonly bunker?: boolean;
  readonly woods: boolean;
  readonly buildings: boolean;
  readonly named: readonly string[];
  readonly veil?: Veil;
}

/** The way that a unit went in a turn, from where it began. */
export interface Track {
  readonly points: readonly Point[];
  readonly startFacing: number;
  readonly inReverse: boolean;
}

/** However fine a rule set makes the step, and however fast the unit. */
export const MOST_STEPS = 2000;

const NONE: readonly string[] = [];

export type Posing = Pick<PlacedUnit, 'moving' | 'fired' | 'dugIn' | 'inBunker' | 'modifiers'>;

/** What a place does for any target in it. */
export type Concealment = Pick<Pose, 'woods' | 'buildings' | 'named'>;

export function concealmentAt(scene: Scene, at: Point): Concealment {
  let woods = false;
  let buildings = false;
  let named = NONE;
  for (const { kind, sight } of scene.terrain.screensAt(at, scene.rules.sighting.builtUpMargin.value)) {
    if (kind.conceals?.value) woods = true;
    if (sight === 'built-up') buildings = true;
    if (kind.modifier) named = [...named, kind.modifier.value].sort();
  }
  return { woods, buildings, named };
}

/** A named modifier counts once, however many of the scenario, the type, the unit and the ground call for it. */
export function namedModifiers(
  scene: Pick<Scene, 'modifiers'>,
  { modifiers = NONE }: UnitType,
  ofTheUnit: readonly string[],
  ofTheGround: readonly string[],
): readonly string[] {
  const isPlain = scene.modifiers.length + modifiers.length + ofTheUnit.length + ofTheGround.length === 0;
  return isPlain ? NONE : distinct([...scene.modifiers, ...modifiers, ...ofTheUnit, ...ofTheGround]);
}

export function poseAt(scene: Scene, unit: Posing, type: UnitType, at: Point, facing: number): Pose {
  return poserOf(scene, unit, type)(at, facing, 0);
}

/** Reads the unit and its type once, for a pose at each of many places. */
function poserOf(
  scene: Scene,
  { moving, fired, dugIn, inBunker, modifiers }: Posing,
  type: UnitType,
): (at: Point, facing: number, along: number) => Pose {
  const { height } = type;
  const size = sizeOf(type);
  const bunker = dugIn && inBunker === true;
  const ownNamed = namedModifiers(scene, type, modifiers, NONE);
  return (at, facing, along) => {
    const { woods, buildings, named: ofTheGround } = concealmentAt(scene, at);
    const named = ofTheGround === NONE ? ownNamed : namedModifiers(scene, type, modifiers, ofTheGround);
    const veil = veilAt(scene, at, fired);
    return { at, facing, along, height, size, moving, fired, dugIn, bunker, woods, buildings, named, veil };
  };
}

export const sizeOf = cached((type: UnitType): Figure => ({
  value: type.size,
  origin: originOf(type, 'size'),
}));

/** Two lengths along a track that differ by less are the same place. */
export const SAME_PLACE = 100 * EPSILON;

/** `unit` is as it ended the turn, and the last pose is always there. `extra` are more lengths along its track to take. */
export function posesAlong(
  scene: Scene,
  unit: PlacedUnit,
  type: UnitType,
  track: Track | undefined,
  extra: readonly number[] = [],
): Pose[] {
  const poses: Pose[] = [];
  const pose = poserOf(scene, unit, type);
  const length = pathLength(track?.points ?? []);
  if (track && length > SAME_PLACE) {
    const step = Math.max(scene.rules.sighting.step.value, length / MOST_STEPS);
    const places = [...extra];
    for (let index = 0; index < length / step; index++) places.push(index * step);
    if (extra.length > 0) places.sort((a, b) => a - b);
    let [legStart, next, last] = [0, 0, -1];
    for (const [from, to] of segmentsOf(track.points)) {
      const leg = distance(from, to);
      const heading = track.inReverse ? track.startFacing : bearing(from, to);
      for (
        let along;
        (along = places[next] ?? Infinity) <= Math.min(legStart + leg + EPSILON, length - SAME_PLACE);
        next++
      ) {
        if (along - last <= SAME_PLACE) continue;
        const at = between(from, to, Math.min(1, (along - legStart) / leg));
        poses.push(pose(at, along > 0 ? heading : track.startFacing, (last = along)));
      }
      legStart += leg;
    }
  }
  poses.push(pose(unit.at, unit.facing, length));
  return poses;
}
