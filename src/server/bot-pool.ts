import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Command } from '../model/command.js';
import type { Question } from './bot-worker.js';

export interface Thinker {
  readonly think: (question: Question) => Promise<readonly Command[]>;
  readonly close: () => Promise<void>;
}

const MOST_THREADS = 4;
const IDLE_MS = 120_000;

/** Its threads start when they are first needed, and leave a core for the server. */
export function botPool(): Thinker {
  const pool = new Piscina<Question, readonly Command[]>({
    filename: new URL('./bot-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(availableParallelism() - 1, MOST_THREADS)),
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  // A thread that dies in a task fails that task. One that dies idle is replaced, and must not end the server.
  pool.on('error', () => undefined);
  return { think: (question) => pool.run(question), close: () => pool.destroy() };
}
