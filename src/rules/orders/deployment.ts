// Putting unplaced units in their side's zone.
import { bearing } from '../../geometry/compass.js';
import { least } from '../../geometry/numbers.js';
import { centreOf, distance, type Point } from '../../geometry/point.js';
import { contains } from '../../geometry/polygon.js';
import { byId } from '../../base/collections.js';
import type { Placement } from '../../model/command.js';
import { type Force, passengersOf, type Unit, withUnits } from '../../model/force.js';
import { acceptUnless, collectProblems, type Result } from '../../base/result.js';
import { whyCannotStand } from '../../model/places.js';
import { whyDummyCannotCarry } from '../../model/identification.js';
import { typeOf, whyCannotRide } from '../../model/unit-type.js';
import { count, noSuch, place } from '../../base/words.js';
import { type Base, nearestFreeGround, overlap } from '../movement/bases.js';
import { baseOf } from './bodies.js';
import type { Situation } from './situation.js';
import { findSpotsInZone } from './zone.js';
import { whyNotTogether } from '../../model/arrival.js';
import type { Allowance } from '../../model/works.js';

export interface Deploying extends Situation {
  readonly zone: readonly Point[] | null;
  /** Placements that name any of this are left to `layWorks`. */
  readonly allowance?: Allowance | null;
}

/** A vehicle's passengers are placed with it. */
export function needsPlace(unit: Unit): boolean {
  return unit.presence === 'unplaced' && unit.aboard === null;
}

export function listUnplaced(units: readonly Unit[], platoons: readonly string[]): Unit[] {
  return units.filter((unit) => needsPlace(unit) && platoons.includes(unit.platoon));
}

/** `placeable` are the units that the scenario left to the player, who may move them until ready. */
export function deployUnits(
  situation: Deploying,
  placeable: ReadonlySet<string>,
  placements: readonly Placement[],
): Result<Force> {
  const { problems, complain } = collectProblems();
  const units = byId(situation.units);
  const platoons = byId(situation.platoons);
  const stock = situation.allowance?.stock.map(({ id }) => id) ?? [];
  const changed = placements.flatMap((placement, index): Unit[] => {
    if (stock.includes(placement.unit)) return [];
    const unit = units.get(placement.unit);
    const isRepeat = placements.findIndex((other) => other.unit === placement.unit) < index;
    const why = !unit
      ? noSuch('unit', placement.unit, [...placeable, ...stock])
      : !placeable.has(unit.id)
        ? `${unit.id} is not yours to place.`
        : isRepeat
          ? `${unit.id} is placed twice. Keep one.`
          : whyNotThere(situation, unit, placement);
    if (why) complain([index], why);
    if (why || !unit) return [];
    const { at = null, aboard = null } = placement;
    const presence = at ? ((platoons.get(unit.platoon)?.arrives ?? 1) > 1 ? 'due' : 'table') : 'unplaced';
    const isOnFoot = aboard === null;
    const facing = placement.facing ?? unit.facing;
    return [
      {
        ...unit,
        at,
        aboard,
        presence,
        facing,
        deployed: isOnFoot && (placement.deployed ?? unit.deployed),
        dugIn: isOnFoot && unit.dugIn,
      },
    ];
  });
  const force = withUnits(situation, spaceUnits(situation, changed));
  placements.forEach(({ unit, aboard }, index) => {
    const why = aboard === undefined ? undefined : whyOverloaded(situation, force, unit, aboard);
    if (why) complain([index, 'aboard'], why);
  });
  return acceptUnless(problems, { platoons: force.platoons, units: force.units });
}

/** Each gives way to those already down, and to those before it. Units that come in different turns are spaced on arrival. */
function spaceUnits(situation: Deploying, placed: readonly Unit[]): Unit[] {
  const platoons = byId(situation.platoons);
  const turnOf = ({ platoon }: Unit): number | undefined => platoons.get(platoon)?.arrives;
  const down = situation.units.filter(({ id }) => !placed.some((unit) => unit.id === id));
  return placed.map((unit) => {
    if (!unit.at) return unit;
    const others = down.flatMap((other) =>
      other.at && other.aboard === null && turnOf(other) === turnOf(unit)
        ? baseOf(situation, { ...other, at: other.at })
        : [],
    );
    const base = baseOf(situation, { ...unit, at: unit.at });
    const spaced = { ...unit, at: findRoom(situation, base, (unit.facing + 180) % 360, others) };
    down.push(spaced);
    return spaced;
  });
}

/** The nearest free ground in the zone or, once that is full, beside it. */
function findRoom(situation: Deploying, base: Base, heading: number, others: readonly Base[]): Point {
  const { battlefield, zone } = situation;
  const isFree = (at: Point): boolean => !others.some((other) => overlap({ ...base, at }, other));
  if (isFree(base.at)) return base.at;
  const near = nearestFreeGround(battlefield, base, heading, others, (at) => contains(zone ?? [], at));
  if (isFree(near)) return near;
  return (
    least(findSpotsInZone(situation).filter(isFree), (spot) => distance(spot, base.at)) ??
    nearestFreeGround(battlefield, base, heading, others)
  );
}

function whyNotThere(
  situation: Deploying,
  unit: Unit,
  { at, aboard, deployed: isDeployed }: Placement,
): string | undefined {
  const { battlefield, types, zone, units, platoons } = situation;
  if (isDeployed && (!typeOf(types, unit).crewed || aboard !== undefined))
    return `${unit.id} cannot start deployed: only a crewed weapon on the ground can.`;
  if (at && aboard === undefined) {
    const why =
      whyCannotStand(battlefield, at) ??
      (zone && contains(zone, at) ? undefined : `${place(at)} is outside your deployment zone`);
    return why && `${unit.id} cannot start there: ${why}.`;
  }
  if (at || aboard === undefined) return `give ${unit.id} either "at" or "aboard".`;
  const vehicle = units.find(({ id }) => id === aboard);
  if (!vehicle)
    return noSuch(
      'vehicle of yours called',
      aboard,
      units.filter((other) => typeOf(types, other).carries).map(({ id }) => id),
    );
  const [rides, comes] = [unit, vehicle].map(({ platoon }) => platoons.find(({ id }) => id === platoon));
  const why =
    whyCannotRide(typeOf(types, unit), typeOf(types, vehicle)) ??
    whyDummyCannotCarry(unit, vehicle) ??
    (rides && comes && whyNotTogether(rides, comes));
  return why && `${unit.id} cannot ride on ${aboard}: ${why}.`;
}

function whyOverloaded({ types }: Situation, force: Force, unit: string, aboard: string): string | undefined {
  const vehicle = force.units.find(({ id }) => id === aboard);
  if (!vehicle || !passengersOf(force, aboard).some(({ id }) => id === unit)) return undefined;
  if (vehicle.aboard !== null || passengersOf(force, unit).length > 0)
    return `${unit} cannot ride on ${aboard}: a passenger carries no others.`;
  const room = typeOf(types, vehicle).carries ?? 0;
  return passengersOf(force, aboard).length > room
    ? `${unit} cannot ride on ${aboard}: it has room for only ${count(room, 'unit')}.`
    : undefined;
}

/** For units that are not down when the game moves on: bunched in the zone, clear of the rest, facing the middle. */
export function deployByDefault(situation: Deploying): Placement[] {
  const { table, rules } = situation.battlefield;
  const spots = findSpotsInZone(situation);
  const centre = centreOf(situation.zone ?? []);
  const gap = Math.max(rules.movement.columnGap.value, 2 * rules.movement.base.vehicle.value);
  let free = spots.filter((spot) => situation.units.every(({ at }) => !at || distance(spot, at) >= gap));
  return situation.units.filter(needsPlace).flatMap((unit) => {
    const at = least(free.length > 0 ? free : spots, (spot) => distance(spot, centre));
    if (!at) return [];
    free = free.filter((spot) => distance(spot, at) >= gap);
    return { unit: unit.id, at, facing: Math.round(bearing(at, [table.width / 2, table.depth / 2])) % 360 };
  });
}
