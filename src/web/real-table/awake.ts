import { useEffect } from 'react';
import { onWaking } from '../link/backoff.js';

/** Browsers allow it only over HTTPS, or on the machine that runs the server. */
export const CAN_STAY_AWAKE = 'wakeLock' in navigator;

export function useAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !CAN_STAY_AWAKE) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser lets go whenever the tab is hidden, and may refuse on a low battery.
    const request = (): void => {
      release();
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    request();
    const stop = onWaking(request);
    return () => {
      stop();
      release();
    };
  }, [isWanted]);
}
