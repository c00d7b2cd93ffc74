import { lazy, type ReactNode, useCallback, useEffect, useState } from 'react';
import { useLoaded } from '../browser/loaded.js';
import { useWatched } from '../browser/watched.js';
import type { LinkedEntry } from '../shelf/games.js';
import { DeadEnd } from '../ui/dead-end.js';
import { Loading } from '../ui/page.js';
import { UNREACHABLE } from './api.js';
import { entryAt, noteLoss, noteView } from './entries.js';
import { LinkedSeat } from './linked-seat.js';
import { LinkedTable } from './linked-table.js';
import { GameGone, SeatMoved, WaysBack } from './lost.js';
import { ChoosePin } from './pin.js';

// It brings the umpire with it, which nothing else here needs.
const LinkedReview = lazy(async () => ({ default: (await import('./linked-review.js')).LinkedReview }));

export default function LinkedScreen({
  game,
  seat,
}: {
  readonly game: string;
  readonly seat: string;
}): ReactNode {
  const found = useLoaded(
    useCallback(async () => {
      const entry = await entryAt(game, seat);
      return entry ? { entry, seat: new LinkedSeat(entry) } : null;
    }, [game, seat]),
  );
  if (found === undefined) return <Loading />;
  if (found === null)
    return (
      <DeadEnd title="You have no seat here">
        <p>
          This browser has not taken this seat, or has forgotten it. To join the game, ask whoever started it
          for an invitation.
        </p>
        <WaysBack />
      </DeadEnd>
    );
  return found.entry.record === undefined ? (
    <Seated key={found.entry.id} {...found} />
  ) : (
    <LinkedReview {...found} />
  );
}

function Seated({ entry, seat }: { readonly entry: LinkedEntry; readonly seat: LinkedSeat }): ReactNode {
  const { seat: state, trouble, loss } = useWatched(seat.link);
  const [isReviewing, setReviewing] = useState(false);
  const [hasPin, setHasPin] = useState(false);
  const view = state?.view;
  useEffect(() => (isReviewing ? undefined : seat.follow()), [seat, isReviewing]);
  useEffect(() => {
    if (loss) void noteLoss(entry, loss);
    else if (view) void noteView(entry.id, view);
  }, [entry, view, loss]);

  if (isReviewing) return <LinkedReview entry={entry} seat={seat} />;
  if (loss) return loss === 'moved' ? <SeatMoved entry={entry} /> : <GameGone />;
  if (view?.hosting.needsPin && !view.ending && !hasPin)
    return <ChoosePin entry={entry} scenario={view.name} onSet={() => setHasPin(true)} />;
  if (view) return <LinkedTable entry={entry} seat={seat} view={view} onReview={() => setReviewing(true)} />;
  if (!trouble) return <Loading />;
  return (
    <DeadEnd title="Waiting for the server">
      <p>
        {trouble.status === UNREACHABLE
          ? 'It cannot be reached. Check that it is running, and that you are on its network.'
          : trouble.problems[0]?.message}
      </p>
      <p className="muted">Your seat and your orders are kept. This page will carry on as soon as it can.</p>
    </DeadEnd>
  );
}
