import { type ReactNode, useState } from 'react';
import { BOT_LEVELS, type BotLevel } from '../../model/hosting.js';
import { capitalised } from '../../model/words.js';
import { Choice } from '../ui/controls.js';
import { Briefing } from './briefing.js';
import { Start, startHere } from './start.js';
import type { WayProps } from './way.js';

const MANNERS: Readonly<Record<BotLevel, string>> = {
  recruit: 'It makes straight for the objectives, fires on the move and takes no cover.',
  regular: 'It halts to fire, uses cover and calls artillery, but often misjudges.',
  veteran: 'It scouts, lays ambushes and remembers where it last saw you.',
};

export function Solo({ scenario }: WayProps): ReactNode {
  const [picked, setPicked] = useState<string>();
  const [level, setLevel] = useState<BotLevel>('regular');
  const side = picked ?? scenario.sides[0]?.id ?? '';
  const bots = scenario.sides.filter(({ id }) => id !== side).map(({ id }) => ({ seat: id, level }));
  return (
    <>
      <Choice
        label="Your side"
        options={scenario.sides.map(({ id, name }) => ({ value: id, label: name }))}
        value={side}
        onChange={setPicked}
      />
      <Briefing scenario={scenario} side={side} isOpen={picked !== undefined} />
      <div className="field">
        <Choice
          label="The bot"
          options={BOT_LEVELS.map((each) => ({ value: each, label: capitalised(each) }))}
          value={level}
          onChange={setLevel}
        />
        <p className="muted small">{MANNERS[level]} It sees only what its own crews see.</p>
      </div>
      <Start onStart={(seed) => startHere(scenario, { seed }, bots)} />
    </>
  );
}
