// A game with what the server adds to it. Each seat's revision and clock are worked out from that seat's
// own view and nothing else, so neither can tell it anything that the view does not.
import { createHash } from 'node:crypto';
import { accept, type Result } from '../../base/result.js';
import { apply } from '../../game/apply.js';
import { type Game, gameOf, recordOf, setBots } from '../../game/record.js';
import { playBots } from '../../game/solo.js';
import { detachBattlefield } from '../../model/battlefield-hash.js';
import { type Command, UMPIRE } from '../../model/command.js';
import type { Level } from '../../model/levels.js';
import { type HostedSeat, type Occupancy, type Seating, startClock, type ViewDigest } from '../summary.js';
import { askedIn, presentView, seatsAt, skippedWait } from './seats.js';

/** It never changes, so one that could not be stored leaves no trace. */
export interface HostedGame extends Seating {
  readonly game: Game;
}

export function hostGame(
  { id, game: given, deadline }: Omit<HostedGame, 'seats'>,
  occupancyOf: (seat: string) => Occupancy,
): HostedGame {
  const occupied = seatsAt(given).map((seat) => ({ ...seat, ...occupancyOf(seat.id) }));
  const game = recordBots(given, occupied);
  return { id, game, deadline, seats: occupied.map((seat) => ({ ...seat, ...digestView(game, seat.id) })) };
}

/** The shared screen stops calling for that seat's dice. */
export function handToBot(hosted: HostedGame, seat: string, bot: Level): HostedGame {
  const occupied = hosted.seats.map((each) => (each.id === seat ? { ...each, bot, due: null } : each));
  const game = recordBots(hosted.game, occupied);
  const seats = occupied.map((before) => {
    const after = { ...before, ...digestView(game, before.id), revision: before.revision + 1 };
    return before.id === seat || after.digest !== before.digest ? after : before;
  });
  return { ...hosted, game, seats };
}

/** The seats' rows say where the bot is, so the record follows them each time that it is read. */
function recordBots(game: Game, seats: readonly Pick<HostedSeat, 'id' | 'bot'>[]): Game {
  const bots = seats.flatMap(({ id, bot }) => (bot ? { seat: id, level: bot } : []));
  return bots.length > 0 ? setBots(game, bots) : game;
}

export function playCommand(
  hosted: HostedGame,
  seat: string,
  command: Command,
  now: number,
): Result<HostedGame> {
  const applied = apply(limitSteering(hosted), seat, command);
  if (!applied.ok) return applied;
  // The bot steers before any view is digested, for even that work would make a pause that betrays an unseen watcher.
  const next = playBots(applied.value, recordOf(applied.value).bots ?? [], ['steer']).game;
  const wait = skippedWait(hosted.game, next, seat, command);
  const asksAgain = command.kind === 'rewind' || command.kind === 'force';

  const show = (before: HostedSeat, game: Game): HostedSeat => {
    const after = { ...before, ...digestView(game, before.id) };
    if (after.digest === before.digest) return before;
    const isNewQuestion = asksAgain || after.asked !== before.asked || after.turn !== before.turn;
    const isBack =
      command.kind === 'unready' ||
      (before.asked === 'deploy' &&
        !asksAgain &&
        recordOf(game).state.redeployed?.includes(before.id) === true);
    const keepsClock = after.asked === null || (isBack && before.due !== null);
    const due = isNewQuestion && !keepsClock ? startClock(hosted, after, now) : before.due;
    return { ...after, due, revision: before.revision + 1 };
  };
  const seats = hosted.seats.map((each) => show(wait && each.id !== UMPIRE ? show(each, wait) : each, next));
  return accept({ ...hosted, game: next, seats });
}

/** A pause shows to a person, and a late turn to a deadline. Against the bot alone, an unseen winner may steer. */
function limitSteering({ game, seats, deadline }: HostedGame): Game {
  const record = recordOf(game);
  const hasPerson = (side: string): boolean => seats.some((seat) => seat.side === side && !seat.bot);
  const mutualSteering =
    record.realTable || deadline !== null || record.scenario.sides.every(({ id }) => hasPerson(id));
  // An offer that has been made is not withdrawn.
  const isSettled =
    mutualSteering === record.mutualSteering || (mutualSteering && record.state.phase === 'steer');
  return isSettled ? game : gameOf({ ...record, mutualSteering });
}

function digestView(game: Game, seat: string): ViewDigest {
  const view = presentView(game, seat);
  return {
    digest: createHash('sha256')
      .update(JSON.stringify(detachBattlefield(view)))
      .digest('base64'),
    turn: view.turn,
    asked: askedIn(view),
    question: view.role === 'table' ? null : view.question,
  };
}
