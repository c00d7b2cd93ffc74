// Turns what a side's platoons saw into its contacts. Everything here is built from the points that were seen.
import { tidy } from '../geometry/numbers.js';
import type { Point } from '../geometry/point.js';
import type { EventFacts, GameEvent } from '../model/events.js';
import type { Contact } from '../model/view.js';
import type { Observed } from './sighting.js';
import type { TurnContext } from './turn-context.js';
import type { SideState, Tracked } from './world.js';

interface Sight {
  readonly observed: Observed;
  readonly contact: Omit<Contact, 'id'>;
  readonly tracks: readonly (readonly Point[])[];
}

export function updatedContacts(
  context: TurnContext,
  side: SideState,
  observations: readonly Observed[],
  turn: number,
): Tracked[] {
  const sights = new Map(
    observations
      .flatMap((observed) => sightOf(context, observed, turn) ?? [])
      .map((sight) => [sight.observed.unit.id, sight]),
  );
  const record = (id: string, sight: Sight, news: EventFacts['contact']['news']): Tracked => {
    context.events.push(
      { kind: 'contact', side: side.id, contact: id, news, tracks: sight.tracks },
      ...sightingEvents(side.id, id, sight.observed),
    );
    return { unit: sight.observed.unit.id, contact: { id, ...sight.contact } };
  };

  const old = side.tracked.map(({ unit, contact }): Tracked => {
    const sight = sights.get(unit);
    sights.delete(unit);
    const [was, is] = [contact.status === 'sighted', sight?.contact.status === 'sighted'];
    if (sight) return record(contact.id, sight, was ? (is ? 'held' : 'lost') : is ? 'regained' : 'glimpsed');
    if (was)
      context.events.push({ kind: 'contact', side: side.id, contact: contact.id, news: 'lost', tracks: [] });
    return { unit, contact: was ? { ...contact, status: 'lost', seenBy: [] } : contact };
  });
  const fresh = [...sights.values()]
    .sort(inNamingOrder)
    .map((sight, index) => record(`c${old.length + index + 1}`, sight, 'new'));
  return [...old, ...fresh];
}

function sightOf({ shown }: TurnContext, observed: Observed, turn: number): Sight | undefined {
  const { unit, poses, glimpses } = observed;
  const lastShown = shown.get(unit.id) ?? -1;
  const seen = poses.map((_, index) => index <= lastShown || glimpses.some((glimpse) => glimpse.seen[index]));
  const last = poses[seen.lastIndexOf(true)];
  if (!last) return undefined;
  const tracks: Point[][] = [];
  poses.forEach(({ at }, index) => {
    if (seen[index] && seen[index - 1]) tracks.at(-1)?.push(at);
    else if (seen[index]) tracks.push([at]);
  });
  const seenBy = glimpses.filter(({ result }) => result === 'sighted').map(({ platoon }) => platoon);
  const status = seenBy.length > 0 ? 'sighted' : 'lost';
  const { type, moving, knockedOut } = unit;
  return {
    observed,
    tracks,
    contact: { status, type, at: last.at, facing: last.facing, moving, knockedOut, seen: turn, seenBy },
  };
}

/** West to east, then north to south. Two at one point go by what else was seen, never by the enemy's own order. */
function inNamingOrder(a: Sight, b: Sight): number {
  const byPlace = tidy(a.contact.at[0] - b.contact.at[0]) || tidy(a.contact.at[1] - b.contact.at[1]);
  if (byPlace !== 0) return byPlace;
  const [first, second] = [a, b].map(({ contact, tracks, observed }) =>
    JSON.stringify([contact, tracks, sightingEvents('', '', observed)]),
  );
  return Number(String(first) > String(second)) - Number(String(first) < String(second));
}

/** A side gets the sum only where it passed. One that failed would say where the target went. */
function sightingEvents(side: string, contact: string, { glimpses }: Observed): GameEvent[] {
  return glimpses.flatMap(({ platoon, gained, final, met }) => {
    const kept = final?.passed && final.roll === null ? final : null;
    return gained || kept || met ? { kind: 'sighted', side, platoon, contact, gained, kept, met } : [];
  });
}
