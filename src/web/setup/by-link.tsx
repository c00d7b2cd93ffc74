import { type ReactNode, useState } from 'react';
import { UMPIRE } from '../../model/command.js';
import type { CreatedGame, NewGame } from '../../protocol/messages.js';
import type { Result } from '../../base/result.js';
import { count } from '../../base/words.js';
import { ask } from '../link/api.js';
import { seatName } from '../../protocol/seat-name.js';
import { Field, Options, Toggle } from '../ui/controls.js';
import { SideChoice } from './briefing.js';
import { scenarioToSend, sitAt, WithServer } from './hosting.js';
import { FireChoice } from './own-fire.js';
import { Start } from './start.js';
import { TeamForm } from './team-form.js';
import { seatsOf, teamOf } from './teams.js';
import type { WayProps } from './way.js';

const DEADLINES = [
  ...[2, 5, 10, 30].map((minutes) => ({ seconds: minutes * 60, label: count(minutes, 'minute') })),
  ...[1, 4, 12].map((hours) => ({ seconds: hours * 3600, label: count(hours, 'hour') })),
  ...[1, 2, 3, 7].map((days) => ({ seconds: days * 86_400, label: count(days, 'day') })),
];

export function ByLink(props: WayProps): ReactNode {
  return (
    <WithServer what="Playing by link">
      <Seating {...props} />
    </WithServer>
  );
}

function Seating(props: WayProps): ReactNode {
  const { scenario } = props;
  const [own, setOwn] = useState(scenario.sides[0]?.id ?? '');
  const [teams, setTeams] = useState(scenario.sides.map((side) => teamOf(side, ['friend'])));
  const [invitesUmpire, setInvitesUmpire] = useState(false);
  const [deadline, setDeadline] = useState(0);
  const [ownFire, setOwnFire] = useState(false);
  const isUmpire = own === UMPIRE;

  const start = async (seed: string | undefined): Promise<Result<string>> => {
    const seats = seatsOf(teams, own);
    if (!seats.ok) return seats;
    const body: NewGame = {
      scenario: scenarioToSend(props),
      seats: seats.value,
      umpire: isUmpire || invitesUmpire,
      deadline: deadline || undefined,
      ownFire,
      seed,
    };
    const created = await ask<CreatedGame>('/games', { body });
    if (!created.ok) return created;
    const seat = seats.value.find(({ side }) => side === own)?.id ?? UMPIRE;
    return sitAt(created.value, seat, (other) => seatName(scenario, seats.value, other));
  };
  return (
    <>
      <SideChoice
        scenario={scenario}
        side={own}
        hidesForces={props.hidesForces}
        onChange={setOwn}
        mayUmpire
      />
      {teams.map((team, index) => (
        <TeamForm
          key={team.side.id}
          team={team}
          isOwn={team.side.id === own}
          isEnemy={team.side.id !== own && !isUmpire}
          hidesForces={props.hidesForces}
          onChange={(changed) => setTeams(teams.with(index, changed))}
        />
      ))}
      <div className="stack">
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
      <FireChoice scenario={scenario} ownFire={ownFire} onChange={setOwnFire} />
      <Field
        label="Time for each move"
        hint={
          deadline > 0 &&
          "When it runs out, the orders written so far stand. A seat's first clock starts when it is opened, whether or not the others have come."
        }
      >
        <select value={deadline} onChange={({ target }) => setDeadline(Number(target.value))}>
          <option value={0}>No limit</option>
          <Options of={DEADLINES.map(({ seconds, label }) => [seconds, label])} />
        </select>
      </Field>
      <Start label="Start and invite" onStart={start} />
    </>
  );
}
