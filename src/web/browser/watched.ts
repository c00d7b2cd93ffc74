import { useSyncExternalStore } from 'react';

/** A value that React can follow with `useWatched`. */
export class Watched<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: T) {}

  readonly get = (): T => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }
}

export function useWatched<T>({ subscribe, get }: Pick<Watched<T>, 'subscribe' | 'get'>): T {
  return useSyncExternalStore(subscribe, get);
}
