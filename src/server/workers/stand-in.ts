// The commands that the server gives for a seat: the bot's, and "ready" for a player who has run out of time.
import type { Command } from '../../model/command.js';
import type { SideView } from '../../model/view.js';
import { deployUnits } from '../../rules/orders/deployment.js';
import { type HostedSeat, needsThought, wakeOf } from '../summary.js';
import { type HostedGame, playCommand } from './hosted-game.js';
import { presentView } from './seats.js';

const READY: Command = { kind: 'ready' };
const LATE: Command = { kind: 'ready', late: true };

/** What needs no thought, such as dice and reports of fire, the bot answers in the very commit that asks it. */
export function readyBots(start: HostedGame, now: number): HostedGame {
  for (let hosted = start; ;) {
    const seat = hosted.seats.find((each) => each.bot && wakeOf(each) !== null && !needsThought(each));
    const next = seat && makeReady(hosted, seat, now);
    if (!next) return hosted;
    hosted = next;
  }
}

/**
 * Gives whichever of the bot's commands are accepted, and then "ready". For a player who is late, it only places units.
 * Undefined if the seat cannot be made ready.
 */
export function standIn(
  start: HostedGame,
  seat: HostedSeat,
  thought: readonly Command[],
  now: number,
): HostedGame | undefined {
  let hosted = start;
  const give = (command: Command): boolean => {
    const next = playCommand(hosted, seat.id, command, now);
    if (next.ok) hosted = next.value;
    return next.ok;
  };
  for (const command of thought) {
    if (command.kind === 'ready' || (!seat.bot && command.kind !== 'deploy')) continue;
    if (give(command) && command.kind === 'concede') return hosted;
  }
  const ready = makeReady(hosted, seat, now);
  return ready && readyBots(ready, now);
}

/** The bot is as good as late if it has left units to place, or was handed a draft that does not hold. */
function makeReady(hosted: HostedGame, { id, bot }: HostedSeat, now: number): HostedGame | undefined {
  const punctual = bot ? playCommand(hosted, id, READY, now) : undefined;
  const next = punctual?.ok ? punctual : playCommand(hosted, id, LATE, now);
  return next.ok ? next.value : undefined;
}

/** With the units that the player has put down standing there, so that the bot places only the rest. */
export function viewForBot({ game }: HostedGame, seat: string): SideView {
  const view = presentView(game, seat);
  if (view.role !== 'side') throw new Error(`the server cannot answer for ${seat}`);
  const { deploy = [] } = view.draft;
  const placed = deployUnits(view, new Set(deploy.map(({ unit }) => unit)), deploy);
  return placed.ok ? { ...view, ...placed.value } : view;
}
