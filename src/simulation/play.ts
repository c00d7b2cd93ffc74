// One whole game between two automatic players, each of which is given its own seat's view alone.
import { botMove, type BotMove } from '../bot/bot.js';
import { apply } from '../game/apply.js';
import { type Game, recordOf } from '../game/record.js';
import { openGame } from '../game/start.js';
import { sideView } from '../game/views.js';
import { refuse, type Result } from '../base/result.js';
import { LEVELS } from '../model/levels.js';
import type { Scenario } from '../model/scenario.js';
import type { SideView } from '../model/view.js';
import { charge, moveAtRandom } from './sparring.js';
import { playScript } from './scripts.js';

/** The bot's levels, and simple players to measure it against. */
export const PLAYERS = [...LEVELS, 'random', 'charger', 'stack', 'sitter', 'rusher'] as const;

export type Player = (typeof PLAYERS)[number];

export interface Match {
  readonly scenario: Scenario;
  readonly seed: string;
  /** In the order of the scenario's sides. */
  readonly players: readonly [Player, Player];
  /** Called with each move before it is made. */
  readonly watch?: (view: SideView, move: BotMove) => void;
}

/** A scenario that sets no number of turns is played for this many. */
const DEFAULT_TURNS = 12;

export function chooseMove(player: Player, view: SideView, seed: string): BotMove {
  if (player === 'random') return { commands: moveAtRandom(view, seed), reasons: [] };
  if (player === 'charger') return { commands: charge(view), reasons: [] };
  return player === 'stack' || player === 'sitter' || player === 'rusher'
    ? { commands: playScript(player, view, seed), reasons: [] }
    : botMove(view, { level: player, seed });
}

/** Refuses only through a fault of Hulldown's: a player's command that was refused, or a game that cannot go on. */
export function playMatch({ scenario, seed, players, watch }: Match): Result<Game> {
  let game = openGame(
    { ...scenario, turns: scenario.turns ?? DEFAULT_TURNS },
    { seed, umpire: true },
    () => seed,
  );
  while (game.ok && recordOf(game.value).state.phase !== 'over') {
    const record = recordOf(game.value);
    const views = record.seats.map((seat) => sideView(record, seat));
    const index = views.findIndex(({ asked }) => asked !== null);
    const [view, player] = [views[index], players[index]];
    if (!view || !player) return refuse(`the game is at a dead end in turn ${record.state.world.turn + 1}.`);
    const move = chooseMove(player, view, seed);
    watch?.(view, move);
    for (const command of move.commands) game = game.ok ? apply(game.value, view.seat, command) : game;
  }
  return game;
}
