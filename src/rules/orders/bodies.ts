// What bases and wrecks do to planned moves. A player's preview and the umpire's ruling both come here.
import { sortBy } from 'es-toolkit';
import { EPSILON } from '../../geometry/numbers.js';
import { splitPath } from '../../geometry/path.js';
import { distance } from '../../geometry/point.js';
import { isStanding, type PlacedUnit } from '../../model/force.js';
import { isReal } from '../../model/identification.js';
import { BANDS } from '../../model/order.js';
import { typeOf } from '../../model/unit-type.js';
import { terrainOf } from '../../terrain/terrain.js';
import { groundOf } from '../conditions/mud.js';
import { type Base, baseRadius, lastClearPlace, overlap } from '../movement/bases.js';
import { chartCourse, type Closure } from '../movement/course.js';
import { canPush, type Hulk, hulksAmong, isHinderedByHulks } from '../movement/hulks.js';
import { type Journey, type Stop, travel } from '../movement/travel.js';
import type { Plan, PlannedMove } from './plan.js';
import type { Situation } from './situation.js';

type Setting = Pick<Situation, 'battlefield' | 'types' | 'conditions'>;

/** A unit this many bases short of its goal has arrived. */
const NEAR_ENOUGH = 2;

export function baseOf({ battlefield, types }: Setting, unit: Pick<PlacedUnit, 'at' | 'type'>): Base {
  return { at: unit.at, radius: baseRadius(battlefield.rules, typeOf(types, unit)) };
}

/** A side's own, and the enemy wrecks that it has seen. */
export function knownHulks({ battlefield, types, units, contacts }: Situation): Hulk[] {
  return hulksAmong(battlefield.rules, types, [...units.filter(isStanding), ...contacts]);
}

/** The same journey with these hulks on the table. Those that it has passed by `since` do not count. */
export function avoidHulks(
  setting: Setting,
  unit: PlacedUnit,
  journey: Journey,
  hulks: readonly (Hulk & { readonly since?: number })[],
): Journey {
  const { mobility, course } = journey;
  const type = typeOf(setting.types, unit);
  if ((hulks.length === 0 && !course.hasClosures) || !isHinderedByHulks(type)) return journey;
  const { radius } = baseOf(setting, unit);
  const reach = Math.min(course.length, mobility.speeds.road.value + mobility.listed.value);
  const closures = hulks
    .filter((hulk) => distance(hulk.at, unit.at) <= reach + hulk.radius + radius)
    .flatMap(({ since = 0, ...hulk }): Closure[] => {
      // One that finds itself on top of a hulk may always drive off it.
      const { at } = splitPath(unit.at, course.waypoints, since);
      if (overlap({ at, radius }, hulk)) return [];
      const pushes = isReal(unit) && canPush(mobility.rules, type, hulk.type);
      return [{ hulk: hulk.id, at: hulk.at, radius: hulk.radius + radius, since, canPush: pushes }];
    });
  if (closures.length === 0 && !course.hasClosures) return journey;
  const terrain = terrainOf(groundOf(setting));
  return {
    ...journey,
    course: chartCourse(terrain, mobility, unit.at, course.waypoints, mobility.listed.value, closures),
  };
}

/** Where a move must end so as to stand clear of these bases. Undefined if it already does, or can nowhere after `floor`. */
export function stopShort(
  { unit, journey, travel: moved }: PlannedMove,
  radius: number,
  others: readonly Base[],
  floor = 0,
): Stop | undefined {
  const { waypoints, length } = journey.course;
  const { behind: track, at } = splitPath(unit.at, waypoints, moved.along);
  const base = { at, radius };
  if (moved.along <= EPSILON || !others.some((other) => overlap(base, other))) return undefined;
  const along = lastClearPlace(track, moved.along, radius, others) ?? 0;
  if (along < floor - EPSILON) return undefined;
  const hasArrived = length - along <= 2 * radius * NEAR_ENOUGH + EPSILON;
  return { along, halt: moved.halt === 'enemy' ? 'enemy' : hasArrived ? 'arrived' : 'crowded' };
}

/** Stops the later of any two friends short, so that no bases overlap once all have moved. */
export function spaceMoves(situation: Situation, plan: Plan): Plan {
  const timed = [
    ...plan.fallingBack.map((move) => ({ move, segment: -1 })),
    ...plan.platoons.flatMap(({ segment, moves }) =>
      moves.map((move) => ({ move, segment: BANDS.indexOf(segment) })),
    ),
  ].filter(({ move }) => move.travel.along > EPSILON);
  if (timed.length === 0) return plan;
  // By segment, and then by the time that it takes. One in a column never gets there before the unit ahead.
  const arrivals = new Map<string, number>();
  for (const { move, segment } of timed) {
    const { unit, journey, travel: moved } = move;
    const own = 2e6 * segment + Math.round((1e6 * moved.factors) / journey.mobility.listed.value);
    arrivals.set(unit.id, Math.max(own, (arrivals.get(unit.route?.follows ?? '') ?? -Infinity) + 1));
  }
  const inOrder = sortBy(timed, [({ move }) => arrivals.get(move.unit.id)]).map(({ move }) => move);
  const leaving = new Set(inOrder.map(({ unit }) => unit.id));
  const staying = [
    ...situation.units.filter(isStanding).filter(({ id }) => !leaving.has(id)),
    ...situation.contacts.filter(({ knockedOut }) => knockedOut),
  ].map((each) => baseOf(situation, each));

  const stops = new Map<PlannedMove, Stop>();
  const stuck = new Set<PlannedMove>();
  // One that can get nowhere keeps its place, which an earlier one may have counted on.
  while (!trySpacing(situation, inOrder, staying, stops, stuck));
  if (stops.size === 0) return plan;
  const space = (move: PlannedMove): PlannedMove => {
    const stop = stops.get(move);
    return stop ? { ...move, stop, travel: travel(move.journey, stop) } : move;
  };
  return {
    fallingBack: plan.fallingBack.map(space),
    platoons: plan.platoons.map((each) => ({ ...each, moves: each.moves.map(space) })),
  };
}

/** Fills in `stops`. Returns false if it must be tried again, now that more are `stuck`. */
function trySpacing(
  setting: Setting,
  moves: readonly PlannedMove[],
  staying: readonly Base[],
  stops: Map<PlannedMove, Stop>,
  stuck: Set<PlannedMove>,
): boolean {
  const taken = [...staying, ...[...stuck].map(({ unit }) => baseOf(setting, unit))];
  const before = stuck.size;
  for (const move of moves) {
    if (stuck.has(move)) continue;
    const { unit, journey } = move;
    const { radius } = baseOf(setting, unit);
    const stop = stopShort(move, radius, taken);
    if (stop) stops.set(move, stop);
    else stops.delete(move);
    if (stop?.along === 0) stuck.add(move);
    taken.push({ at: splitPath(unit.at, journey.course.waypoints, (stop ?? move.travel).along).at, radius });
  }
  return stuck.size === before;
}
