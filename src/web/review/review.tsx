import { type ReactNode, useMemo, useState } from 'react';
import { type Game, recordOf } from '../../game/record.js';
import { fogLifted } from '../../game/views.js';
import { Problems } from '../ui/notices.js';
import { Page, useTitle } from '../ui/page.js';
import { Ending } from './ending.js';
import { Replay } from './replay.js';
import './review.css';

export interface ReviewProps {
  /** It must be over. */
  readonly game: Game;
  /** Whose victory or defeat it is. Nobody's, unless given. */
  readonly seat?: string | undefined;
  /** As this device was shown it at the start. */
  readonly commitment?: string | undefined;
  readonly onLeave: () => void;
}

export function Review({ game, seat, commitment, onLeave }: ReviewProps): ReactNode {
  const [isReplaying, setReplaying] = useState(false);
  const last = useMemo(() => fogLifted(game), [game]);
  const { scenario, seats } = recordOf(game);
  useTitle(scenario.name);
  if (!last.ok) {
    return (
      <Page title={scenario.name}>
        <Problems problems={last.problems} />
      </Page>
    );
  }
  if (isReplaying) return <Replay game={game} last={last.value} onBack={() => setReplaying(false)} />;
  return (
    <Ending
      game={game}
      view={last.value}
      side={seats.find(({ id }) => id === seat)?.side}
      commitment={commitment}
      onReplay={() => setReplaying(true)}
      onLeave={onLeave}
    />
  );
}
