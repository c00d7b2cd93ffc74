// Plays a run on worker threads, and tallies its games in their own order, however they finish.
import { setFlagsFromString } from 'node:v8';
import { scheduleGame, type RunSettings, type ScheduledGame } from '../../simulation/schedule.js';
import type { QuickSettings } from '../../simulation/quick-run.js';
import type { Scenario } from '../../model/scenario.js';
import { refuse, type Result } from '../../base/result.js';
import { startProgressBar } from './progress.js';
import type { Task } from './worker.js';

/** Enough that one slow game idles no thread, and few enough that the queue takes no memory to speak of. */
const GAMES_AHEAD_PER_WORKER = 8;

/** Left to itself, the engine now and then lets a heap more than double, so a longer run has a higher peak. */
const HEAP_GROWTH_PERCENT = 25;

/** The module that plays a game on each thread, and what it is handed once. */
export interface Worker {
  readonly url: URL;
  readonly data: unknown;
}

interface Counter<Summary> {
  add(scheduled: ScheduledGame, result: Result<Summary>): void;
}

export function scenarioWorker(scenarios: readonly Scenario[]): Worker {
  return { url: new URL('./worker.js', import.meta.url), data: scenarios };
}

export function quickWorker(settings: QuickSettings): Worker {
  return { url: new URL('./quick-worker.js', import.meta.url), data: settings };
}

/** Adds `games` games to each tally. */
export async function playOnThreads<Summary>(
  worker: Worker,
  tallies: readonly Counter<Summary>[],
  settings: RunSettings,
  games: number,
  workers: number,
): Promise<void> {
  // Loaded here, so that no other command waits for it.
  const { Piscina } = await import('piscina');
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const threads = Math.min(workers, games * tallies.length);
  const pool = new Piscina<Task, Result<Summary>>({
    filename: worker.url.href,
    workerData: worker.data,
    minThreads: threads,
    maxThreads: threads,
  });
  const progress = startProgressBar(games * tallies.length);
  const pending: (() => Promise<void>)[] = [];
  try {
    for (const [scenario, tally] of tallies.entries()) {
      for (let game = 1; game <= games; game++) {
        const scheduled = scheduleGame(settings, game);
        const played = pool
          .run({ scenario, scheduled })
          .catch((error: unknown) => refuse(`its thread crashed: ${String(error)}`))
          .finally(progress.advance);
        pending.push(async () => {
          tally.add(scheduled, await played);
        });
        if (pending.length >= threads * GAMES_AHEAD_PER_WORKER) await pending.shift()?.();
      }
    }
    for (const tallyNext of pending) await tallyNext();
  } finally {
    progress.clear();
    await pool.destroy();
  }
}
