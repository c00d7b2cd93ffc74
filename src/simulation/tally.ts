// A scenario's running totals. No game is kept, so a run of any length takes the same memory.
import { known, type Result } from '../base/result.js';
import type { Scenario } from '../model/scenario.js';
import { describeFailure, type Failure, type Pace, type ScenarioFigures, type Standings } from './figures.js';
import type { ScheduledGame, RunSettings } from './schedule.js';
import { SideTally } from './side-tally.js';
import { countUp, estimateRate, summariseTurns, type TurnCounts } from './statistics.js';
import type { GameSummary } from './summary.js';

const FAILURES_KEPT = 20;

/** What any run counts, whatever its battles are. */
export class ResultTally {
  private games = 0;
  private draws = 0;
  private failed = 0;
  private readonly failures: Failure[] = [];
  private readonly winsByPlayer = new Map<number, number>();
  private readonly lengths: TurnCounts = new Map();
  private readonly firstContacts: TurnCounts = new Map();
  private readonly lastShots: TurnCounts = new Map();

  constructor(private readonly players: RunSettings['players']) {}

  add(scheduled: ScheduledGame, result: Result<GameSummary>): void {
    if (!result.ok) {
      if (this.failed++ < FAILURES_KEPT) this.failures.push(describeFailure(scheduled, result));
      return;
    }
    const { turns, firstContact, lastShot, sides } = result.value;
    this.games++;
    countUp(this.lengths, turns);
    if (firstContact !== null) countUp(this.firstContacts, firstContact);
    if (lastShot !== null) countUp(this.lastShots, lastShot);
    const winner = sides.findIndex(({ won }) => won);
    if (winner < 0) this.draws++;
    else countUp(this.winsByPlayer, scheduled.swapped ? 1 - winner : winner);
  }

  figures(): Standings & Pace & Pick<ScenarioFigures, 'failures'> {
    const { games } = this;
    return {
      games,
      failed: this.failed,
      draws: estimateRate(this.draws, games),
      players: this.players.map((player, index) => ({
        player,
        wins: estimateRate(this.winsByPlayer.get(index) ?? 0, games),
      })),
      length: summariseTurns(this.lengths),
      firstContact: summariseTurns(this.firstContacts),
      lastShot: summariseTurns(this.lastShots),
      failures: [...this.failures],
    };
  }
}

export class Tally {
  readonly sides: readonly SideTally[];
  private readonly results: ResultTally;

  constructor(
    readonly scenario: Scenario,
    players: RunSettings['players'],
  ) {
    this.sides = scenario.sides.map((side) => new SideTally(scenario, side));
    this.results = new ResultTally(players);
  }

  /** Add games in the order of their numbers: a sum of fractions differs in its last bit with their order. */
  add(scheduled: ScheduledGame, result: Result<GameSummary>): void {
    this.results.add(scheduled, result);
    if (!result.ok) return;
    const { sides } = result.value;
    this.sides.forEach((tally, index) => {
      tally.add(scheduled.game, known(sides[index], 'a side'), known(sides[1 - index], 'its enemy'));
    });
  }

  figures(): ScenarioFigures {
    const { scenario } = this;
    const { games, failed, draws, players, ...rest } = this.results.figures();
    return {
      name: scenario.name,
      rules: scenario.battlefield.rules.name,
      combat: scenario.combat,
      identification: scenario.identification ?? false,
      games,
      failed,
      draws,
      players,
      sides: this.sides.map((side) => side.figures()),
      ...rest,
    };
  }
}
