// What a winner of the initiative is shown before it moves. A platoon that may not steer hears nothing.
import { EPSILON } from '../geometry/numbers.js';
import { isStanding } from '../model/force.js';
import { isReal } from '../model/identification.js';
import type { SteeringOffer } from '../model/view.js';
import { posesAlong } from '../rules/sighting/target.js';
import { keepInSight } from '../rules/sighting/watch.js';
import type { Battle } from './battle.js';
import { isWithinInitiative, type Mover } from './sequence.js';

/** `mutualOnly` is for games in which a pause would itself betray an unseen watcher. */
export function offerSteering(battle: Battle, winner: Mover, mutualOnly: boolean): SteeringOffer | undefined {
  if (!winner.initiative) return undefined;
  const { scene, rules, tracks } = battle;
  // A pause would also say that the platoon is moving, so a member that stands still does not count.
  const moving = { ...winner, units: winner.units.filter(({ id }) => !battle.isWaiting(id)) };
  const inRange = new Set(
    winner.beaten
      .filter((loser) => !mutualOnly || seesAny(loser, moving))
      .flatMap(({ units }) => units)
      .filter((unit) => isWithinInitiative(rules.initiative.range.value, winner.units, unit))
      .map(({ id }) => id)
      .filter((id) => battle.alongSoFar(id) > EPSILON),
  );
  // It has not moved yet, so it watches as a stationary observer.
  const observers = winner.units
    .filter((unit) => isReal(unit) && !battle.unit(unit.id).knockedOut)
    .map((unit) => battle.observerOf({ ...unit, moving: false }));

  const shown = winner.army.tracked.flatMap(({ unit: id, contact }) => {
    const unit = battle.unit(id);
    if (!inRange.has(id) || !isStanding(unit) || !contact.seenBy.includes(winner.platoon.id)) return [];
    const poses = posesAlong(scene, battle.asTarget(unit), battle.apparentTypeOf(unit), tracks.get(id));
    const seen = keepInSight(scene, observers, poses);
    const track = poses.filter((_, index) => seen[index]).map(({ at }) => at);
    battle.shown.set(id, Math.max(poses[track.length - 1]?.along ?? -1, battle.shown.get(id) ?? -1));
    return { contact: contact.id, track, lost: track.length < poses.length };
  });
  return shown.length > 0 ? { platoon: winner.platoon.id, sum: winner.initiative, shown } : undefined;
}

/** Whether one platoon began the turn with any unit of another in sight. */
function seesAny(watcher: Mover, watched: Mover): boolean {
  return watched.units.some(({ id }) => watcher.army.contactFor(id)?.seenBy.includes(watcher.platoon.id));
}
