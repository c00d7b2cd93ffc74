// A finished game played again, with the fog lifted or as either side saw it.
import { range } from 'es-toolkit';
import { ArrowLeft, ChevronLeft, ChevronRight, Play, RotateCcw, Square } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { murkOf } from '../../drawing/conditions.js';
import { type Game, recordOf } from '../../game/record.js';
import { liftFog, viewOf } from '../../game/views.js';
import type { Point } from '../../geometry/point.js';
import { known } from '../../base/result.js';
import type { UmpireView, View } from '../../model/view.js';
import { Names } from '../../report/names.js';
import { Board, type BoardControl } from '../board/board.js';
import { Landmarks, tagsOf, tokensOf, Traces } from '../board/situation.js';
import { DioramaButton } from '../board/diorama-switch.js';
import { Tags } from '../board/tags.js';
import { Tokens } from '../board/tokens.js';
import { Dispatch } from '../dispatch/dispatch.js';
import { Spotlight } from '../dispatch/spotlight.js';
import { usePlayback } from '../playback/playback.js';
import { prefersStillness } from '../playback/player.js';
import { Button, IconButton } from '../ui/button.js';
import { Options } from '../ui/controls.js';
import { Workspace } from '../ui/workspace.js';

/** No side's id is empty. */
const FOG_LIFTED = '';
/** Between the turns of a replay that runs straight through. Without motion, each is a picture that needs time. */
const REST_MS = 500;
const STILL_MS = 2500;

function viewAt(game: Game, side: string, turn: number): View {
  const seat = recordOf(game).seats.find((each) => each.side === side);
  const view = seat ? viewOf(game, seat.id, turn) : liftFog(game, turn);
  return known(view.ok ? view.value : undefined, `turn ${turn} of a finished game`);
}

interface ReplayProps {
  readonly game: Game;
  readonly last: UmpireView;
  readonly onBack: () => void;
}

export function Replay({ game, last, onBack }: ReplayProps): ReactNode {
  const board = useRef<BoardControl>(null);
  const { isPlaying, play, stop, layer, murk, controls, player } = usePlayback(board);
  const [side, setSide] = useState(FOG_LIFTED);
  const [turn, setTurn] = useState(0);
  const [isAsked, setAsked] = useState(false);
  const [shown, setShown] = useState<readonly Point[]>([]);
  const view = useMemo(() => viewAt(game, side, turn), [game, side, turn]);
  const isRunning = isAsked && (isPlaying || turn < last.turn);

  const jump = (to: number): void => {
    stop();
    setAsked(false);
    setTurn(to);
    setShown([]);
  };
  const playTurn = useCallback(
    (next: number) => {
      play(viewAt(game, side, next - 1), viewAt(game, side, next));
      setTurn(next);
      setShown([]);
    },
    [game, side, play],
  );
  const step = (next: number): void => {
    setAsked(false);
    playTurn(next);
  };
  useEffect(() => {
    if (!isRunning || isPlaying) return undefined;
    const timer = setTimeout(() => playTurn(turn + 1), prefersStillness() ? STILL_MS : REST_MS);
    return () => clearTimeout(timer);
  }, [isRunning, isPlaying, turn, playTurn]);
  const show = useCallback(
    (points: readonly Point[]) => {
      stop();
      setAsked(false);
      setShown([...points]);
      board.current?.closeIn(points);
    },
    [stop],
  );

  const names = new Names(last);
  return (
    <Workspace
      bar={
        <>
          <IconButton icon={ArrowLeft} label="Back to the result" onClick={onBack} />
          <h1 className="grow">{last.name}: replay</h1>
        </>
      }
      board={
        <Board
          ref={board}
          battlefield={last.battlefield}
          murk={murk ?? murkOf(view)}
          occupants={[...tokensOf(view), ...view.objectives]}
          diorama={{ subject: view, playback: { player, murk } }}
          hud={
            <>
              <div className="hud corner">
                <DioramaButton />
              </div>
              {controls}
            </>
          }
        >
          {layer ?? <AtRest view={view} />}
          <Spotlight points={shown} />
        </Board>
      }
      tabs={[
        { id: FOG_LIFTED, label: 'Fog lifted' },
        ...last.sides.map(({ id }) => ({ id, label: names.of(id) })),
      ]}
      tab={side}
      onTab={(chosen) => {
        setSide(chosen);
        setShown([]);
        if (isPlaying) play(viewAt(game, chosen, turn - 1), viewAt(game, chosen, turn));
      }}
      foot={
        <div className="review-transport">
          <IconButton
            icon={ChevronLeft}
            label="Previous turn"
            disabled={turn === 0}
            onClick={() => jump(turn - 1)}
          />
          <select
            aria-label="Turn"
            className="grow"
            value={turn}
            onChange={({ target }) => jump(Number(target.value))}
          >
            <Options of={range(last.turn + 1).map((each) => [each, each === 0 ? 'Start' : `Turn ${each}`])} />
          </select>
          <IconButton
            icon={ChevronRight}
            label="Next turn"
            disabled={turn === last.turn}
            onClick={() => step(turn + 1)}
          />
          <IconButton
            icon={RotateCcw}
            label="Play this turn again"
            disabled={turn === 0}
            onClick={() => step(turn)}
          />
          <Button
            look={isRunning ? 'plain' : 'primary'}
            icon={isRunning ? Square : Play}
            disabled={last.turn === 0}
            onClick={() => {
              if (isRunning) jump(turn);
              else {
                setAsked(true);
                playTurn(turn === last.turn ? 1 : turn + 1);
              }
            }}
          >
            {isRunning ? 'Stop' : 'Play all'}
          </Button>
        </div>
      }
    >
      <Dispatch view={view} onShow={show} />
    </Workspace>
  );
}

function AtRest({ view }: { readonly view: View }): ReactNode {
  const tokens = useMemo(() => tokensOf(view), [view]);
  const tags = useMemo(() => tagsOf(view, tokens), [view, tokens]);
  return (
    <>
      <Landmarks view={view} />
      <Traces view={view} />
      <Tokens tokens={tokens} />
      <Tags tags={tags} avoiding={tokens} />
    </>
  );
}
