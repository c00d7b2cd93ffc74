/**
 * Hulldown, a digital umpire for double-blind WWII miniatures wargames.
 *
 * Read a scenario, start a game, `apply` each seat's commands, and give each seat its `viewOf` the game.
 * Bad input comes back as a refusal that lists every problem. It is never thrown.
 *
 * @packageDocumentation
 */
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { Game } from './game/record.js';
import { type GameOptions, openGame } from './game/start.js';
import type { Result } from './model/result.js';
import type { Scenario } from './model/scenario/scenario.js';

/** Starts a game. Its seed is 256 random bits, unless the options choose one. */
export function startGame(scenario: Scenario, options: GameOptions = {}): Result<Game> {
  return openGame(scenario, options, () => bytesToHex(randomBytes(32)));
}

export { type BotMove, botMove, type BotOptions } from './bot/bot.js';
export { drawMap } from './drawing/map.js';
export { apply } from './game/apply.js';
export { playScript, type PlayedScript } from './game/script.js';
export { loadGame, saveGame } from './game/storage.js';
export { tableViewOf } from './game/table-view.js';
export { type DiceAudit, verifyDice } from './game/verify.js';
export { viewOf } from './game/views.js';
export { readScenario } from './model/scenario/read.js';
export { shippedScenario } from './model/shipped.js';
export { legalOrders, type OrderChoice } from './planning/advice/legal-orders.js';
export { type OrderPreview, previewOrder } from './planning/advice/preview.js';
export { type BandReach, reachOfBands } from './planning/advice/reach.js';
export { coveredRoute, fastestRoute, type SuggestedRoute } from './planning/advice/route-finding.js';
export {
  exposure,
  type ExposureOptions,
  visibilityFrom,
  type VisibilityOptions,
} from './planning/advice/visibility.js';
export { writeReport } from './report/dispatch.js';
export { type SquareTasks, tableLayout, tableList, type TableTask } from './report/table-list.js';
export { writeTableList } from './report/table-report.js';

export type { Level } from './bot/skill.js';
export type { Point } from './geometry/point.js';
export type { Game, Seat } from './game/record.js';
export type { GameOptions } from './game/start.js';
export type { Command } from './model/command.js';
export type { GameEvent } from './model/events.js';
export type { Platoon, Unit } from './model/force.js';
export type { SourceFile } from './model/input/document.js';
export type { Order } from './model/order.js';
export type { DieRequest, Model, TableChange } from './model/real-table.js';
export type { Problem, Result } from './model/result.js';
export type { FetchFile } from './model/rule-set/read.js';
export type { Scenario } from './model/scenario/scenario.js';
export type { TableView } from './model/table-view.js';
export type { Contact, SideView, UmpireView, View } from './model/view.js';
export type { MovingOptions } from './planning/advice/questions.js';
export type { ChanceMap } from './planning/advice/raster.js';
