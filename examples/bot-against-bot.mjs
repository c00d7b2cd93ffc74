// Plays a whole game between two bots, and checks its dice.
//   node bot-against-bot.mjs [SCENARIO]
import {
  apply,
  botMove,
  readScenario,
  SHIPPED_SCENARIOS,
  shippedScenario,
  startGame,
  verifyDice,
  viewOf,
  writeProblems,
} from 'hulldown';

/** @type {<T>(result: import('hulldown').Result<T>) => T} */
const must = (result) => {
  if (!result.ok) throw new Error(writeProblems(result.problems));
  return result.value;
};

const file = shippedScenario(process.argv[2] ?? 'meeting-engagement');
if (!file) throw new Error(`Choose one of ${SHIPPED_SCENARIOS.join(', ')}.`);
const scenario = must(readScenario(file));

let game = must(startGame(scenario));
let ending = null;
while (!ending) {
  for (const { id } of scenario.sides) {
    // A view holds all that its seat knows and nothing else, so a bot cannot cheat.
    const view = must(viewOf(game, id));
    if (view.role !== 'side') continue;
    for (const command of botMove(view, { level: 'regular' }).commands) game = must(apply(game, id, command));
  }
  ending = must(viewOf(game, 'umpire')).ending;
}

console.log(`${scenario.name}: ${ending.winner ? `${ending.winner} wins` : 'a draw'}.`);
for (const { side, total } of ending.scores) console.log(`  ${side} scores ${total}`);
console.log(`All ${must(verifyDice(game)).fromSeed} dice match the seed.`);
