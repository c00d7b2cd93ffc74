// A map with a panel: beside it on a laptop, and under it on a phone.
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from './button.js';
import './page.css';
import './workspace.css';

export interface Tab<Id> {
  readonly id: Id;
  readonly label: ReactNode;
}

interface WorkspaceProps<Id> {
  /** Must hold the screen's `h1`. */
  readonly bar: ReactNode;
  readonly board: ReactNode;
  readonly tabs: readonly Tab<Id>[];
  readonly tab: Id;
  readonly onTab: (id: Id) => void;
  /** Names what the tab holds, where that varies. Each starts scrolled to its top. */
  readonly page?: string;
  /** Stays in view over the tabs. */
  readonly head?: ReactNode;
  /** Stays in view under the panel. */
  readonly foot?: ReactNode;
  /** Whether a phone starts with more panel than map. */
  readonly isTall?: boolean;
  /** The open tab's content. */
  readonly children: ReactNode;
}

const HEIGHTS = ['closed', 'half', 'tall'] as const;

export function Workspace<Id extends string>(props: WorkspaceProps<Id>): ReactNode {
  const { bar, board, tabs, tab, onTab, page = '', head, foot, isTall = false, children } = props;
  const [[short, tall], setHeights] = useState<readonly [number, number]>([1, 2]);
  const height = isTall ? tall : short;
  const setHeight = (to: number): void => setHeights(isTall ? [short, to] : [to, tall]);
  return (
    <div className="workspace" data-panel={HEIGHTS[height]}>
      <header className="bar">{bar}</header>
      <main className="workspace-board">{board}</main>
      <aside className="panel" aria-label="Panel">
        {head}
        <div className="panel-tabs">
          <nav aria-label="Panel pages">
            {tabs.map(({ id, label }) => (
              <button
                key={id}
                type="button"
                aria-current={id === tab}
                onClick={() => {
                  onTab(id);
                  setHeight(Math.max(1, height));
                }}
              >
                {label}
              </button>
            ))}
          </nav>
          <IconButton
            icon={ChevronDown}
            label="More map"
            disabled={height === 0}
            onClick={() => setHeight(height - 1)}
          />
          <IconButton
            icon={ChevronUp}
            label="More panel"
            disabled={height === 2}
            onClick={() => setHeight(height + 1)}
          />
        </div>
        <div key={tab + page} className="panel-body stack" tabIndex={0} role="group" aria-label="Panel page">
          {children}
        </div>
        {foot && <div className="panel-foot">{foot}</div>}
      </aside>
    </div>
  );
}
