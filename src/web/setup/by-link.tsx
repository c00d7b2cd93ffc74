import { type ReactNode, useState } from 'react';
import { UMPIRE } from '../../model/command.js';
import type { CreatedGame, NewGame } from '../../model/hosting.js';
import { decode } from '../../model/input/document.js';
import { accept, known, type Result } from '../../model/result.js';
import { SHIPPED_SCENARIOS } from '../../model/shipped.js';
import { count } from '../../model/words.js';
import { useLoaded } from '../browser/loaded.js';
import { ask, serverHealth, UNREACHABLE } from '../link/api.js';
import { backOff } from '../link/backoff.js';
import { takeSeat } from '../link/entries.js';
import { routeOf } from '../shelf/games.js';
import { seatName } from '../shelf/standing.js';
import { Field, Toggle } from '../ui/controls.js';
import { SideChoice } from './briefing.js';
import { Start } from './start.js';
import { TeamForm } from './team-form.js';
import { seatsOf, teamOf } from './teams.js';
import type { WayProps } from './way.js';

const DEADLINES = [
  ...[2, 5, 10, 30].map((minutes) => ({ seconds: minutes * 60, label: count(minutes, 'minute') })),
  ...[1, 4, 12].map((hours) => ({ seconds: hours * 3600, label: count(hours, 'hour') })),
  ...[1, 2, 3, 7].map((days) => ({ seconds: days * 86_400, label: count(days, 'day') })),
];

const TRIES_AT_SITTING = 3;

export function ByLink(props: WayProps): ReactNode {
  const health = useLoaded(serverHealth);
  if (health === undefined) return <p className="muted">Looking for the server…</p>;
  if (health) return <Seating {...props} />;
  return (
    <div className="card stack" role="status">
      <p>
        <b>Playing by link needs a Hulldown server, and there is none here.</b> You may be offline, or this
        copy may be on a host that only serves pages.
      </p>
      <p className="muted">
        Anyone can run one with <code>hulldown serve</code>. The other ways to play need no server.
      </p>
    </div>
  );
}

function Seating({ id, file, scenario }: WayProps): ReactNode {
  const [own, setOwn] = useState(scenario.sides[0]?.id ?? '');
  const [teams, setTeams] = useState(scenario.sides.map((side) => teamOf(side, ['friend'])));
  const [invitesUmpire, setInvitesUmpire] = useState(false);
  const [deadline, setDeadline] = useState(0);
  const isUmpire = own === UMPIRE;

  const start = async (seed: string | undefined): Promise<Result<string>> => {
    const seats = seatsOf(teams, own);
    if (!seats.ok) return seats;
    const body: NewGame = {
      scenario: SHIPPED_SCENARIOS.includes(id) ? id : `${decode(file.content)}\n`,
      seats: seats.value,
      umpire: isUmpire || invitesUmpire,
      deadline: deadline || undefined,
      seed,
    };
    const created = await ask<CreatedGame>('/games', { body });
    if (!created.ok) return created;
    const seat = seats.value.find(({ side }) => side === own)?.id ?? UMPIRE;
    return sitAt(created.value, seat, (other) => seatName(scenario, seats.value, other));
  };
  return (
    <>
      <SideChoice scenario={scenario} side={own} onChange={setOwn} mayUmpire />
      {teams.map((team, index) => (
        <TeamForm
          key={team.side.id}
          team={team}
          isOwn={team.side.id === own}
          isEnemy={team.side.id !== own && !isUmpire}
          onChange={(changed) => setTeams(teams.with(index, changed))}
        />
      ))}
      <div className="field">
        {!isUmpire && (
          <Toggle checked={invitesUmpire} onChange={setInvitesUmpire}>
            Invite an umpire too
          </Toggle>
        )}
        {(isUmpire || invitesUmpire) && (
          <p className="muted small">
            The umpire sees everything, and can correct, force a turn and rewind. Players are told when that
            happens, but not what changed.
          </p>
        )}
      </div>
      <Field
        label="Time for each move"
        hint={deadline > 0 && 'When it runs out, the orders written so far stand.'}
      >
        <select value={deadline} onChange={({ target }) => setDeadline(Number(target.value))}>
          <option value={0}>No limit</option>
          {DEADLINES.map(({ seconds, label }) => (
            <option key={seconds} value={seconds}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      <Start label="Start and invite" onStart={start} />
    </>
  );
}

/** Takes the creator's seat, keeps the other invitations with it, and gives its route. */
async function sitAt(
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
    const seated = await takeSeat(id, own.code, others);
    if (seated.ok) return accept(routeOf(seated.value.entry));
    if (seated.status !== UNREACHABLE || tries === TRIES_AT_SITTING) return seated;
    await backOff(tries);
  }
}
