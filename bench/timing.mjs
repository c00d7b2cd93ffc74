// Times are the process's CPU time, which other programs on the machine disturb less than they do the clock.
const LEAST_MILLISECONDS = 100;

export function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Kept, so that the compiler cannot drop work whose result is unused. */
export let lastResult;

/** The mean milliseconds of one call, repeated for long enough to measure. */
export function timed(work) {
  const start = cpuMilliseconds();
  for (let calls = 1; ; calls++) {
    lastResult = work();
    const spent = cpuMilliseconds() - start;
    if (spent >= LEAST_MILLISECONDS) return spent / calls;
  }
}

/** The cost of `work` over that of `base`, for each round, after one round to warm both. */
export function ratios(rounds, work, base) {
  return Array.from({ length: rounds + 1 }, () => timed(work) / timed(base)).slice(1);
}
