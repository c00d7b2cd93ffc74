// What a run finds. `simulate --json` prints exactly this, and the text and the page are made from it.
import { sum } from '../geometry/numbers.js';
import { problemsOf, type Refusal } from '../base/result.js';
import type { Player } from './play.js';
import type { ScheduledGame, RunSettings } from './schedule.js';
import { type Rate, estimateRate, type TurnSpread } from './statistics.js';

/** Units in a game, on average. */
export interface Losses {
  readonly fielded: number;
  readonly destroyed: number;
  /** Gone from the table by a failure of morale, or on their way. */
  readonly fled: number;
}

export interface VariantFigures {
  /** From 1. */
  readonly variant: number;
  readonly platoons: readonly string[];
  readonly games: number;
  readonly wins: Rate;
}

export interface SideFigures {
  readonly id: string;
  readonly name: string;
  readonly wins: Rate;
  readonly meanScore: number;
  /** The game that it won by the most points, which is worth replaying. */
  readonly bestWin: { readonly game: number; readonly margin: number } | null;
  readonly losses: Losses;
  readonly lossesByType: readonly (Losses & { readonly type: string; readonly name: string })[];
  /** The share of games at whose end it held each. */
  readonly objectives: readonly { readonly id: string; readonly name: string; readonly held: number }[];
  /** The mean share of its real units that the enemy had not identified, those that it had not sighted included. */
  readonly unidentified: readonly { readonly afterTurn: number; readonly share: number }[];
  readonly variants: readonly VariantFigures[];
}

export interface Failure extends Pick<ScheduledGame, 'game' | 'seed' | 'players'> {
  readonly cause: string;
}

export interface Standings {
  /** Those that were played to their end. Every rate and mean is over these. */
  readonly games: number;
  readonly failed: number;
  readonly draws: Rate;
  /** In the order in which they were given. */
  readonly players: readonly { readonly player: Player; readonly wins: Rate }[];
}

export interface Pace {
  readonly length: TurnSpread | null;
  readonly firstContact: TurnSpread | null;
  readonly lastShot: TurnSpread | null;
}

export interface ScenarioFigures extends Standings, Pace {
  readonly name: string;
  readonly rules: string;
  readonly combat: boolean;
  /** Without it, whatever is sighted is identified. */
  readonly identification: boolean;
  readonly sides: readonly SideFigures[];
  /** The first few. */
  readonly failures: readonly Failure[];
}

export interface RunFigures extends RunSettings {
  readonly scenarios: readonly ScenarioFigures[];
  readonly total: Standings;
}

export function describeFailure({ game, seed, players }: ScheduledGame, refusal: Refusal): Failure {
  const causes = problemsOf(refusal).map(({ field, message }) => (field ? `${field}: ${message}` : message));
  return { game, seed, players, cause: causes.join(' ') };
}

export function totalRun(
  { seed, players, swap }: RunSettings,
  scenarios: readonly ScenarioFigures[],
): RunFigures {
  const games = sum(scenarios, (each) => each.games);
  const overall = (rate: (each: ScenarioFigures) => Rate | undefined): Rate =>
    estimateRate(
      sum(scenarios, (each) => rate(each)?.count ?? 0),
      games,
    );
  const total = {
    games,
    failed: sum(scenarios, ({ failed }) => failed),
    draws: overall(({ draws }) => draws),
    players: players.map((player, index) => ({ player, wins: overall((each) => each.players[index]?.wins) })),
  };
  return { seed, players, swap, scenarios, total };
}
