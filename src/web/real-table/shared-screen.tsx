// The screen that both players can see. It has the public view, and nothing else of the game.
import { type ReactNode, useCallback, useEffect } from 'react';
import { SHARED_SCREEN } from '../../protocol/messages.js';
import { useLoaded } from '../browser/loaded.js';
import { useWatched } from '../browser/watched.js';
import { UNREACHABLE } from '../link/api.js';
import { entryAt, noteView } from '../link/entries.js';
import { SeatMoved } from '../link/lost.js';
import type { LinkedEntry } from '../shelf/games.js';
import { DeadEnd } from '../ui/dead-end.js';
import { Problems } from '../ui/notices.js';
import { Loading } from '../ui/page.js';
import { SharedTable } from './shared-table.js';
import { TableLink } from './table-link.js';

/** `seat` is the shared screen's own, or that of a player who wants the list on their phone. */
export default function SharedScreen({
  game,
  seat,
}: {
  readonly game: string;
  readonly seat: string;
}): ReactNode {
  const found = useLoaded(
    useCallback(async () => {
      const entry = await entryAt(game, seat);
      return entry ? { entry, link: new TableLink(entry) } : null;
    }, [game, seat]),
  );
  if (found === undefined) return <Loading />;
  if (found) return <Following key={found.entry.id} {...found} />;
  return (
    <DeadEnd title="The shared screen is elsewhere">
      <p>This address works only in the browser that started the game.</p>
      <p className="muted">
        A player can also choose "The shared list" from the menu on their phone. If the screen is lost, the
        umpire or whoever runs the server can reissue it.
      </p>
    </DeadEnd>
  );
}

function Following({ entry, link }: { readonly entry: LinkedEntry; readonly link: TableLink }): ReactNode {
  const { view, trouble } = useWatched(link.state);
  const isLost = trouble?.status === 401 || trouble?.status === 404;
  useEffect(() => (isLost ? undefined : link.follow()), [link, isLost]);
  useEffect(() => {
    if (view && entry.seat === SHARED_SCREEN) void noteView(entry.id, view);
  }, [entry, view]);

  if (trouble?.status === 401) return <SeatMoved entry={entry} />;
  if (view && !isLost) return <SharedTable entry={entry} link={link} present={view} isOnline={!trouble} />;
  if (!trouble) return <Loading />;
  return (
    <DeadEnd title={isLost ? 'There is no table to show' : 'Waiting for the server'}>
      <Problems problems={trouble.problems} />
      {trouble.status === UNREACHABLE && <p className="muted">This page will carry on as soon as it can.</p>}
    </DeadEnd>
  );
}
