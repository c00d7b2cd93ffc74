// All that the server takes from outside itself, so that a test can hold it still.
import { randomBytes } from 'node:crypto';

export interface Clock {
  /** In ms since 1970. */
  readonly now: () => number;
  /** Returns a way to cancel it. */
  readonly after: (ms: number, act: () => void) => () => void;
}

export interface Surroundings {
  readonly clock: Clock;
  readonly newId: () => string;
  /** For tokens and codes. */
  readonly newSecret: () => string;
  readonly newSeed: () => string;
  /** For whoever runs the server. It is never given a token, a code or anything from a view. */
  readonly warn: (line: string) => void;
}

/** A longer timeout would fire at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export const REAL_SURROUNDINGS: Surroundings = {
  clock: {
    now: Date.now,
    after(ms, act) {
      const timer = setTimeout(act, Math.min(ms, LONGEST_TIMEOUT)).unref();
      return () => {
        clearTimeout(timer);
      };
    },
  },
  newId: () => randomBytes(8).toString('hex'),
  newSecret: () => randomBytes(18).toString('base64url'),
  newSeed: () => randomBytes(32).toString('hex'),
  warn: (line) => process.stderr.write(`${line}\n`),
};
