// A game that this browser umpires. People reach it through connections, and other seats are played by functions.
import { apply } from '../../game/apply.js';
import { askedOf } from '../../game/flow.js';
import { questionOf } from '../../game/questions.js';
import { type Game, type GameRecord, recordOf, type Seat } from '../../game/record.js';
import { sideView, viewOf } from '../../game/views.js';
import type { Command } from '../../model/command.js';
import { accept, known, refuse, type Result } from '../../base/result.js';
import type { SideView, View } from '../../model/view.js';
import { createQueue } from '../browser/queue.js';
import { Watched } from '../browser/watched.js';
import type { Connection, SeatState } from '../play/connection.js';
import { seatKey } from '../shelf/games.js';
import { toast } from '../ui/notices.js';

/** Answers whatever a view asks of its seat, ending with `ready`. */
export type Opponent = (view: SideView) => Promise<readonly Command[]>;

/** Where a game is kept, which other tabs may write to as well. */
export interface Keeper {
  /** Gives the game that is kept afterwards: this one, or another tab's if that came first. */
  readonly keep: (game: Game) => Promise<Game>;
  /** What another tab has kept since this one last looked, if anything. */
  readonly news: () => Promise<Game | undefined>;
}

export interface LocalOptions {
  /** Names the game, for this browser's copy of its drafts. */
  readonly id: string;
  readonly game: Game;
  /** By seat. */
  readonly opponents: ReadonlyMap<string, Opponent>;
  /** Without one, the game lasts as long as the page. */
  readonly keeper?: Keeper;
}

const MOVED_ON = 'the game has moved on, perhaps in another tab. Look at the table again.';

export class LocalGame {
  readonly game: Watched<Game>;
  private readonly enqueue = createQueue();
  private readonly thinking = new Set<string>();
  private readonly connections = new Map<string, Connection>();
  private isPlaying = false;

  constructor(private readonly options: LocalOptions) {
    this.game = new Watched(options.game);
  }

  /** Lets the opponents play, until the function that it gives is called. It suits `useEffect`. */
  readonly play = (): (() => void) => {
    this.isPlaying = true;
    this.prompt();
    return () => {
      this.isPlaying = false;
    };
  };

  /** Takes up whatever another tab has played. */
  readonly refresh = (): Promise<void> => this.enqueue(() => this.catchUp());

  /** The same object for a seat each time. */
  connection(seat: string): Connection {
    const connection = this.connections.get(seat) ?? this.connect(seat);
    this.connections.set(seat, connection);
    return connection;
  }

  private connect(id: string): Connection {
    const seat = known(
      this.record.seats.find((each) => each.id === id),
      `the seat ${id}`,
    );
    let shown: { readonly game: Game; readonly state: SeatState } | undefined;
    const state = (): SeatState => {
      const game = this.game.get();
      if (shown?.game === game) return shown.state;
      const view = sideView(recordOf(game), seat);
      const kept = shown && isSame(shown.state.view, view) ? shown.state : undefined;
      shown = { game, state: kept ?? { view, online: true, due: null } };
      return shown.state;
    };
    return {
      key: seatKey(this.options.id, id),
      now: Date.now,
      isAloneWithBots: this.record.seats.every(
        (each) => each.id === id || this.options.opponents.has(each.id),
      ),
      state,
      subscribe: this.game.subscribe,
      send: async (command, question = state().view.question) => {
        // Conceding holds whenever it arrives.
        const answers = command.kind === 'concede' ? null : question;
        const sent = await this.enqueue(() => this.commit(seat, [command], answers));
        return sent.ok ? accept(state().view) : sent;
      },
      lookBack: (turn) => Promise.resolve(viewOf(this.game.get(), id, turn)),
    };
  }

  private async catchUp(): Promise<void> {
    const latest = await this.options.keeper?.news();
    if (latest) this.show(latest);
  }

  private get record(): GameRecord {
    return recordOf(this.game.get());
  }

  /** Plays commands that answer a question, on top of whatever another tab has done while it stood. */
  private async commit(
    seat: Seat,
    commands: readonly Command[],
    question: string | null,
  ): Promise<Result<Game>> {
    // It may be a draft that another tab wrote, for a question that this one has yet to see.
    if (question !== questionOf(this.record, seat)) await this.catchUp();
    while (question === null || questionOf(this.record, seat) === question) {
      const played = applyAll(this.game.get(), seat, commands);
      const next = played.ok ? await this.letOpponentsSteer(played.value) : played;
      if (!next.ok) return next;
      const kept = (await this.options.keeper?.keep(next.value)) ?? next.value;
      this.show(kept);
      if (kept === next.value) return next;
    }
    return refuse(MOVED_ON);
  }

  /** An opponent steers before anything is shown, since even a blink of "waiting" would betray an unseen watcher. */
  private async letOpponentsSteer(game: Game): Promise<Result<Game>> {
    const record = recordOf(game);
    for (const seat of record.seats) {
      const opponent = this.options.opponents.get(seat.id);
      if (!opponent || askedOf(record.state, seat) !== 'steer') continue;
      const answer = await opponent(sideView(record, seat)).catch(() => []);
      const next = applyAll(game, seat, answer);
      // One that fails here is asked again by `prompt`, which tells the player.
      if (next.ok && answer.length > 0) return this.letOpponentsSteer(next.value);
    }
    return accept(game);
  }

  private show(game: Game): void {
    this.game.set(game);
    this.prompt();
  }

  private prompt(): void {
    for (const seat of this.isPlaying ? this.record.seats : []) {
      const opponent = this.options.opponents.get(seat.id);
      if (!opponent || this.thinking.has(seat.id) || askedOf(this.record.state, seat) === null) continue;
      this.thinking.add(seat.id);
      void this.answer(seat, opponent)
        .catch(() => false)
        .then((isAnswered) => {
          this.thinking.delete(seat.id);
          if (isAnswered) this.prompt();
          // The cause could name the opponent's units and places.
          else if (this.isPlaying)
            toast('The bot could not make its move. Your game is kept: reload to try again.', 'warning');
        });
    }
  }

  /** False if asking again would do no good. */
  private async answer(seat: Seat, opponent: Opponent): Promise<boolean> {
    const view = sideView(this.record, seat);
    const commands = await opponent(view);
    return this.enqueue(async () => {
      if (!this.isPlaying) return true;
      const isPlayed = commands.length > 0 && (await this.commit(seat, commands, view.question)).ok;
      return isPlayed || !isSame(view, sideView(this.record, seat));
    });
  }
}

function applyAll(game: Game, seat: Seat, commands: readonly Command[]): Result<Game> {
  return commands.reduce(
    (last, command) => (last.ok ? apply(last.value, seat.id, command) : last),
    accept(game),
  );
}

function isSame(one: View, other: View): boolean {
  const text = (view: View): string => JSON.stringify({ ...view, battlefield: null });
  return text(one) === text(other);
}
