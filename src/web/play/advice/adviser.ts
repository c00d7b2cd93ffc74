import { type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { SideView } from '../../../model/view.js';
import type { Questions } from './questions.js';
import type { Clerk } from './worker.js';

type Name = keyof Questions;
type Details<N extends Name> = Parameters<Questions[N]> extends [SideView, ...infer Rest] ? Rest : never;
export type Answer<N extends Name> = ReturnType<Questions[N]>;

/** One worker for the maps of chance and one for the rest, so that a route never waits behind a map. */
type Line = 'maps' | 'ways';

export class Adviser {
  private readonly lines = new Map<Line, { readonly worker: Worker; readonly clerk: Remote<Clerk> }>();
  private readonly queues = new Map<Name, Promise<unknown>>();

  async ask<N extends Name>(name: N, view: SideView, ...details: Details<N>): Promise<Answer<N>> {
    const { battlefield, ...rest } = view;
    const line: Line = name === 'sees' || name === 'exposure' ? 'maps' : 'ways';
    let open = this.lines.get(line);
    if (!open) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      this.lines.set(line, (open = { worker, clerk: wrap<Clerk>(worker) }));
      void open.clerk.learn(battlefield);
    }
    return (await open.clerk.answer(name, { ...rest, events: [] }, details)) as Answer<N>;
  }

  /** Runs a job after the last of its name, so that questions overtaken by a drag can be dropped unasked. */
  inTurn(name: Name, job: () => Promise<void>): void {
    this.queues.set(name, (this.queues.get(name) ?? Promise.resolve()).then(job, job));
  }

  close(): void {
    for (const { worker } of this.lines.values()) worker.terminate();
    this.lines.clear();
    this.queues.clear();
  }
}

/** The latest answer about one subject. It stays while a newer one is worked out, and goes when the subject does. */
export function useAdvice<N extends Name>(
  adviser: Adviser,
  name: N,
  view: SideView,
  subject: string,
  ...details: Details<N>
): Answer<N> | undefined {
  const [answer, setAnswer] = useState<{ readonly subject: string; readonly value: Answer<N> }>();
  const asked = JSON.stringify(details);
  useEffect(() => {
    let isWanted = true;
    adviser.inTurn(name, async () => {
      if (isWanted)
        setAnswer({ subject, value: await adviser.ask(name, view, ...(JSON.parse(asked) as Details<N>)) });
    });
    return () => {
      isWanted = false;
    };
  }, [adviser, name, view, subject, asked]);
  return answer?.subject === subject ? answer.value : undefined;
}
