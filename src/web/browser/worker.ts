import { type Remote, wrap } from 'comlink';

/** Starts a worker when it is first called on. If it cannot be loaded, calls fail, and the next starts another. */
export function lazyWorker<T>(
  start: () => Worker,
): <R>(call: (remote: Remote<T>) => Promise<R>) => Promise<R> {
  let running: { readonly remote: Remote<T>; readonly failure: Promise<never> } | undefined;
  return (call) => {
    if (!running) {
      const worker = start();
      const failure = new Promise<never>((_, reject) =>
        worker.addEventListener('error', () => {
          running = undefined;
          worker.terminate();
          reject(new Error('part of Hulldown could not be loaded'));
        }),
      );
      running = { remote: wrap<T>(worker), failure };
    }
    return Promise.race([call(running.remote), running.failure]);
  };
}
