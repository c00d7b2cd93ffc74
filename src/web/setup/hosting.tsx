// What the ways to play on a server have in common.
import type { ReactNode } from 'react';
import { decode } from '../../formats/encoding.js';
import type { CreatedGame } from '../../protocol/messages.js';
import { accept, known, type Result } from '../../base/result.js';
import { shippedScenario } from '../../formats/shipped.js';
import { useLoaded } from '../browser/loaded.js';
import { serverHealth, UNREACHABLE } from '../link/api.js';
import { backOff } from '../link/backoff.js';
import { takeSeat } from '../link/entries.js';
import { routeOf } from '../shelf/games.js';
import type { WayProps } from './way.js';

const TRIES_AT_SITTING = 3;

export function WithServer({
  what,
  children,
}: {
  readonly what: string;
  readonly children: ReactNode;
}): ReactNode {
  const health = useLoaded(serverHealth);
  if (health === undefined) return <p className="muted">Looking for the server…</p>;
  if (health) return children;
  return (
    <div className="card stack" role="status">
      <p>
        <b>{what} needs a Hulldown server, and there is none here.</b> You may be offline, or this copy may be
        on a host that only serves pages.
      </p>
      <p className="muted">
        Anyone can run one with <code>hulldown serve</code>. Games against the bot and on one device need no
        server.
      </p>
    </div>
  );
}

export function scenarioToSend({ id, file }: WayProps): string {
  return file.content === shippedScenario(id)?.content ? id : `${decode(file.content)}\n`;
}

/** Takes the creator's seat, keeps the other invitations with it, and gives its route. */
export async function sitAt(
  { id, invitations }: CreatedGame,
  seat: string,
  labelOf: (seat: string) => string,
): Promise<Result<string>> {
  const own = known(
    invitations.find((each) => each.seat === seat),
    "the creator's invitation",
  );
  const others = invitations
    .filter((each) => each !== own)
    .map((each) => ({ ...each, label: labelOf(each.seat) }));
  for (let tries = 1; ; tries++) {
    const seated = await takeSeat(id, own.code, { invitations: others });
    if (seated.ok) return accept(routeOf(seated.value.entry));
    if (seated.status !== UNREACHABLE || tries === TRIES_AT_SITTING) return seated;
    await backOff(tries);
  }
}
