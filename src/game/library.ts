// The library's calls. Each checks its arguments, which the code behind it takes on trust.
import * as choices from '../advice/legal-orders.js';
import type { OrderChoice } from '../advice/legal-orders.js';
import * as preview from '../advice/preview.js';
import type { OrderPreview } from '../advice/preview.js';
import type { MovingOptions } from '../advice/questions.js';
import type { ChanceMap } from '../advice/raster.js';
import * as reach from '../advice/reach.js';
import type { BandReach } from '../advice/reach.js';
import * as routeFinding from '../advice/route-finding.js';
import type { SuggestedRoute } from '../advice/route-finding.js';
import * as visibility from '../advice/visibility.js';
import type { ExposureOptions, VisibilityOptions } from '../advice/visibility.js';
import type { Whereabouts } from '../advice/whereabouts.js';
import type { Problem, Result } from '../base/result.js';
import * as quickBattles from '../battlefields/quick/generate.js';
import type { BattleOptions } from '../battlefields/quick/generate.js';
import type { GroundOptions } from '../battlefields/real-ground/files.js';
import type { Frame } from '../battlefields/real-ground/frame.js';
import type { ImportedGround } from '../battlefields/real-ground/import.js';
import * as belief from '../bot/belief/whereabouts.js';
import * as bot from '../bot/bot.js';
import type { BotMove, BotOptions } from '../bot/bot.js';
import * as map from '../drawing/map.js';
import * as encodings from '../formats/encoding.js';
import type { SourceFile } from '../formats/encoding.js';
import type { FetchFile } from '../formats/rule-set/read.js';
import * as scenarios from '../formats/scenario/read.js';
import type { Point } from '../geometry/point.js';
import type { Command } from '../model/command.js';
import type { Order } from '../model/order.js';
import type { Scenario } from '../model/scenario.js';
import type { TableView } from '../model/table-view.js';
import type { SideView, View } from '../model/view.js';
import * as dispatch from '../report/dispatch/text.js';
import * as refusals from '../report/problems.js';
import * as tasks from '../report/table-list.js';
import type { SquareTasks } from '../report/table-list.js';
import * as tableReport from '../report/table-report.js';
import * as commands from './apply.js';
import { assertArguments, checkArguments } from './arguments.js';
import * as tableViews from './real-table/table-view.js';
import type { Game } from './record.js';
import * as script from './script.js';
import type { PlayedScript } from './script.js';
import * as storage from './storage.js';
import * as verify from './verify.js';
import type { DiceAudit } from './verify.js';
import * as views from './views.js';

/** Reads and checks a scenario in YAML or JSON. `fetch` gets any rule-set file that it names. */
export function readScenario(file: SourceFile, fetch?: FetchFile): Result<Scenario> {
  return checkArguments({ file, fetch }) ?? scenarios.readScenario(file, fetch);
}

/** Makes a quick battle, as a scenario file for `readScenario`. `fetch` gets any rule-set file that is named. */
export function generateBattle(options: BattleOptions, fetch?: FetchFile): Result<SourceFile> {
  return (
    checkArguments({ battleOptions: options, fetch }) ??
    (options.ground && checkArguments({ ground: options.ground })) ??
    quickBattles.generateBattle(options, fetch)
  );
}

/** Makes a scenario of real ground from any mix of map and height files. Its libraries are loaded on the first call. */
export async function importGround(
  files: readonly SourceFile[],
  frame: Frame,
  options: GroundOptions = {},
  fetch?: FetchFile,
): Promise<Result<ImportedGround>> {
  return (
    checkArguments({ files, frame, groundOptions: options, fetch }) ??
    (await import('../battlefields/real-ground/files.js')).importFiles(files, frame, options, fetch)
  );
}

/** The encoding in which a file is read. Anything but UTF-8 or UTF-16 is a guess, unless the file names it. */
export function encodingOf(file: SourceFile): string {
  assertArguments('encodingOf', { file });
  return encodings.encodingOf(file);
}

/** One line for each: `file:line: field: cause`. */
export function writeProblems(problems: readonly Problem[]): string {
  assertArguments('writeProblems', { problems });
  return refusals.problemsText(problems);
}

/** The one way to play: gives the next game, or refuses and changes nothing. `seat` is a seat's id, or `umpire`. */
export function apply(game: Game, seat: string, command: Command): Result<Game> {
  return checkArguments({ game, seat }) ?? commands.apply(game, seat, command);
}

/** Plays a script, in YAML or JSON, on a game that has an umpire's seat. */
export function playScript(game: Game, file: SourceFile): Result<PlayedScript> {
  return checkArguments({ game, file }) ?? script.playScript(game, file);
}

/** Opens what `saveGame` wrote, in any phase, without running any rule again. */
export function loadGame(file: SourceFile): Result<Game> {
  return checkArguments({ file }) ?? storage.loadGame(file);
}

/** The whole game as JSON, secrets and seed included. Keep it from the players until the game is over. */
export function saveGame(game: Game): string {
  assertArguments('saveGame', { game });
  return storage.saveGame(game);
}

/** Checks a finished game's dice against its seed, and the seed against the commitment published at the start. */
export function verifyDice(game: Game, commitment?: string): Result<DiceAudit> {
  return checkArguments({ game, commitment }) ?? verify.verifyDice(game, commitment);
}

/** All that a seat knows, and nothing else: now, or as an earlier `turn` ended. Turn 0 is the start. */
export function viewOf(game: Game, seat: string, turn?: number): Result<View> {
  return checkArguments({ game, seat }) ?? views.viewOf(game, seat, turn);
}

/** A standalone SVG of the table as one seat knows it. */
export function drawMap(view: View): string {
  assertArguments('drawMap', { view });
  return map.drawMap(view);
}

/** The last finished turn, where things stand and what is wanted next. Lines are broken only at a given `width`. */
export function writeReport(view: View, width?: number): string {
  assertArguments('writeReport', { view, width });
  return dispatch.writeReport(view, width);
}

/** The same as `writeReport`, with every move, sighting and shot, and their sums. */
export function writeFullReport(view: View, width?: number): string {
  assertArguments('writeFullReport', { view, width });
  return dispatch.writeFullReport(view, width);
}

/** Answers whatever a view asks of its seat, or concedes. The same view and options give the same answer. */
export function botMove(view: SideView, options: BotOptions = {}): BotMove {
  assertArguments('botMove', { sideView: view, botOptions: options });
  return bot.botMove(view, options);
}

/** Every kind of order, with whether the platoon can take it now. A legal one may still be refused for its path. */
export function legalOrders(view: SideView, platoon: string, options?: MovingOptions): Result<OrderChoice[]> {
  return checkArguments({ sideView: view, platoon }) ?? choices.legalOrders(view, platoon, options);
}

/** What an order would do, turn by turn, if no enemy interferes and nothing bogs. */
export function previewOrder(view: SideView, order: Order): Result<OrderPreview> {
  return checkArguments({ sideView: view }) ?? preview.previewOrder(view, order);
}

/** The ground within reach of a shift, a half move and a full one, for drawing. `previewOrder` is exact. */
export function reachOfBands(view: SideView, unit: string, options?: MovingOptions): Result<BandReach[]> {
  return checkArguments({ sideView: view, unit }) ?? reach.reachOfBands(view, unit, options);
}

/** The quickest way found for a unit to reach a point. */
export function fastestRoute(
  view: SideView,
  unit: string,
  to: Point,
  options?: MovingOptions,
): Result<SuggestedRoute> {
  return checkArguments({ sideView: view, unit }) ?? routeFinding.fastestRoute(view, unit, to, options);
}

/** The way to a point that is least exposed to known contacts, without an absurd detour. */
export function coveredRoute(
  view: SideView,
  unit: string,
  to: Point,
  options?: MovingOptions,
): Result<SuggestedRoute> {
  return checkArguments({ sideView: view, unit }) ?? routeFinding.coveredRoute(view, unit, to, options);
}

/** For each part of the table, the chance that a unit standing at a point would sight a target there in one turn. */
export function visibilityFrom(
  view: SideView,
  unit: string,
  at: Point,
  options?: VisibilityOptions,
): Result<ChanceMap> {
  return checkArguments({ sideView: view, unit }) ?? visibility.visibilityFrom(view, unit, at, options);
}

/** For each part of the table, the chance that a known contact would sight the unit there in one turn. */
export function exposure(view: SideView, unit: string, options?: ExposureOptions): Result<ChanceMap> {
  return checkArguments({ sideView: view, unit }) ?? visibility.exposure(view, unit, options);
}

/** Where the enemies that are out of sight could be, by what the side has seen, heard and searched. It is an estimate. */
export function enemyWhereabouts(view: SideView): Whereabouts {
  assertArguments('enemyWhereabouts', { sideView: view });
  return belief.findWhereabouts(view);
}

/** What both players at a real table may see, and nothing else: now, or as an earlier `turn` ended. */
export function tableViewOf(game: Game, turn?: number): Result<TableView> {
  return checkArguments({ game }) ?? tableViews.tableViewOf(game, turn);
}

/** The view's changes, by the square that each ends in, row by row from the north-west. */
export function tableList(view: TableView): SquareTasks[] {
  assertArguments('tableList', { tableView: view });
  return tasks.tableList(view);
}

/** The whole table from nothing, to check it or to set it up again. */
export function tableLayout(view: TableView): SquareTasks[] {
  assertArguments('tableLayout', { tableView: view });
  return tasks.tableLayout(view);
}

/** What to put down, move and take off, and the dice to roll. Lines are broken only at a given `width`. */
export function writeTableList(view: TableView, width?: number): string {
  assertArguments('writeTableList', { tableView: view, width });
  return tableReport.writeTableList(view, width);
}
