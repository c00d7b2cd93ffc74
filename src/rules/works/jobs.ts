// Digging in and mending: who has such a job to do, and whether there are men enough for it.
import { count, listOf } from '../../base/words.js';
import { EPSILON, sum } from '../../geometry/numbers.js';
import { distance } from '../../geometry/point.js';
import { isActive, type PlacedUnit, type Unit } from '../../model/force.js';
import { isReal } from '../../model/identification.js';
import { type OrderKind, WORK_ORDERS } from '../../model/order.js';
import { canRide, typeOf } from '../../model/unit-type.js';
import type { JobKind } from '../../model/works.js';
import type { Situation } from '../orders/situation.js';

type Site = Pick<Situation, 'battlefield' | 'types' | 'units'>;

export function isJobOrder(kind: OrderKind): kind is 'dig' | 'repair' {
  return kind === 'dig' || kind === 'repair';
}

/** What a unit would set about under an order, given the men. Tracks come before a turret. */
function findJob({ battlefield, types }: Site, unit: Unit, order: OrderKind): JobKind | undefined {
  if (!isActive(unit) || unit.unready) return undefined;
  if (order === 'repair' && unit.immobilised && unit.tracksBroken) return 'tracks';
  if (!battlefield.engineering) return undefined;
  if (order === 'repair') return unit.turretJammed ? 'turret' : undefined;
  const type = typeOf(types, unit);
  if (order !== 'dig' || unit.dugIn || !canRide(type)) return undefined;
  return type.mover === 'hauling' ? 'emplacement' : 'trench';
}

/** Its own men, and those of its platoon who are close by and have no such job of their own. */
function countHands(site: Site, unit: PlacedUnit, order: OrderKind): number {
  const reach = site.battlefield.rules.movement.mountReach.value + EPSILON;
  const isHelping = (other: PlacedUnit): boolean =>
    other.platoon === unit.platoon &&
    isReal(other) &&
    distance(other.at, unit.at) <= reach &&
    !findJob(site, other, order);
  return unit.crew + sum(site.units.filter(isActive).filter(isHelping), ({ crew }) => crew);
}

export function findDoableJob(site: Site, unit: Unit, order: OrderKind): JobKind | undefined {
  const job = findJob(site, unit, order);
  if (!job || !isActive(unit)) return undefined;
  return countHands(site, unit, order) >= site.battlefield.rules.works.jobs[job].men.value ? job : undefined;
}

/** Those of `dig`, `repair` and `breach` that some of these units have work for. */
export function listWorkOrders(site: Site, units: readonly Unit[]): OrderKind[] {
  return WORK_ORDERS.filter((order) =>
    units.some((unit) =>
      order === 'breach' ? isActive(unit) && typeOf(site.types, unit).engineer : findJob(site, unit, order),
    ),
  );
}

const JOB_WORDS: Readonly<Record<JobKind, string>> = {
  trench: 'dig in',
  emplacement: 'dig in',
  tracks: 'mend its tracks',
  turret: 'free its turret',
};

/** For `dig`, `repair` and `breach`. Undefined for any other order. */
export function whyNoneCanWork(site: Site, units: readonly Unit[], order: OrderKind): string | undefined {
  if (order !== 'breach' && !isJobOrder(order)) return undefined;
  const names = listOf(units.map(({ id }) => id));
  if (order === 'breach')
    return listWorkOrders(site, units).includes(order)
      ? undefined
      : `only engineers on foot breach, and there are none among ${names}.`;
  if (units.some((unit) => findDoableJob(site, unit, order))) return undefined;
  for (const unit of units.filter(isActive)) {
    const job = findJob(site, unit, order);
    if (job)
      return `${unit.id} needs ${count(site.battlefield.rules.works.jobs[job].men.value, 'man', 'men')} to ${JOB_WORDS[job]}, and has ${countHands(site, unit, order)} at hand.`;
  }
  if (!site.battlefield.engineering)
    return order === 'dig'
      ? 'troops dig in during play only in a scenario with "engineering: true".'
      : `none of ${names} has broken tracks, and a turret is freed only in a scenario with "engineering: true".`;
  return order === 'dig'
    ? `only troops and guns on the ground dig in, and none of ${names} still has to.`
    : `none of ${names} has broken tracks or a jammed turret.`;
}
