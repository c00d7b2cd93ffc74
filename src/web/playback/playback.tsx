import type { ReactNode, RefObject } from 'react';
import type { View } from '../../model/view.js';
import type { BoardControl } from '../board/board.js';

export interface Playback {
  readonly isPlaying: boolean;
  /** Animates what a seat saw between two of its views. Given one view twice, it shows the moves in its steering offers. */
  readonly play: (before: View, after: View) => void;
  readonly stop: () => void;
  /** For the board's children, in place of its units, while it plays. */
  readonly layer: ReactNode;
  /** For the board's `hud`. Null unless it is playing. */
  readonly controls: ReactNode;
}

export function usePlayback(board: RefObject<BoardControl | null>): Playback {
  return {
    isPlaying: false,
    play: () => board.current?.reveal([]),
    stop: () => undefined,
    layer: null,
    controls: null,
  };
}
