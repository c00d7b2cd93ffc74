// A run's figures as tables and sentences, which the text report and the page share.
import { capitalise, count, listOf } from '../base/words.js';
import type { Failure, Losses, Pace, ScenarioFigures, SideFigures, Standings } from './figures.js';
import type { RunSettings } from './schedule.js';
import type { Rate, TurnSpread } from './statistics.js';
import { CENSUS_TURNS } from './summary.js';

/** The first row holds the column heads. */
export type Rows = readonly (readonly string[])[];

export function percent(share: number): string {
  const whole = Math.round(share * 100);
  // 199 games in 200 is not all of them.
  const isNearlyAll = whole === 100 && share < 1;
  return `${isNearlyAll ? Math.floor(share * 1000) / 10 : whole}%`;
}

export function interval({ low, high }: Rate): string {
  return `${Math.round(low * 100)}–${percent(high)}`;
}

const tenths = (value: number): string => value.toFixed(1);
const rateCells = (rate: Rate): string[] => [String(rate.count), percent(rate.rate), interval(rate)];

export function describePlayers({ players, swap, seed }: RunSettings): string {
  return `${capitalise(players[0])} against ${players[1]}${swap ? ', changing sides' : ''}. Seed: ${seed}`;
}

export function describeGameCount({ games, failed }: Standings): string {
  return `${count(games, 'game')}${failed > 0 ? ` (and ${failed} that failed)` : ''}`;
}

/** Results by player say something new only if different players changed sides. */
export function comparesPlayers({ players, swap }: RunSettings): boolean {
  return swap && players[0] !== players[1];
}

export function sideName({ name }: SideFigures, index: number, { players, swap }: RunSettings): string {
  const player = swap || players[0] === players[1] ? undefined : players[index];
  return player ? `${name} (${player})` : name;
}

export function tabulateResults({ sides, draws }: ScenarioFigures, settings: RunSettings): Rows {
  return [
    ['Side', 'Wins', 'Rate', '95% interval', 'Mean score', 'Best win'],
    ...sides.map((side, index) => [
      sideName(side, index, settings),
      ...rateCells(side.wins),
      tenths(side.meanScore),
      side.bestWin ? `game ${side.bestWin.game}, by ${tenths(side.bestWin.margin)}` : '',
    ]),
    ['Draws', ...rateCells(draws), '', ''],
  ];
}

/** One player on both sides is told apart by the order in which it was given. */
export function playerNames({ players }: Standings): string[] {
  const isMirror = players[0]?.player === players[1]?.player;
  return players.map(({ player }, index) => `${capitalise(player)}${isMirror ? ` ${index + 1}` : ''}`);
}

export function tabulatePlayers(standings: Standings): Rows {
  const names = playerNames(standings);
  return [
    ['Player', 'Wins', 'Rate', '95% interval'],
    ...standings.players.map(({ wins }, index) => [names[index] ?? '', ...rateCells(wins)]),
    ['Draws', ...rateCells(standings.draws)],
  ];
}

export function tabulateLosses({ losses, lossesByType }: SideFigures): Rows {
  const row = (name: string, { fielded, destroyed, fled }: Losses): string[] => [
    name,
    ...[fielded, destroyed, fled].map(tenths),
    percent(fielded === 0 ? 0 : (destroyed + fled) / fielded),
  ];
  return [
    ['Type', 'Fielded', 'Destroyed', 'Fled', 'Lost'],
    ...lossesByType.map((each) => row(each.name, each)),
    row('All', losses),
  ];
}

export function tabulateVariants({ sides }: ScenarioFigures): Rows {
  return [
    ['Variant', 'Games', 'Wins', 'Rate', '95% interval'],
    ...sides.flatMap(({ name, variants }) =>
      variants.map(({ variant, platoons, games, wins }) => [
        `${name} ${variant}: ${listOf(platoons)}`,
        String(games),
        ...(games > 0 ? rateCells(wins) : ['', '', '']),
      ]),
    ),
  ];
}

export function tabulateObjectives({ sides }: ScenarioFigures): Rows {
  return [
    ['Objective', ...sides.map(({ name }) => name)],
    ...(sides[0]?.objectives ?? []).map(({ name }, index) => [
      name,
      ...sides.map(({ objectives }) => percent(objectives[index]?.held ?? 0)),
    ]),
  ];
}

export function tabulateUnidentified({ sides, identification }: ScenarioFigures): Rows {
  if (!identification) return [];
  return [
    ['Side', ...CENSUS_TURNS.map((turn) => `After turn ${turn}`)],
    ...sides.map(({ name, unidentified }) => [name, ...unidentified.map(({ share }) => percent(share))]),
  ];
}

export function tabulatePace({ firstContact, lastShot, length }: Pace): Rows {
  const row = (name: string, spread: TurnSpread | null): string[] =>
    spread
      ? [name, tenths(spread.mean), ...[spread.median, spread.least, spread.most, spread.games].map(String)]
      : [name, '', '', '', '', '0'];
  return [
    ['Turn of', 'Mean', 'Median', 'Earliest', 'Latest', 'Games'],
    row('First contact', firstContact),
    row('Last shot', lastShot),
    row("Game's end", length),
  ];
}

export function listFailures({
  name,
  failures,
  failed,
}: Pick<ScenarioFigures, 'name' | 'failures' | 'failed'>): string[] {
  const line = ({ game, seed, players, cause }: Failure): string =>
    `${name}, game ${game} (seed ${seed}, ${players.join(' against ')}) failed: ${cause}`;
  const unlisted = failed - failures.length;
  return [
    ...failures.map(line),
    ...(unlisted > 0 ? [`${name}: ${count(unlisted, 'more game')} failed.`] : []),
  ];
}
