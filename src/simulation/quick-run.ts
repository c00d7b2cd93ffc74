// A run in which each seed makes a quick battle of its own, and the results are told by a side's part in it.
import { accept, type Result } from '../base/result.js';
import { capitalise } from '../base/words.js';
import { type BattleChoices, MISSIONS, SIZES, THEATRES } from '../battlefields/quick/choices.js';
import type { BattleOptions, QuickBattle } from '../battlefields/quick/generate.js';
import { scenarioFrom } from '../formats/scenario/read.js';
import type { Game } from '../game/record.js';
import { sum } from '../geometry/numbers.js';
import type { Report } from '../report/document.js';
import type { Failure, Pace, Standings } from './figures.js';
import { playScheduledGame, type RunSettings, type ScheduledGame } from './schedule.js';
import { countUp, estimateRate, mean, type Rate } from './statistics.js';
import { CENSUS_TURNS, type GameSummary, summariseGame } from './summary.js';
import {
  comparesPlayers,
  describeGameCount,
  describePlayers,
  interval,
  percent,
  type Rows,
  tabulatePace,
  tabulatePlayers,
} from './tables.js';
import { ResultTally } from './tally.js';

export interface QuickSettings extends RunSettings, BattleChoices {
  /** A preset. */
  readonly rules?: string;
}

export interface QuickSummary extends GameSummary, Required<BattleChoices> {
  readonly allies: number;
}

/** The games of one mission, or those of them in one theatre or of one size. */
export interface GroupFigures {
  readonly mission: string;
  readonly group: string;
  readonly games: number;
  /** Attacker and defender, or in a meeting the Allies and the Axis. */
  readonly wins: readonly [Rate, Rate];
}

/** What `simulate --quick --json` prints. */
export interface QuickFigures extends QuickSettings, Pace {
  readonly total: Standings;
  readonly groups: readonly GroupFigures[];
  readonly unidentified: readonly { readonly afterTurn: number; readonly share: number }[];
  readonly failures: readonly Failure[];
}

const PARTS = { attack: ['Attacker', 'Defender'], meeting: ['Allies', 'Axis'] } as const;
const GROUPS = ['all', ...THEATRES, ...SIZES];

/** What is not chosen is taken in rotation, so that a run has as many of each kind as can be. */
export function chooseBattle(settings: QuickSettings, { game, seed }: ScheduledGame): BattleOptions {
  let place = Math.floor((game - 1) / (settings.swap ? 2 : 1));
  const next = <T>(chosen: T | undefined, all: readonly [T, ...T[]]): T => {
    if (chosen !== undefined) return chosen;
    const item = all[place % all.length] ?? all[0];
    place = Math.floor(place / all.length);
    return item;
  };
  return {
    seed,
    rules: settings.rules,
    mission: next(settings.mission, MISSIONS),
    theatre: next(settings.theatre, THEATRES),
    size: next(settings.size, SIZES),
  };
}

export function playQuickGame(
  battle: Result<QuickBattle>,
  scheduled: ScheduledGame,
): Result<{ game: Game; summary: QuickSummary }> {
  if (!battle.ok) return battle;
  const scenario = scenarioFrom(battle.value.data);
  if (!scenario.ok) return scenario;
  const game = playScheduledGame(scenario.value, scheduled);
  if (!game.ok) return game;
  const summary = summariseGame(scenario.value, game);
  const { theatre, mission, size, allies } = battle.value;
  return summary.ok
    ? accept({ game: game.value, summary: { ...summary.value, theatre, mission, size, allies } })
    : summary;
}

export class QuickTally {
  private readonly results: ResultTally;
  /** Keyed by mission and group, and for wins by the winner's part too. */
  private readonly counts = new Map<string, number>();
  private readonly unidentified = CENSUS_TURNS.map(() => 0);

  constructor(private readonly settings: QuickSettings) {
    this.results = new ResultTally(settings.players);
  }

  add(scheduled: ScheduledGame, result: Result<QuickSummary>): void {
    this.results.add(scheduled, result);
    if (!result.ok) return;
    const { mission, theatre, size, allies, sides } = result.value;
    const winner = sides.findIndex(({ won }) => won);
    const part = mission === 'attack' ? winner : Number(winner !== allies);
    for (const group of ['all', theatre, size]) {
      countUp(this.counts, `${mission} ${group}`);
      if (winner >= 0) countUp(this.counts, `${mission} ${group} ${part}`);
    }
    this.unidentified.forEach((total, census) => {
      this.unidentified[census] =
        total + sum(sides, ({ unidentified }) => (unidentified[census] ?? 0) / sides.length);
    });
  }

  figures(): QuickFigures {
    const { settings, counts } = this;
    const { games, failed, players, draws, failures, ...pace } = this.results.figures();
    const groupOf = (mission: string, group: string): GroupFigures[] => {
      const played = counts.get(`${mission} ${group}`) ?? 0;
      const rateOf = (part: number): Rate =>
        estimateRate(counts.get(`${mission} ${group} ${part}`) ?? 0, played);
      return played > 0 ? [{ mission, group, games: played, wins: [rateOf(0), rateOf(1)] }] : [];
    };
    return {
      ...settings,
      total: { games, failed, players, draws },
      groups: MISSIONS.flatMap((mission) => GROUPS.flatMap((group) => groupOf(mission, group))),
      ...pace,
      unidentified: CENSUS_TURNS.map((afterTurn, census) => ({
        afterTurn,
        share: mean(this.unidentified[census] ?? 0, games),
      })),
      failures,
    };
  }
}

export function reportQuickRun(run: QuickFigures): Report {
  const tabulate = (mission: keyof typeof PARTS): Rows => [
    ['Battles', 'Games', ...PARTS[mission].flatMap((part) => [part, 'Rate', '95% interval']), 'Draws'],
    ...run.groups
      .filter((each) => each.mission === mission)
      .map(({ group, games, wins }) => [
        capitalise(group),
        String(games),
        ...wins.flatMap((rate) => [String(rate.count), percent(rate.rate), interval(rate)]),
        String(games - sum(wins, ({ count }) => count)),
      ]),
  ];
  const census = run.unidentified.map(({ afterTurn, share }) => `${percent(share)} after turn ${afterTurn}`);
  const hasGames = run.total.games > 0;
  return {
    title: `Quick battles: ${describeGameCount(run.total)}`,
    sections: [
      { heading: 'A battle for each seed', entries: [describePlayers(run)] },
      { heading: 'Attacks', table: tabulate('attack') },
      { heading: 'Meetings', table: tabulate('meeting') },
      {
        heading: 'Results by player',
        table: hasGames && comparesPlayers(run) ? tabulatePlayers(run.total) : [],
      },
      { heading: 'Pace', table: hasGames ? tabulatePace(run) : [] },
      { heading: 'Still unidentified by the enemy', entries: hasGames ? [`${census.join(', and ')}.`] : [] },
    ],
  };
}
