// One seat of a game on the server.
import { isEqual } from 'es-toolkit';
import type { Command } from '../../model/command.js';
import type { BotLevel, HostedView, Invitation, SentCommand } from '../../protocol/messages.js';
import { accept, known, type Result } from '../../base/result.js';
import type { View } from '../../model/view.js';
import { createQueue } from '../browser/queue.js';
import { randomKey } from '../browser/random.js';
import { Watched } from '../browser/watched.js';
import type { Connection, SeatState } from '../play/connection.js';
import type { LinkedEntry } from '../shelf/games.js';
import { type Answer, ask, askForView, type Failure, gamePath, UNREACHABLE } from './api.js';
import { backOff, onWaking } from './backoff.js';
import { listen } from './notices.js';

/** Why this browser can no longer play a seat. */
export type Loss = 'moved' | 'gone';

export interface LinkState {
  /** Null until the server has first answered. */
  readonly seat: (SeatState & { readonly view: HostedView }) | null;
  /** Why the latest request failed, if the server was at fault or away. */
  readonly trouble: Failure | null;
  readonly loss: Loss | null;
}

/** A fault of the server's own may pass, but a player must not be left waiting on one for ever. */
const TRIES_AT_A_FAULT = 4;

/** What a refusal to show the present view means. */
export function lossIn({ status }: Failure): Loss | null {
  return status === 401 ? 'moved' : status === 404 ? 'gone' : null;
}

export class LinkedSeat implements Connection {
  readonly key: string;
  readonly link = new Watched<LinkState>({ seat: null, trouble: null, loss: null });
  readonly subscribe = this.link.subscribe;
  /** Commands and refreshes share it, so a notice of one's own command fetches nothing. */
  private readonly enqueue = createQueue();
  private isRefreshQueued = false;
  private isRetryDue = false;
  private announced = -1;
  private skew = 0;
  private stopListening: (() => void) | undefined;

  constructor(private readonly ticket: Pick<LinkedEntry, 'id' | 'game' | 'token'>) {
    this.key = ticket.id;
  }

  readonly state = (): SeatState => known(this.link.get().seat, 'the first view from the server');

  get isAloneWithBots(): boolean {
    return this.link.get().seat?.view.hosting.isAloneWithBots === true;
  }

  readonly now = (): number => Date.now() + this.skew;

  /** Follows the game until the function that it gives is called. It suits `useEffect`. */
  readonly follow = (): (() => void) => {
    const check = (): void => this.refresh(Infinity);
    const stops = [
      onWaking(check),
      listen(this.ticket.game, this.ticket.token, {
        onRevision: (revision) => this.refresh(revision),
        onDrop: check,
      }),
    ];
    check();
    this.stopListening = () => {
      this.stopListening = undefined;
      for (const stop of stops) stop();
    };
    return this.stopListening;
  };

  readonly send = (command: Command, question = this.state().view.question): Promise<Result<View>> => {
    // Saying what it answers keeps a late "ready" from ending the next turn. Conceding holds whenever it arrives.
    const body: SentCommand = {
      ...command,
      ...(command.kind !== 'concede' && { question }),
      key: randomKey(),
    };
    return this.enqueue(() => this.deliver('/commands', body));
  };

  readonly lookBack = (turn: number): Promise<Result<View>> => this.askForView(`?turn=${turn}`);

  handToBot(level: BotLevel): Promise<Result<View>> {
    return this.enqueue(() => this.deliver('/bot', { level }));
  }

  /** Only the latest works. */
  offerTransfer(): Promise<Result<Invitation>> {
    return this.ask('/transfers', {});
  }

  /** The finished game, as a saved game's data. */
  record(): Promise<Result<object>> {
    return this.ask('/record');
  }

  private ask<T>(rest: string, body?: object): Promise<Answer<T>> {
    return ask<T>(gamePath(this.ticket.game, rest), { token: this.ticket.token, body });
  }

  private askForView(rest: string, body?: object): Promise<Answer<HostedView>> {
    return askForView<HostedView>(this.ticket.game, rest, { token: this.ticket.token, body });
  }

  /** Sends the same body until it is answered, which the server takes once however often it comes. */
  private async deliver(rest: string, body: object): Promise<Result<View>> {
    for (let failures = 0, faults = 0; ; failures++) {
      const answer = await this.askForView(rest, body);
      this.take(answer);
      if (answer.ok) return accept(this.state().view);
      if (answer.status !== UNREACHABLE && (answer.status < 500 || ++faults === TRIES_AT_A_FAULT)) {
        if (answer.status === 409) this.take(await this.askForView(''));
        if (this.link.get().trouble) this.refresh(Infinity);
        return answer;
      }
      await backOff(failures);
    }
  }

  /** Fetches the view, unless by its turn in the queue the one in hand is as new as `revision`. */
  private refresh(revision: number): void {
    this.announced = Math.max(this.announced, revision);
    if (this.isRefreshQueued) return;
    this.isRefreshQueued = true;
    void this.enqueue(async () => {
      const { seat, trouble, loss } = this.link.get();
      const isCurrent = seat !== null && !trouble && seat.view.hosting.revision >= this.announced;
      [this.isRefreshQueued, this.announced] = [false, -1];
      if (loss || isCurrent) return;
      const answer = await this.askForView('');
      this.take(answer);
      if (!answer.ok) void this.refreshLater();
    });
  }

  /** The socket may still be up, and then nothing else would ask again. */
  private async refreshLater(): Promise<void> {
    if (this.isRetryDue) return;
    this.isRetryDue = true;
    await backOff(Infinity);
    this.isRetryDue = false;
    if (this.stopListening) this.refresh(-1);
  }

  private take(answer: Answer<HostedView>): void {
    const { seat, trouble } = this.link.get();
    if (!answer.ok) {
      const loss = lossIn(answer);
      if (loss) this.stopListening?.();
      const isAway = answer.status === UNREACHABLE || answer.status >= 500;
      const online = seat && seat.online === isAway ? { ...seat, online: !isAway } : seat;
      this.link.set({ seat: online, trouble: isAway || !seat ? answer : null, loss });
      return;
    }
    const { value, skew } = answer;
    this.skew = skew;
    // Requests go one at a time, so the latest answer is the truth, though a restored server's revision may be lower.
    if (seat && isEqual(watchIfHandedOver(value), seat.view)) {
      if (trouble) this.link.set({ seat: { ...seat, online: true }, trouble: null, loss: null });
      return;
    }
    const { due } = value.hosting;
    const view = watchIfHandedOver(value);
    this.link.set({
      seat: { view, online: true, due: due === null ? null : due - skew },
      trouble: null,
      loss: null,
    });
  }
}

/** Whoever has handed a seat to the bot is asked for nothing. */
export function watchIfHandedOver(view: HostedView): HostedView {
  return view.hosting.bot && view.role === 'side' && !view.ending
    ? { ...view, asked: null, status: 'waiting', canUnready: false, question: 'watching' }
    : view;
}
