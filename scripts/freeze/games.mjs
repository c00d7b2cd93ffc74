import { apply, botMove, playScript, readScenario, saveGame, startGame, viewOf } from '../../dist/index.js';
import { fileIn, gistOf, keep, must } from './support.mjs';

const READY = { kind: 'ready' };
const southwards = (platoon, x) => ({
  kind: 'orders',
  orders: [{ platoon, order: 'move', path: [[x, 500]] }],
});

const after = (game, ...steps) =>
  steps.reduce((next, [seat, command]) => must(apply(next, seat, command)), game);
const bothReady = (game) => after(game, ['blue', READY], ['red', READY]);

function playedOut(game) {
  const [seat] = must(viewOf(game, 'umpire')).waitingFor;
  if (seat === undefined) return game;
  const { commands } = botMove(must(viewOf(game, seat)));
  return playedOut(after(game, ...commands.map((command) => [seat, command])));
}

/** A game file in each phase, with what each seat saw of it. written/sheets has an answer to each. */
export function freezeGames(written, stored) {
  const fetch = (name) => ({ ok: true, value: fileIn(written, name) });
  const [ambush, duel] = ['ambush.yaml', 'duel.yaml'].map((name) =>
    must(readScenario(fileIn(written, name), fetch)),
  );
  const start = (scenario, options) => must(startGame(scenario, { seed: 'frozen', ...options }));
  const scripted = must(playScript(start(ambush), fileIn(written, 'ambush-script.yaml'))).turns.at(-1);
  const oneTurn = (game) => bothReady(bothReady(game));

  const games = {
    deploy: start(ambush),
    orders: after(scripted, [
      'german',
      { kind: 'orders', orders: [{ platoon: 'pak', order: 'cover', look: 250 }] },
    ]),
    steer: bothReady(after(oneTurn(start(duel)), ['blue', southwards('troop', 300)], ['red', southwards('zug', 400)])),
    roll: bothReady(start({ ...duel, combat: true, outcomes: false }, { realTable: true, realDice: true })),
    outcomes: bothReady(start(duel, { realTable: true })),
    over: playedOut(scripted),
    rewound: after(
      oneTurn(oneTurn(start(duel))),
      ['umpire', { kind: 'rewind', rewind: 2 }],
      ['umpire', { kind: 'correct', correct: [{ unit: 'panzer', at: [450, 150] }] }],
      ['umpire', { kind: 'dice', dice: { 'sighting:troop': 3 } }],
      ['umpire', { kind: 'force' }],
    ),
  };
  for (const [name, game] of Object.entries(games)) {
    const { phase, sides } = must(viewOf(game, 'umpire'));
    if (name !== 'rewound' && phase !== name) throw new Error(`The game for ${name} has come to ${phase}.`);
    keep(stored, `games/${name}.json`, saveGame(game));
    const views = sides.map(({ id }) => [id, gistOf(must(viewOf(game, id)))]);
    keep(stored, `games/${name}.views.json`, Object.fromEntries(views));
  }
}
