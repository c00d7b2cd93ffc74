// A run as one self-contained page, with no scripts and nothing to fetch.
import { INK } from '../../drawing/inks.js';
import type { Content, Markup } from '../../drawing/svg.js';
import { drawTextures } from '../../drawing/terrain/textures.js';
import { listOf } from '../../base/words.js';
import { type RunFigures, totalRun, type ScenarioFigures, type Standings } from '../figures.js';
import type { RunSettings } from '../schedule.js';
import * as tables from '../tables.js';
import type { Tally } from '../tally.js';
import { type RateBar, drawRateBars, drawTurnColumns } from './charts.js';
import { drawSharedDefinitions, panel, tag, writePage } from './html.js';
import { drawMaps } from './maps.js';
import { PLAYER_INKS, SIDE_INKS, STYLE } from './style.js';
import { fireWordingOf } from '../../report/fire-wording.js';

const HOW_TO_READ =
  'Games won. The line under each bar is its 95% confidence interval, and the dashes mark even odds.';

export function renderRunPage(settings: RunSettings, tallies: readonly Tally[]): string {
  const run = totalRun(
    settings,
    tallies.map((tally) => tally.figures()),
  );
  const title = `${listOf(run.scenarios.map(({ name }) => name))}: simulated games`;
  const main = tag(
    'main',
    {},
    tag('h1', {}, 'Hulldown · simulated games'),
    tallies.length > 1 && renderTotal(run),
    tallies.map((tally, index) => renderScenario(tally, settings, `scenario-${index + 1}`)),
  );
  return writePage('en', title, STYLE, drawSharedDefinitions(drawTextures()), main);
}

function renderHeader(title: string, lines: readonly string[], faults: readonly string[] = []): Markup {
  return tag(
    'header',
    {},
    tag('h2', {}, title),
    lines.map((line) => tag('p', {}, line)),
    faults.map((line) => tag('p', { class: 'fault' }, line)),
  );
}

function drawWinBars(winners: readonly RateBar[], { draws }: Standings): Content {
  return [
    drawRateBars([...winners, { name: 'Draws', rate: draws, ink: INK.grey }]),
    tag('p', {}, HOW_TO_READ),
  ];
}

function renderTotal(run: RunFigures): Markup {
  const names = tables.playerNames(run.total);
  const bars = run.total.players.map(({ wins }, index) => ({
    name: names[index] ?? '',
    rate: wins,
    ink: PLAYER_INKS[index] ?? INK.black,
  }));
  const byScenario = run.scenarios.map(({ name, players, draws }) => [
    name,
    ...[...players.map(({ wins }) => wins), draws].map(({ rate }) => tables.percent(rate)),
  ]);
  return tag(
    'section',
    {},
    renderHeader(`Total of ${run.scenarios.length} scenarios`, [
      `${tables.describeGameCount(run.total)}. ${tables.describePlayers(run)}`,
    ]),
    drawWinBars(bars, run.total),
    renderPanels(
      panel('Results by player', tables.tabulatePlayers(run.total)),
      panel('Results by scenario', [['Scenario', ...names, 'Draws'], ...byScenario]),
    ),
  );
}

function renderScenario(tally: Tally, settings: RunSettings, id: string): Markup {
  const figures = tally.figures();
  const setting = `${tables.describeGameCount(figures)} under ${figures.rules}. ${tables.describePlayers(settings)}`;
  return tag(
    'section',
    {},
    renderHeader(figures.name, [setting, ...fireWordingOf(figures).caveats], tables.listFailures(figures)),
    figures.games > 0 && [renderFindings(figures, settings), drawMaps(tally, figures.games, id)],
  );
}

function renderFindings(figures: ScenarioFigures, settings: RunSettings): Content {
  const bars = figures.sides.map((side, index) => ({
    name: tables.sideName(side, index, settings),
    rate: side.wins,
    ink: SIDE_INKS[index] ?? INK.black,
  }));
  return [
    drawWinBars(bars, figures),
    renderPanels(
      panel('Results', tables.tabulateResults(figures, settings)),
      tables.comparesPlayers(settings) && panel('Results by player', tables.tabulatePlayers(figures)),
    ),
    renderPanels(
      panel('Results by variant', tables.tabulateVariants(figures)),
      panel('Held at the end', tables.tabulateObjectives(figures)),
      panel('Still unidentified by the enemy', tables.tabulateUnidentified(figures)),
    ),
    renderPanels(
      panel('Pace', tables.tabulatePace(figures)),
      drawTurnColumns('Turn of first contact', figures.firstContact, figures.length?.most ?? 1),
    ),
    renderPanels(
      figures.sides.map((side) =>
        panel(`${side.name} losses in an average game`, tables.tabulateLosses(side), 'totalled'),
      ),
    ),
  ];
}

function renderPanels(...content: Content[]): Markup {
  return tag('div', { class: 'panels' }, content);
}
