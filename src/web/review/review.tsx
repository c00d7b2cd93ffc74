import type { ReactNode } from 'react';
import type { Game } from '../../game/record.js';
import { fogLifted } from '../../game/views.js';
import { writeReport } from '../../report/dispatch.js';
import { Button } from '../ui/button.js';
import { Problems } from '../ui/notices.js';

export interface ReviewProps {
  /** It must be over. */
  readonly game: Game;
  /** Whose victory or defeat it is. Nobody's, unless given. */
  readonly seat?: string | undefined;
  /** As this device was shown it at the start. */
  readonly commitment?: string | undefined;
  readonly onLeave: () => void;
}

export function Review({ game, onLeave }: ReviewProps): ReactNode {
  const view = fogLifted(game);
  return (
    <main className="page stack">
      {view.ok ? <pre>{writeReport(view.value, 70)}</pre> : <Problems problems={view.problems} />}
      <Button onClick={onLeave}>Leave</Button>
    </main>
  );
}
