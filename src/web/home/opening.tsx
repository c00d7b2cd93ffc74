import { type ReactNode, useCallback, useState } from 'react';
import { useLocation } from 'wouter';
import { tooLarge } from '../../formats/encoding.js';
import { type Game, gameOf, recordOf } from '../../game/record.js';
import { BOT_LEVELS, type BotLevel } from '../../protocol/messages.js';
import { LIMITS } from '../../model/limits.js';
import { accept, refuse, refuseAll, type Result } from '../../base/result.js';
import { capitalise } from '../../base/words.js';
import { readFiles } from '../browser/files.js';
import { useLoaded } from '../browser/loaded.js';
import { randomKey } from '../browser/random.js';
import { shelveGame } from '../local/keeping.js';
import { ownScenarios } from '../shelf/scenarios.js';
import { seatName } from '../../protocol/seat-name.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { Problems } from '../ui/notices.js';
import { openFiles } from './open-files.js';

interface OpeningProps {
  readonly files: readonly File[];
  readonly onClose: () => void;
}

/** Leads on to a scenario's setup or a finished game's review, asks who plays an unfinished one, or says what is wrong. */
export function Opening({ files, onClose }: OpeningProps): ReactNode {
  const [, navigate] = useLocation();
  const opened = useLoaded(useCallback(() => open(files, navigate), [files, navigate]));
  if (!opened) return null;
  if (opened.ok) return opened.value && <WhoPlays game={opened.value} onClose={onClose} />;
  return (
    <Dialog title="This cannot be opened" wide onClose={onClose}>
      <Problems problems={opened.problems} placed />
    </Dialog>
  );
}

/** Gives a game that still needs its players. */
async function open(files: readonly File[], navigate: (to: string) => void): Promise<Result<Game | null>> {
  const huge = files.find(({ size }) => size > LIMITS.gameFileBytes);
  if (huge) return refuseAll([{ file: huge.name, path: [], message: tooLarge(LIMITS.gameFileBytes) }]);
  const sources = await readFiles(files).catch(() => undefined);
  if (!sources) return refuse('it could not be read. If it is a folder, pick the files inside it.');
  if (sources.length === 0) return accept(null);
  const opened = openFiles(sources);
  if (!opened.ok) return opened;
  if (opened.value.kind === 'scenario') {
    const { name, text, authored, ruleFiles } = opened.value;
    const same = (await ownScenarios.all()).find((own) => own.text === text && own.authored === authored);
    const id = same?.id ?? randomKey(6);
    if (!same) await ownScenarios.put({ id, updated: Date.now(), name, text, authored, ruleFiles });
    navigate(`/new/${id}`);
    return accept(null);
  }
  const { game } = opened.value;
  if (recordOf(game).state.phase !== 'over') return accept(game);
  navigate(await shelveGame(game, [], 'file'));
  return accept(null);
}

const PLAYERS = [
  { value: null, label: 'A person' },
  ...BOT_LEVELS.map((level) => ({ value: level, label: `${capitalise(level)} bot` })),
];

function WhoPlays({ game, onClose }: { readonly game: Game; readonly onClose: () => void }): ReactNode {
  const record = recordOf(game);
  const { scenario, seats, state } = record;
  const [, navigate] = useLocation();
  const [levels, setLevels] = useState<readonly (BotLevel | null)[]>(
    seats.map(({ id }) => record.bots?.find(({ seat }) => seat === id)?.level ?? null),
  );
  const bots = seats.flatMap(({ id }, index) => (levels[index] ? [{ seat: id, level: levels[index] }] : []));
  const people = seats.length - bots.length;
  const play = async (): Promise<void> => {
    // A turn that is paused must be finished under the rule by which it began.
    const isPaused = state.phase === 'steer' || state.phase === 'roll';
    const mutualSteering = record.mutualSteering || (people > 1 && !isPaused);
    navigate(await shelveGame(gameOf({ ...record, mutualSteering }), bots, 'file'));
  };
  return (
    <Dialog
      title="Who plays?"
      onClose={onClose}
      actions={
        <Button look="primary" disabled={people === 0} onClick={play}>
          Carry on
        </Button>
      }
    >
      <p>
        <b>{scenario.name}</b>, turn {Math.min(state.world.turn + 1, scenario.turns ?? Infinity)}.
      </p>
      <div className="who-plays stack">
        {seats.map(({ id }, index) => (
          <Choice
            key={id}
            label={seatName(scenario, seats, id)}
            options={PLAYERS}
            value={levels[index]}
            onChange={(level) => setLevels(levels.with(index, level))}
          />
        ))}
      </div>
      <p className="muted small" role="status">
        {people === 0 && 'Leave at least one seat for a person.'}
        {people > 1 && 'You will pass this device between you.'}
      </p>
    </Dialog>
  );
}
