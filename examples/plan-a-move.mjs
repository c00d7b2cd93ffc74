// Finds a route, previews it, plays the turn, and writes the German side's dispatch, its map and the saved game.
//   node plan-a-move.mjs
import { writeFileSync } from 'node:fs';
import {
  apply,
  drawMap,
  fastestRoute,
  previewOrder,
  readScenario,
  saveGame,
  shippedScenario,
  startGame,
  viewOf,
  writeProblems,
  writeReport,
} from 'hulldown';

/** @type {<T>(result: import('hulldown').Result<T>) => T} */
const must = (result) => {
  if (!result.ok) throw new Error(writeProblems(result.problems));
  return result.value;
};

let game = must(startGame(must(readScenario(shippedScenario('boot-camp')))));

const before = must(viewOf(game, 'german'));
if (before.role !== 'side') throw new Error('Only a side can plan.');
const { path } = must(fastestRoute(before, 'mark-iv-1', [500, 800]));
/** @type {import('hulldown').Order} */
const order = { platoon: 'mark-ivs', order: 'move', path };
console.log(`The Panzer IVs should arrive in ${must(previewOrder(before, order)).turns.length} turns.\n`);

game = must(apply(game, 'german', { kind: 'orders', orders: [order] }));
for (const seat of ['german', 'british']) game = must(apply(game, seat, { kind: 'ready' }));

const after = must(viewOf(game, 'german'));
console.log(writeReport(after, 100));
writeFileSync('german.svg', drawMap(after));
// "hulldown report boot-camp.json" opens this. It holds both sides' secrets.
writeFileSync('boot-camp.json', saveGame(game));
