// The known wrecks that may block a bridge or a gate, the known mines and works, and what they add to the price of a leg.
import { LRUCache } from 'lru-cache';
import { cached } from '../../base/collections.js';
import { direction } from '../../geometry/compass.js';
import { lineBetween } from '../../geometry/line.js';
import { spansNear } from '../../geometry/path.js';
import { distance, plus, type Point } from '../../geometry/point.js';
import type { Unit } from '../../model/force.js';
import { typeOf } from '../../model/unit-type.js';
import { baseRadius, overlap } from '../../rules/movement/bases.js';
import { chartCourse, type Closure } from '../../rules/movement/course.js';
import { isRoad } from '../../rules/movement/going.js';
import { canPush, isHinderedByHulks } from '../../rules/movement/hulks.js';
import { AT_THE_EDGE } from '../../rules/movement/patches.js';
import type { Mobility } from '../../rules/movement/speeds.js';
import { knownHulks } from '../../rules/orders/bodies.js';
import type { Situation } from '../../rules/orders/situation.js';
import { type Terrain, terrainOf } from '../../terrain/terrain.js';
import { findHazards, type Hazards } from './hazards.js';

/** The turn of pushing, and about half of the one in which it halts at the wreck. */
export const TURNS_TO_PUSH = 1.5;

const ACROSS = Array.from({ length: 8 }, (_, index) => direction(index * 22.5));
const MOST_PLACES = 500;

const narrowsOf = cached<Terrain, LRUCache<string, boolean>>(() => new LRUCache({ max: MOST_PLACES }));

/** Whatever a side knows of that closes or spoils a way. */
export type Hindrance = Closure | Hazards;

export function isWreck(hindrance: Hindrance): hindrance is Closure {
  return 'hulk' in hindrance;
}

export function hazardsAmong(closures: readonly Hindrance[]): Hazards | undefined {
  return closures.find((each): each is Hazards => !isWreck(each));
}

/** `wariness` is the turns that it would give to keep out of an inch of the enemy's mines. */
export function listClosures(situation: Situation, unit: Unit, wariness?: number): Hindrance[] {
  const hazards = findHazards(situation, unit, wariness);
  return [...listWrecks(situation, unit), ...(hazards ? [hazards] : [])];
}

/** Wrecks in the open are left out, since they cost too little to change a route. */
function listWrecks(situation: Situation, unit: Unit): Closure[] {
  const { battlefield, types } = situation;
  const type = typeOf(types, unit);
  if (!isHinderedByHulks(type)) return [];
  const own = baseRadius(battlefield.rules, type);
  return knownHulks(situation).flatMap((hulk) => {
    const { id, at } = hulk;
    const radius = hulk.radius + own;
    const isOnTop = unit.at !== null && overlap({ at: unit.at, radius: own }, hulk);
    if (isOnTop || !isAtNarrows(terrainOf(battlefield), at, radius)) return [];
    return { hulk: id, at, radius, since: 0, canPush: canPush(battlefield.rules, type, hulk.type) };
  });
}

/** Whether a circle takes in both a road, and water or an obstacle. */
function isAtNarrows(terrain: Terrain, at: Point, radius: number): boolean {
  const key = `${at.join()} ${radius}`;
  const answer = narrowsOf(terrain).get(key);
  if (answer !== undefined) return answer;
  const pieces = ACROSS.flatMap((way) =>
    terrain.goingAlong(lineBetween(plus(at, way, -radius), plus(at, way, radius))).map(({ piece }) => piece),
  );
  const isNarrow =
    pieces.some(isRoad) &&
    pieces.some(({ kind, cost }) => cost !== undefined || kind.going?.value === 'impassable');
  narrowsOf(terrain).set(key, isNarrow);
  return isNarrow;
}

/** In turns. Infinity if a wreck that it cannot push blocks the leg. */
export function delayOnLeg(
  terrain: Terrain,
  mobility: Mobility,
  closures: readonly Hindrance[],
  from: Point,
  to: Point,
): number {
  let delay = hazardsAmong(closures)?.delayAlong([from, to]) ?? 0;
  for (const closure of closures) {
    if (!isWreck(closure)) continue;
    const { at, radius } = closure;
    if (distance(from, at) > distance(from, to) + radius) continue;
    if (!spansNear([from, to], at, radius).some((span) => span.to - span.from > AT_THE_EDGE)) continue;
    // A push is paid for once, on the leg that comes up to the wreck.
    if (closure.canPush) delay += distance(from, at) >= radius - AT_THE_EDGE ? TURNS_TO_PUSH : 0;
    else if (chartCourse(terrain, mobility, from, [to], 0, [closure]).block) return Infinity;
  }
  return delay;
}
