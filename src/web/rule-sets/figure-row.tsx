// One figure: its words, its value to type over, and its origin.
import { Undo2 } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { isList } from '../../base/collections.js';
import { validate } from '../../base/validate.js';
import type { Problem } from '../../base/result.js';
import { useLeaving } from '../browser/leaving.js';
import { IconButton } from '../ui/button.js';
import { Options } from '../ui/controls.js';
import { Problems } from '../ui/notices.js';
import { OriginTag } from '../ui/sum.js';
import { type PageFigure, isChanged, isPrinted, describeValue, formatValue } from './figures.js';
import { inWords } from './wording.js';

export interface Amender {
  readonly queries: readonly Problem[];
  /** Each gives whatever is wrong, and then changes nothing. */
  readonly set: (path: readonly string[], value: unknown, origin?: 'book' | 'house') => readonly Problem[];
  readonly reset: (path: readonly string[]) => readonly Problem[];
}

function choicesOf({ field, figure }: PageFigure): string[] | undefined {
  const choices = typeof figure.value === 'boolean' ? ['yes', 'no'] : field.meta()?.choices;
  return isList(choices) ? choices.map(String) : undefined;
}

export function FigureRow({
  entry,
  amender,
}: {
  readonly entry: PageFigure;
  readonly amender: Amender;
}): ReactNode {
  const { path, label, heading, figure, preset, unit } = entry;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  // Leaving can be signalled twice before a render, and the figure must be entered once.
  const pending = useRef<string>(undefined);
  const choices = choicesOf(entry);
  const isLocked = isPrinted(preset?.origin);
  const name = `${heading}: ${label}`;

  const settle = (found: readonly Problem[]): void => {
    pending.current = undefined;
    setProblems(found);
    if (found.length === 0) setDraft(undefined);
  };
  const enter = (typed: string | undefined): void => {
    // A box left blank goes back to its figure.
    const read = typed?.trim() ? validate(entry.field, typed) : undefined;
    settle(read?.ok ? amender.set(path, read.value) : (read?.problems ?? []));
  };
  const enterPending = (): void => {
    if (pending.current !== undefined) enter(pending.current);
  };
  useLeaving(enterPending);
  const queries = amender.queries.filter((query) => query.path.join() === path.join());
  const shared = {
    id,
    'aria-label': name,
    'aria-invalid': problems.length > 0,
    'aria-describedby': problems.length > 0 ? `${id}-problems` : undefined,
  };

  return (
    <li className={entry.isCell && !choices ? 'figure-row cell' : 'figure-row'}>
      <label htmlFor={isLocked ? undefined : id} className="grow">
        {label}
        {preset && isChanged(entry) && <small className="muted"> was {describeValue(preset.value)}</small>}
      </label>
      <div className="figure-value">
        {isLocked ? (
          <span className="figure-printed">{describeValue(figure.value)}</span>
        ) : choices ? (
          <select
            {...shared}
            value={formatValue(figure.value)}
            onChange={({ target }) => enter(target.value)}
          >
            <Options of={choices.map((choice) => [choice, inWords(choice)])} />
          </select>
        ) : (
          <input
            {...shared}
            autoComplete="off"
            autoCapitalize="off"
            enterKeyHint="done"
            value={draft ?? describeValue(figure.value)}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setDraft((pending.current = target.value))}
            onBlur={enterPending}
            onKeyDown={({ key }) => {
              if (key === 'Enter') enterPending();
              if (key === 'Escape') settle([]);
            }}
          />
        )}
        {!choices && (
          <span className="figure-unit muted small">{typeof figure.value === 'number' && unit}</span>
        )}
        <span className="figure-origin">
          <OriginTag origin={figure.origin} />
        </span>
        {isChanged(entry) && (preset !== undefined || path[1] === 'named') && (
          <IconButton
            icon={Undo2}
            label={`${preset ? 'Reset' : 'Remove'} ${name}`}
            onClick={() => settle(amender.reset(path))}
          />
        )}
      </div>
      {problems.length + queries.length > 0 && (
        <div id={`${id}-problems`} className="figure-problems">
          <Problems problems={problems} />
          <Problems areQueries problems={queries} />
        </div>
      )}
    </li>
  );
}
