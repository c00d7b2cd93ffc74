import { LifeBuoy, MailOpen } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { Redirect } from 'wouter';
import { useLoaded } from '../browser/loaded.js';
import { routeOf } from '../shelf/games.js';
import { Button } from '../ui/button.js';
import { DeadEnd } from '../ui/dead-end.js';
import { Problems } from '../ui/notices.js';
import { Loading, Page } from '../ui/page.js';
import type { Answer } from './api.js';
import { linkedEntries, type Seated, takeSeat } from './entries.js';
import { codeIn, occasionIn } from '../../protocol/invitation-link.js';
import './link.css';
import { GameGone, WaysBack } from './lost.js';
import { PinField } from './pin.js';

/** It asks first, since a link works once, and chat programs open links to make their previews. */
export default function Join({
  game,
  code: segment,
}: {
  readonly game: string;
  readonly code: string;
}): ReactNode {
  const code = codeIn(segment);
  const { scenario, seat, back } = occasionIn(location.hash);
  const held = useLoaded(
    useCallback(async () => (await linkedEntries()).filter((entry) => entry.game === game), [game]),
  );
  const [answer, setAnswer] = useState<Answer<Seated>>();
  const [isBusy, setBusy] = useState(false);
  const [isWarned, setWarned] = useState(false);
  const [pin, setPin] = useState('');
  if (!held) return <Loading />;

  const failure = answer?.ok === false ? answer : undefined;
  // A recovery link works again, and this browser may have lost the seat since it last used it.
  const earlier = back && failure?.status !== 409 ? undefined : held.find((entry) => entry.code === code);
  const seated = answer?.ok ? answer.value.entry : earlier;
  // The server says whether the seat was in use. A link that admits as much has given the warning already.
  if (answer?.ok && answer.value.moved && !back && !isWarned)
    return (
      <Page title="The seat has moved here">
        <div className="card stack">
          <p>It was in use on another device, which can no longer open it.</p>
          <p className="muted">
            If you expected a new seat, someone has already seen this side's map and forces. Ask for a new
            game.
          </p>
        </div>
        <Button look="primary" onClick={() => setWarned(true)}>
          Go to the table
        </Button>
      </Page>
    );
  if (seated) return <Redirect to={routeOf(seated)} replace />;

  if (failure?.status === 404) return <GameGone />;
  if (failure?.status === 409)
    return (
      <DeadEnd title="This link has been used">
        <p>{failure.problems[0]?.message}</p>
        <WaysBack />
      </DeadEnd>
    );
  if (failure?.status === 403 || failure?.status === 410)
    return (
      <DeadEnd title="This link does not work">
        <p>{failure.problems[0]?.message}</p>
      </DeadEnd>
    );

  const meantFor = held.flatMap(({ invitations }) => invitations).find((each) => each.code === code);
  const Icon = back ? LifeBuoy : MailOpen;
  const needsPin = failure?.status === 428 || pin !== '';
  const take = async (): Promise<void> => {
    setBusy(true);
    setAnswer(await takeSeat(game, code, { pin: pin || undefined }));
    setBusy(false);
  };
  return (
    <Page title="Hulldown">
      <div className="join stack">
        <Icon size={52} strokeWidth={1.4} aria-hidden />
        <h2>{back ? 'Take your seat back' : 'A seat is waiting for you'}</h2>
        {(scenario ?? seat) && (
          <p className="card join-occasion">
            {scenario && <b>{scenario}</b>} {seat && <span>Your seat: {seat}</span>}
          </p>
        )}
        {back ? (
          <>
            <p>
              The seat will move to this browser, with its orders. Any other device that has it will be shut
              out.
            </p>
            <p className="muted">
              This is not an invitation. If you expected a new seat, someone has already seen this side's map
              and forces: ask for a new game.
            </p>
          </>
        ) : (
          <>
            <p>
              You are invited to a Second World War tank battle in which each side sees only what its crews
              see. There is nothing to install, and no account.
            </p>
            <p className="muted">
              This link works once, so open it in the browser that you mean to play in. You can move to
              another device later.
            </p>
          </>
        )}
        {meantFor && (
          <p className="card">
            <b>You started this game, and this is the invitation for {meantFor.label}.</b> If you take it, it
            will not work for your friend.
          </p>
        )}
        <Problems problems={failure?.problems ?? []} />
        {needsPin && <PinField label="Your PIN" pin={pin} onChange={setPin} />}
        <Button look="primary" disabled={isBusy} onClick={() => void take()}>
          Take the seat
        </Button>
      </div>
    </Page>
  );
}
