const FIRST_MS = 400;
const LONGEST_MS = 10_000;

/** Calls `act` whenever the tab comes into view or the network returns. Gives a way to stop. */
export function onWaking(act: () => void): () => void {
  const wake = (): void => {
    if (!document.hidden) act();
  };
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', act);
  return () => {
    document.removeEventListener('visibilitychange', wake);
    removeEventListener('online', act);
  };
}

/** Waits longer after each failure, by an uneven amount so that a club's phones do not all come back at once. */
export function backOff(failures: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      stop();
      resolve();
    };
    const timer = setTimeout(end, Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) * (0.5 + Math.random() / 2));
    const stop = onWaking(end);
  });
}
