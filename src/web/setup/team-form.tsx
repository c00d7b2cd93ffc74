import { UserPlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { BOT_LEVELS } from '../../protocol/messages.js';
import { Button, IconButton } from '../ui/button.js';
import { Choice, Options } from '../ui/controls.js';
import { platoonsOf, type Player, type Team, teamOf } from './teams.js';

const MOST_PLAYERS = 8;

interface TeamFormProps {
  readonly team: Team;
  readonly isOwn: boolean;
  /** Whether the creator will fight this side, and so had better not see its platoons. */
  readonly isEnemy: boolean;
  /** Whether even the creator's own platoons are shown only on request, since the creator may yet change sides. */
  readonly hidesForces?: boolean;
  readonly onChange: (team: Team) => void;
}

export function TeamForm({ team, isOwn, isEnemy, hidesForces, onChange }: TeamFormProps): ReactNode {
  const { side, players, commanders } = team;
  const isShared = players.length > 1;
  const secret = isEnemy ? "the enemy's platoons" : hidesForces ? `the ${side.name} platoons` : undefined;
  return (
    <section className="card team" aria-label={`${side.name} players`}>
      <div className="row">
        <h2 className="grow">{side.name}</h2>
        <Button
          look="quiet"
          icon={UserPlus}
          disabled={players.length >= Math.min(MOST_PLAYERS, side.force.platoons.length)}
          onClick={() => onChange(teamOf(side, [...players, 'friend']))}
        >
          Add a player
        </Button>
      </div>
      {players.map((player, place) => (
        <div key={place} className="team-player">
          {isShared && <b>{place + 1}</b>}
          {isOwn && place === 0 ? (
            <p className="team-you grow">You</p>
          ) : (
            <select
              className="grow"
              aria-label={`${side.name}, player ${place + 1}`}
              value={player}
              onChange={({ target }) =>
                onChange({ ...team, players: players.with(place, target.value as Player) })
              }
            >
              <option value="friend">A friend, by link</option>
              <Options of={BOT_LEVELS.map((level) => [level, `The ${level} bot`])} />
            </select>
          )}
          {place > 0 && (
            <IconButton
              icon={X}
              label={`Remove player ${place + 1}`}
              onClick={() => onChange(teamOf(side, players.toSpliced(place, 1)))}
            />
          )}
        </div>
      ))}
      {isShared && (
        <details key={secret} open={!secret}>
          <summary>{secret ? `Who commands what (shows ${secret})` : 'Who commands what'}</summary>
          {platoonsOf(side).map((platoon, index) => (
            <div key={platoon.id} className="team-platoon">
              <p className="grow">
                {platoon.name}
                {!side.force.platoons.includes(platoon) && (
                  <span className="muted small"> if the dice pick it</span>
                )}
              </p>
              <Choice
                bare
                label={`Who commands ${platoon.name}`}
                options={players.map((_, place) => ({ value: place, label: place + 1 }))}
                value={commanders[index]}
                onChange={(place) => onChange({ ...team, commanders: commanders.with(index, place) })}
              />
            </div>
          ))}
        </details>
      )}
    </section>
  );
}
