import { type ReactNode, useCallback } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../game/record.js';
import { loadGame } from '../../game/storage.js';
import { UMPIRE } from '../../model/command.js';
import type { Result } from '../../base/result.js';
import { useLoaded } from '../browser/loaded.js';
import { Review } from '../review/review.js';
import { games, type LinkedEntry } from '../shelf/games.js';
import { Button } from '../ui/button.js';
import { DeadEnd } from '../ui/dead-end.js';
import { Problems } from '../ui/notices.js';
import { Loading } from '../ui/page.js';
import { amend } from './entries.js';
import type { LinkedSeat } from './linked-seat.js';

export function LinkedReview({
  entry,
  seat,
}: {
  readonly entry: LinkedEntry;
  readonly seat: LinkedSeat;
}): ReactNode {
  const [, navigate] = useLocation();
  const found = useLoaded(
    useCallback(
      async () => ({
        game: await loadFinishedGame(entry, seat),
        commitment: (await games.get(entry.id))?.commitment,
      }),
      [entry, seat],
    ),
  );
  if (!found) return <Loading>Lifting the fog…</Loading>;
  if (!found.game.ok)
    return (
      <DeadEnd title="The result cannot be shown">
        <Problems problems={found.game.problems} />
        <Button look="primary" onClick={() => location.reload()}>
          Try again
        </Button>
      </DeadEnd>
    );
  return (
    <Review
      game={found.game.value}
      seat={entry.seat === UMPIRE ? undefined : entry.seat}
      commitment={found.commitment}
      onLeave={() => navigate('/')}
    />
  );
}

/** It is shelved once fetched, since a club's server may be someone's laptop. */
async function loadFinishedGame({ id, name, record }: LinkedEntry, seat: LinkedSeat): Promise<Result<Game>> {
  if (record !== undefined) return loadGame({ name, content: record });
  const fetched = await seat.record();
  if (!fetched.ok) return fetched;
  const content = JSON.stringify(fetched.value);
  const game = loadGame({ name, content });
  if (game.ok) await amend(id, () => ({ record: content }));
  return game;
}
