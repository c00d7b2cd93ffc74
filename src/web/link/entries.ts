// Linked games on the shelf: taking a seat, and keeping what the home page says of it true.
import type { HostedView, TakenSeat } from '../../protocol/messages.js';
import type { TableView } from '../../model/table-view.js';
import { sideName } from '../../model/view.js';
import { randomKey } from '../browser/random.js';
import { readStored, writeStored } from '../browser/stored.js';
import { venueOf } from '../play/venue.js';
import { games, type LinkedEntry, type OpenInvitation, seatInRoute, seatKey } from '../shelf/games.js';
import { standingOf } from '../shelf/standing.js';
import { type Answer, ask, askForView, gamePath } from './api.js';
import { type Loss, lossIn, watchIfHandedOver } from './linked-seat.js';

const LOSSES: Readonly<Record<Loss, string>> = { moved: 'On another device', gone: 'Gone from the server' };

export async function linkedEntries(): Promise<LinkedEntry[]> {
  return (await games.all()).filter((entry) => entry.where === 'link');
}

/** The one that an address names. */
export async function entryAt(game: string, seat: string): Promise<LinkedEntry | undefined> {
  return (await linkedEntries()).find((each) => each.game === game && seatInRoute(each.seat) === seat);
}

/** Does nothing if it has been deleted meanwhile. */
export async function amend(id: string, change: (entry: LinkedEntry) => Partial<LinkedEntry>): Promise<void> {
  await games.update(id, (entry) => (entry?.where === 'link' ? { ...entry, ...change(entry) } : undefined));
}

export interface Seated {
  readonly entry: LinkedEntry;
  /** Whether someone has had this seat before. */
  readonly moved: boolean;
}

export async function takeSeat(
  game: string,
  code: string,
  { invitations = [], pin }: { readonly invitations?: readonly OpenInvitation[]; readonly pin?: string } = {},
): Promise<Answer<Seated>> {
  // Kept before it is sent, so that an answer lost to a dropped line or a reload can be asked for again.
  const place = `joining:${game}:${code}`;
  const earlier = readStored(place);
  const key = typeof earlier === 'string' ? earlier : randomKey();
  writeStored(place, key);
  const taken = await ask<TakenSeat>(gamePath(game, '/seats'), { body: { code, key, pin } });
  if (!taken.ok) return taken;

  const { seat, token, moved = false } = taken.value;
  const id = seatKey(game, seat);
  const before = await games.get(id);
  const entry: LinkedEntry = {
    name: 'A game by link',
    kind: 'By link',
    invitations,
    ...(before?.where === 'link' && before),
    standing: { turn: 0, lastTurn: null, status: 'waiting', says: 'Joined' },
    where: 'link',
    updated: Date.now(),
    id,
    game,
    seat,
    token,
    code,
    hasMoved: moved,
    // A reissue ends the recovery links, as does replacing them from another device.
    recovery: undefined,
    wasOfferedRecovery: false,
  };
  if (await games.put(entry)) writeStored(place, undefined);
  return { ...taken, value: { entry, moved } };
}

export function noteView(id: string, view: HostedView | TableView): Promise<void> {
  const isScreen = view.role === 'table';
  const standing = standingOf(isScreen ? view : watchIfHandedOver(view));
  const who = view.role === 'side' ? sideName(view, view.side) : isScreen ? 'Shared screen' : 'Umpire';
  return amend(id, (entry) => ({
    name: view.name,
    kind: `${who}, ${venueOf(view).name}`,
    standing:
      !isScreen && view.hosting.bot && !view.ending ? { ...standing, says: 'The bot is playing' } : standing,
    updated:
      standing.turn === entry.standing.turn && standing.status === entry.standing.status
        ? entry.updated
        : Date.now(),
    // One that is first seen beside its seed proves nothing.
    commitment: entry.commitment ?? (view.ending ? undefined : view.commitment),
  }));
}

/** Unless the seat has since come back to this browser, under another token. */
export function noteLoss({ id, token }: LinkedEntry, loss: Loss): Promise<void> {
  return amend(id, (entry) =>
    entry.token === token ? { standing: { ...entry.standing, status: 'lost', says: LOSSES[loss] } } : {},
  );
}

/** Asks the server how each unfinished game stands. */
export async function refreshEntries(): Promise<void> {
  const unfinished = (await linkedEntries()).filter(({ standing }) => standing.status !== 'over');
  await Promise.all(
    unfinished.map(async (entry) => {
      const answer = await askForView<HostedView | TableView>(entry.game, '', { token: entry.token });
      const loss = answer.ok ? null : lossIn(answer);
      if (answer.ok) await noteView(entry.id, answer.value);
      else if (loss) await noteLoss(entry, loss);
    }),
  );
}
