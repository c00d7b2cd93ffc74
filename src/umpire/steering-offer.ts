// What a winner of the initiative is shown before it moves. A platoon that may not steer hears nothing.
import { isStanding } from '../model/force.js';
import { typeOf } from '../model/unit-type.js';
import type { SteeringOffer } from '../model/view.js';
import { observerOf } from '../rules/sighting/groups.js';
import { posesAlong } from '../rules/sighting/target.js';
import { keptInSight } from '../rules/sighting/watch.js';
import { type Entrant, isWithinInitiative, type Turnout } from './sequence.js';
import type { TurnContext } from './turn-context.js';
import { findUnit, sideIn, type World } from './world.js';

/** `mutualOnly` is for tables where a pause would itself betray an unseen watcher. */
export function steeringOffer(
  context: TurnContext,
  world: World,
  winner: Turnout,
  mutualOnly: boolean,
): SteeringOffer | undefined {
  if (!winner.initiative) return undefined;
  const { scenario, scene, tracks } = context;
  const range = scene.rules.initiative.range.value;
  const losers = winner.beaten.filter((loser) => !mutualOnly || seesAny(world, loser, winner));
  const inRange = losers
    .flatMap(({ units }) => units)
    .filter((unit) => isWithinInitiative(range, winner.units, unit));
  // It has not moved yet, so it watches as a stationary observer.
  const observers = winner.units.map((unit) =>
    observerOf({ ...unit, moving: false }, typeOf(scenario.types, unit), winner.platoon.order.look),
  );

  const shown = sideIn(world, winner.side).tracked.flatMap(({ unit: id, contact }) => {
    const unit = findUnit(world, id)?.unit;
    if (
      !unit ||
      !isStanding(unit) ||
      !contact.seenBy.includes(winner.platoon.id) ||
      !inRange.some((loser) => loser.id === id)
    )
      return [];
    const poses = posesAlong(scene, unit, typeOf(scenario.types, unit), tracks.get(id));
    const seen = keptInSight(scene, observers, poses);
    const track = poses.filter((_, index) => seen[index]).map(({ at }) => at);
    context.shown.set(id, Math.max(track.length - 1, context.shown.get(id) ?? -1));
    return { contact: contact.id, track, lost: track.length < poses.length };
  });
  return shown.length > 0 ? { platoon: winner.platoon.id, sum: winner.initiative, shown } : undefined;
}

function seesAny(world: World, watcher: Entrant, watched: Entrant): boolean {
  return sideIn(world, watcher.side).tracked.some(
    ({ unit, contact }) =>
      contact.seenBy.includes(watcher.platoon.id) && watched.units.some(({ id }) => id === unit),
  );
}
