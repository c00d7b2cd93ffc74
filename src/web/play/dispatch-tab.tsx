import { ChevronLeft, ChevronRight, Play } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { Point } from '../../geometry/point.js';
import type { View } from '../../model/view.js';
import { useLoaded } from '../browser/loaded.js';
import { Dispatch } from '../dispatch/dispatch.js';
import type { Playback } from '../playback/playback.js';
import { Button, IconButton } from '../ui/button.js';
import { Problems } from '../ui/notices.js';
import type { Connection } from './connection.js';

interface DispatchTabProps {
  readonly connection: Connection;
  readonly view: View;
  readonly playback: Playback;
  readonly onShow: (points: readonly Point[]) => void;
}

/** The latest dispatch, and the way back to earlier ones. */
export function DispatchTab({ connection, view, playback, onShow }: DispatchTabProps): ReactNode {
  const [back, setBack] = useState(0);
  const turn = Math.max(0, view.turn - back);
  const isLatest = turn === view.turn;
  const earlier = useLoaded(
    useCallback(async () => (isLatest ? undefined : connection.lookBack(turn)), [connection, turn, isLatest]),
  );
  const shown = isLatest ? view : earlier?.ok ? earlier.value : undefined;
  const replay = async (): Promise<void> => {
    const before = await connection.lookBack(turn - 1);
    if (before.ok && shown) playback.play(before.value, shown);
  };
  return (
    <>
      {view.turn > 0 && (
        <div className="row">
          <IconButton
            look="plain"
            icon={ChevronLeft}
            label="Earlier turn"
            disabled={turn === 0}
            onClick={() => setBack(back + 1)}
          />
          <IconButton
            look="plain"
            icon={ChevronRight}
            label="Later turn"
            disabled={isLatest}
            onClick={() => setBack(back - 1)}
          />
          <h2 className="grow">{turn === 0 ? 'Briefing' : `Turn ${turn}`}</h2>
          {turn > 0 && (
            <Button icon={Play} onClick={() => void replay()}>
              Replay
            </Button>
          )}
        </div>
      )}
      {earlier?.ok === false && <Problems problems={earlier.problems} />}
      {shown && <Dispatch view={shown} onShow={onShow} />}
    </>
  );
}
