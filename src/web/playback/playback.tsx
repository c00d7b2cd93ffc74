import { Pause, Play, SkipForward } from 'lucide-react';
import { type ReactNode, type RefObject, useCallback, useEffect, useMemo, useState } from 'react';
import { type Murk, murkOfTurn } from '../../drawing/conditions.js';
import { onPaper } from '../../drawing/sheet.js';
import { drawTrack } from '../../drawing/units/overlays.js';
import type { View } from '../../model/view.js';
import type { BoardControl } from '../board/control.js';
import { Drawn } from '../board/drawn.js';
import { useSheet } from '../board/sheet.js';
import { Landmarks, tagsOf } from '../board/situation.js';
import { Tags } from '../board/tags.js';
import { Tokens } from '../board/tokens.js';
import { useWatched } from '../browser/watched.js';
import { Button, IconButton } from '../ui/button.js';
import { drawEffect } from './effects.js';
import { actAt, tokensAt, trailsAt } from './frame.js';
import './playback.css';
import { Player, prefersStillness } from './player.js';
import { buildTimeline } from './timeline.js';

export interface Playback {
  readonly isPlaying: boolean;
  /** Animates what a seat saw between two of its views. Given one view twice, it shows the moves in its steering offers. */
  readonly play: (before: View, after: View) => void;
  readonly stop: () => void;
  /** For the board's children, in place of its units and landmarks, while it plays. */
  readonly layer: ReactNode;
  /** For the board, while it plays: the conditions in which the turn was fought. */
  readonly murk: Murk | undefined;
  /** For the board in three dimensions, which draws the film for itself. */
  readonly player: Player | null;
  /** For the board's `hud`. Null unless it is playing. */
  readonly controls: ReactNode;
}

/** `play` and `stop` are the same functions for as long as the board is. */
export function usePlayback(board: RefObject<BoardControl | null>): Playback {
  const [player, setPlayer] = useState<Player | null>(null);
  const [murk, setMurk] = useState<Murk>();
  const stop = useCallback(() => setPlayer(null), []);
  const play = useCallback(
    (before: View, after: View) => {
      const timeline = buildTimeline(before, after);
      const isStill = prefersStillness();
      board.current?.closeIn(timeline?.scenes.at(isStill ? -1 : 0)?.places ?? []);
      setMurk(murkOfTurn(before, after));
      setPlayer(timeline && !isStill ? new Player(timeline, { ...before, smoke: [] }) : null);
    },
    [board],
  );
  useEffect(() => player?.run(stop), [player, stop]);
  useEffect(() => {
    if (!player) return undefined;
    const { scenes } = player.timeline;
    let [shown] = scenes;
    return player.time.subscribe(() => {
      const scene = scenes.findLast(({ start }) => start <= player.time.get()) ?? scenes[0];
      if (scene && scene !== shown) board.current?.closeIn(scene.places);
      shown = scene;
    });
  }, [player, board]);
  return useMemo(
    () => ({
      isPlaying: player !== null,
      play,
      stop,
      player,
      layer: player && <Film player={player} />,
      murk: player ? murk : undefined,
      controls: player && <Controls player={player} onSkip={stop} />,
    }),
    [player, murk, play, stop],
  );
}

function Film({ player: { time: clock, timeline, backdrop } }: { readonly player: Player }): ReactNode {
  const sheet = useSheet();
  const time = useWatched(clock);
  const tokens = tokensAt(timeline, time);
  const trails = trailsAt(timeline, time).map(({ points, style }) =>
    drawTrack({ points: points.map((point) => onPaper(sheet, point)), style }),
  );
  const effects = (isSmoke: boolean): ReactNode => (
    <Drawn
      content={timeline.effects
        .filter(({ kind }) => (kind === 'smoke') === isSmoke)
        .map((effect) => drawEffect(effect, time, sheet))}
    />
  );
  return (
    <g aria-hidden>
      <Landmarks view={backdrop} />
      {effects(true)}
      <Drawn opacity={0.7} content={trails} />
      <Tokens tokens={tokens} />
      <Tags tags={tagsOf(backdrop, tokens)} avoiding={tokens} />
      {effects(false)}
    </g>
  );
}

/** The slider moves by hundredths, so that the arrow keys make headway. */
const STOPS = 100;

function Controls({ player, onSkip }: { readonly player: Player; readonly onSkip: () => void }): ReactNode {
  const { timeline } = player;
  const time = useWatched(player.time);
  const isPaused = useWatched(player.isPaused);
  const act = actAt(timeline, time);
  return (
    <div className="hud playback" role="group" aria-label="Playback">
      <IconButton
        icon={isPaused ? Play : Pause}
        label={isPaused ? 'Resume' : 'Pause'}
        onClick={() => player.isPaused.set(!isPaused)}
      />
      <div className="grow">
        <p className="playback-caption" aria-live="polite">
          <b>{act?.title}</b> {act?.caption}
        </p>
        <input
          type="range"
          aria-label="Moment of the turn"
          aria-valuetext={act?.title}
          max={STOPS}
          value={Math.round((STOPS * time) / timeline.length)}
          onChange={({ target }) => player.scrub((target.valueAsNumber * timeline.length) / STOPS)}
        />
      </div>
      <Button look="quiet" icon={SkipForward} onClick={onSkip}>
        Skip
      </Button>
    </div>
  );
}
