// Asks a public service for something, politely: one request at a time, few retries, and the pauses that it asks for.
import { delay } from 'es-toolkit';
import { accept, refuse, type Result } from '../base/result.js';
import { count } from '../base/words.js';

export interface Service {
  /** As in a sentence. */
  readonly name: string;
  readonly mostBytes: number;
  /** From asking to the last byte. */
  readonly mostSeconds: number;
  /** The least pause after each refusal that may pass. There is one retry fewer than there are pauses. */
  readonly pauses: readonly number[];
}

export interface Reply {
  readonly status: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Watching {
  readonly signal?: AbortSignal;
  /** Told what is going on, in a sentence. */
  readonly onProgress?: (news: string) => void;
}

export interface Clock {
  readonly now: () => number;
  /** Ends early if the signal is aborted. */
  readonly wait: (ms: number, signal?: AbortSignal) => Promise<void>;
}

const REAL_CLOCK: Clock = {
  now: () => Date.now(),
  wait: (ms, signal) => delay(ms, { signal }).catch(() => undefined),
};

const TOO_MANY_REQUESTS = 429;
const MAY_PASS = [TOO_MANY_REQUESTS, 500, 502, 503, 504];
/** In seconds. Nobody would sit through a longer one. */
const LONGEST_PAUSE = 120;

const CANCELLED = refuse('the fetch was cancelled.');

export class Requester {
  /** By service. It outlasts a fetch, so that cancelling and asking again cuts no pause short. */
  private readonly quietUntil = new Map<string, number>();

  /** @param identity - How the service is told who asks: a program's User-Agent, or a page's referrer. */
  constructor(
    private readonly identity: RequestInit,
    private readonly clock: Clock = REAL_CLOCK,
  ) {}

  /** With `form`, it is a POST. Any status that will not pass is for the caller to make sense of. */
  async ask(
    service: Service,
    address: string,
    watching: Watching,
    form?: URLSearchParams,
  ): Promise<Result<Reply>> {
    const { name, pauses } = service;
    let status = 0;
    for (const pause of pauses) {
      const seconds = Math.ceil(((this.quietUntil.get(name) ?? 0) - this.clock.now()) / 1000);
      if (seconds > LONGEST_PAUSE)
        return refuse(`${name} asks to be left alone for ${count(Math.ceil(seconds / 60), 'minute')}.`);
      if (seconds > 0) {
        watching.onProgress?.(`Waiting ${count(seconds, 'second')}, since ${name} is busy.`);
        await this.clock.wait(seconds * 1000, watching.signal);
      }
      const reply = await this.send(service, address, watching, form);
      if (!reply.ok || !MAY_PASS.includes(reply.value.status)) return reply;
      status = reply.value.status;
      this.quietUntil.set(name, this.clock.now() + 1000 * Math.max(pause, reply.value.retryAfter));
    }
    const trouble =
      status === TOO_MANY_REQUESTS ? 'has had too many requests from your address' : 'is too busy';
    return refuse(
      `${name} ${trouble} (HTTP ${status}, after ${pauses.length} tries). Try again in a few minutes.`,
    );
  }

  private async send(
    { name, mostBytes, mostSeconds }: Service,
    address: string,
    { signal }: Watching,
    form: URLSearchParams | undefined,
  ): Promise<Result<Reply & { readonly retryAfter: number }>> {
    if (signal?.aborted) return CANCELLED;
    const stop = new AbortController();
    const giveUp = (): void => stop.abort();
    const timer = setTimeout(giveUp, mostSeconds * 1000);
    signal?.addEventListener('abort', giveUp);
    let response: Response | undefined;
    try {
      response = await fetch(address, {
        ...this.identity,
        ...(form && { method: 'POST', body: form }),
        credentials: 'omit',
        redirect: 'manual',
        signal: stop.signal,
      });
      const { status, headers, type } = response;
      if (type === 'opaqueredirect' || (status >= 300 && status < 400))
        return refuse(
          `${name} has moved. Hulldown asks only the address that it is given, so set the new one.`,
        );
      const bytes = await readAtMost(response, mostBytes);
      return bytes
        ? accept({ status, bytes, retryAfter: this.readRetryAfter(headers.get('retry-after')) })
        : refuse(`the answer from ${name} is over the limit of ${mostBytes / 1e6} MB.`);
    } catch {
      if (signal?.aborted) return CANCELLED;
      if (stop.signal.aborted) return refuse(`${name} did not answer in ${count(mostSeconds, 'second')}.`);
      return refuse(
        response
          ? `the answer from ${name} was cut off. Try again.`
          : `${name} could not be reached. Check the connection, and try again in a minute.`,
      );
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
      giveUp();
    }
  }

  /** In seconds. The header gives those, or a date. */
  private readRetryAfter(header: string | null): number {
    if (header === null) return 0;
    return /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - this.clock.now()) / 1000 || 0;
  }
}

/** Undefined as soon as there is known to be more. It counts what is unpacked, however little was sent. */
async function readAtMost({ headers, body }: Response, most: number): Promise<Reply['bytes'] | undefined> {
  if (Number(headers.get('content-length')) > most) return undefined;
  const reader = (body as ReadableStream<Uint8Array<ArrayBuffer>> | null)?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    size += read.value.length;
    if (size > most) return undefined;
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
