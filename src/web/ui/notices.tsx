// Refusals, and passing messages.
import { TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../base/result.js';
import { count } from '../../base/words.js';
import { useWatched, Watched } from '../browser/watched.js';
import { IconButton } from './button.js';
import './notices.css';

const MOST_PROBLEMS = 20;
const TOAST_MS = 5000;

interface ProblemsProps {
  readonly problems: readonly Problem[];
  /** Whether to say where in a file each is. */
  readonly placed?: boolean;
  /** They look like slips, but stop nothing. */
  readonly areQueries?: boolean;
}

export function Problems({ problems, placed, areQueries }: ProblemsProps): ReactNode {
  if (problems.length === 0) return null;
  const more = problems.length - MOST_PROBLEMS;
  return (
    <div className={areQueries ? 'problems queries' : 'problems'} role="alert">
      <TriangleAlert size={18} aria-hidden />
      <ul className="plain-list grow">
        {problems.slice(0, MOST_PROBLEMS).map((problem, index) => (
          <li key={index}>
            {placed && placeOf(problem) && <b>{placeOf(problem)}: </b>}
            {problem.message}
          </li>
        ))}
        {more > 0 && <li>And {count(more, 'more problem')}.</li>}
      </ul>
    </div>
  );
}

function placeOf({ file, line, field }: Problem): string {
  return [file, line && `line ${line}`, field].filter(Boolean).join(', ');
}

interface Toast {
  readonly text: string;
  readonly isWarning: boolean;
}

const toasts = new Watched<readonly Toast[]>([]);

function dismiss(text: string): void {
  toasts.set(toasts.get().filter((each) => each.text !== text));
}

/** A warning stays until it is dismissed. */
export function toast(text: string, kind: 'news' | 'warning' = 'news'): void {
  dismiss(text);
  toasts.set([...toasts.get(), { text, isWarning: kind === 'warning' }]);
  if (kind === 'news') setTimeout(() => dismiss(text), TOAST_MS);
}

/** For when the device changes hands. */
export function clearToasts(): void {
  toasts.set([]);
}

export function Toasts(): ReactNode {
  const shown = useWatched(toasts);
  return (
    <div className="toasts" role="status">
      {shown.map(({ text, isWarning }) => (
        <div key={text} className={isWarning ? 'toast warning' : 'toast'}>
          <span className="grow">{text}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
