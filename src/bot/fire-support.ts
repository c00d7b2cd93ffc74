// Calls for artillery, air strikes and mortars, on contacts sighted or lost.
import { clamp, least, sum } from '../geometry/numbers.js';
import { distance, type Point } from '../geometry/point.js';
import { DICE } from '../model/command.js';
import { isActive, isInPlay, type Platoon, unitsOf } from '../model/force.js';
import { isReal } from '../model/identification.js';
import { crewOf, isVehicle, type UnitType } from '../model/unit-type.js';
import type { SideView } from '../model/view.js';
import { hindranceToAircraft } from '../rules/conditions/figures.js';
import { veilAt } from '../rules/conditions/limits.js';
import { anySeesPlace } from '../rules/conditions/lookouts.js';
import { canCall, sourcesOfFire, whyCannotAnswer } from '../rules/orders/calls.js';
import { casualtyOn } from '../rules/combat/aim.js';
import { worthOf } from '../rules/combat/classes.js';
import { radiusOf, type Shelling, shellingBy } from '../rules/combat/shelling.js';
import { sceneIn } from '../rules/orders/situation.js';
import { nameOf } from './manoeuvre.js';
import { type Outlook, scatterOf } from './outlook.js';
import { findFreePlan, type Plan } from './plan.js';
import type { Post } from './survey.js';
import type { RuleSet } from '../model/rule-set/rule-set.js';
import type { Pose } from '../rules/sighting/target.js';

/** Adds calls to the orders of platoons that can make them. */
export function addFireCalls(outlook: Outlook, start: readonly Plan[]): Plan[] {
  const { view, rules, threats, turnsLeft } = outlook;
  const plans = [...start];
  const busy = new Set(
    [...view.missions, ...start.flatMap(({ order }) => order?.call ?? [])].map(({ by }) => by),
  );
  for (const by of sourcesOfFire(view)) {
    const shelling = shellingBy(rules, view.support, by);
    const lastChances = turnsLeft - shelling.delay.value;
    const missions = view.support.find(({ id }) => id === by)?.missions ?? Infinity;
    const inReach = threats.filter(({ post }) => !whyCannotAnswer(view, { by }, post.at, busy));
    const best = least(
      inReach.map((threat) => ({ threat, points: pointsFrom(outlook, plans, shelling, threat.post.at) })),
      ({ points }) => -points,
    );
    // A mission is saved for a good target only while there will be turns left to spend it in.
    if (!best || lastChances < 1 || best.points < (missions * 2 >= lastChances ? 0.1 : 0.6)) continue;

    const { contact } = best.threat;
    const caller = least(
      view.platoons.filter(
        (platoon) =>
          findFreePlan(plans, platoon) &&
          canCall(view, platoon, by) &&
          canControl(view, platoon, by, contact.at),
      ),
      ({ id }) => (contact.seenBy.includes(id) ? 0 : 1),
    );
    const plan = caller && findFreePlan(plans, caller);
    if (!plan?.order) continue;
    const why = `${plan.why}, and calls ${by} on ${contact.status === 'lost' ? `the last known place of ${nameOf(best.threat)}` : nameOf(best.threat)}`;
    plans[plans.indexOf(plan)] = { ...plan, order: { ...plan.order, call: { by, at: contact.id } }, why };
  }
  return plans;
}

/** In conditions that need a controller, an air strike is wasted unless its callers can see the place. */
export function canControl(view: SideView, { id }: Platoon, by: string, at: Point): boolean {
  const isFlight = view.support.some((each) => each.id === by && each.kind === 'air');
  if (!isFlight || !hindranceToAircraft(view.battlefield.rules, view.conditions)) return true;
  const scene = sceneIn(view);
  return anySeesPlace(scene, view, unitsOf(view, id).filter(isActive), at, veilAt(scene, at, false));
}

/** The share of a unit that is expected to be lost, if it is under the shells. */
export function harmFromShells(
  rules: RuleSet,
  shelling: Shelling,
  type: UnitType,
  cover: Pick<Pose, 'woods' | 'buildings' | 'dugIn'>,
): number {
  const wrecks =
    (DICE.blast + 1 - (type.openTop ? shelling.openTopOn : shelling.wrecksOn).value) / DICE.blast;
  const casualties =
    (shelling.dice.value * (DICE.casualty + 1 - casualtyOn(rules, cover, false))) / DICE.casualty;
  return type.armour ? wrecks * 0.7 : Math.min(1, 0.15 + casualties / crewOf(type));
}

/** The enemy's expected losses. Nothing is called near its own units, or the way that they are going. */
function pointsFrom(outlook: Outlook, plans: readonly Plan[], shelling: Shelling, at: Point): number {
  const { view, rules, threats } = outlook;
  const radius = radiusOf(rules, shelling);
  const scatter = scatterOf(outlook, shelling);
  const harm = (type: UnitType, post: Post): number => {
    const caught = clamp((radius + scatter - distance(post.at, at)) / (radius + scatter), 0, 0.8);
    return caught * worthOf(rules, type) * harmFromShells(rules, shelling, type, { ...post, dugIn: false });
  };
  const enemy = sum(
    threats,
    ({ fighter: { type }, post, likelihood, moving, contact }) =>
      // A contact that has been lost for long may well have been shelled to death already.
      (likelihood / Math.max(1, view.turn - contact.seen)) *
      harm(type, post) *
      (moving ? (isVehicle(type) ? 0.15 : 0.6) : 1),
  );
  const bound = new Map(plans.flatMap(({ order }) => Object.entries(order?.paths ?? {})));
  const isDangerClose = view.units
    .filter(isInPlay)
    .filter(isReal)
    .some((unit) => {
      const path = bound.get(unit.aboard ?? unit.id) ?? [];
      return [unit.at, ...path].some((place) => distance(place, at) < radius + scatter);
    });
  return isDangerClose ? 0 : enemy;
}
