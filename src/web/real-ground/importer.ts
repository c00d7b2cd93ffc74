// The page's end of the worker.
import { useEffect, useState } from 'react';
import { messageOf } from '../../base/words.js';
import { lazyWorker } from '../browser/worker.js';
import type { Importer } from './import.worker.js';

export const askImporter = lazyWorker<Importer>(
  () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }),
);

export interface Work<T> {
  /** The last answer, which stays in view until the next has come. */
  readonly value: T | undefined;
  readonly isBusy: boolean;
  /** Why the latest gave no answer. */
  readonly fault: string | undefined;
  readonly retry: () => void;
}

interface Outcome<T> {
  readonly of?: () => Promise<T>;
  readonly value?: T | undefined;
  readonly fault?: string;
}

/** Runs `work` once it has stayed the same for `restMs`. Pass a function that changes only when its answer would. */
export function useWork<T>(work: (() => Promise<T>) | undefined, restMs: number): Work<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (!work) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      work().then(
        (value) => isWanted && setOutcome({ of: work, value }),
        (error: unknown) => isWanted && setOutcome({ of: work, fault: messageOf(error) }),
      );
    }, restMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [work, restMs, attempt]);
  const isDone = outcome.of === work;
  return {
    value: work && outcome.value,
    isBusy: work !== undefined && !isDone,
    fault: isDone ? outcome.fault : undefined,
    retry() {
      setOutcome({});
      setAttempt(attempt + 1);
    },
  };
}
