// The clock of a playback. Only what follows `time` is drawn again at each frame.
import type { View } from '../../model/view.js';
import { Watched } from '../browser/watched.js';
import type { Timeline } from './timeline.js';

/** A tab that was hidden takes up where it left off. */
const LONGEST_FRAME_MS = 250;

export class Player {
  /** In the timeline's beats. */
  readonly time = new Watched(0);
  readonly isPaused = new Watched(false);

  /** `backdrop` has the objectives and fire missions to show. The timeline has the smoke. */
  constructor(
    readonly timeline: Timeline,
    readonly backdrop: View,
  ) {}

  /** Returns a function that halts it. */
  run(onEnd: () => void): () => void {
    const { length, duration } = this.timeline;
    let last: number | undefined;
    let request = 0;
    const tick = (now: number): void => {
      const elapsed = Math.min(now - (last ?? now), LONGEST_FRAME_MS);
      last = now;
      this.time.set(Math.min(length, this.time.get() + (elapsed * length) / duration));
      if (this.time.get() === length) onEnd();
      else request = requestAnimationFrame(tick);
    };
    // While it is paused it asks for no frames, so the device can rest.
    const followPause = (): void => {
      cancelAnimationFrame(request);
      last = undefined;
      if (!this.isPaused.get()) request = requestAnimationFrame(tick);
    };
    followPause();
    const unsubscribe = this.isPaused.subscribe(followPause);
    return () => {
      unsubscribe();
      cancelAnimationFrame(request);
    };
  }

  scrub(time: number): void {
    this.isPaused.set(true);
    this.time.set(time);
  }
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
