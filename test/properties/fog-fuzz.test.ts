// Bots and the random player fight out invented scenarios, while the game is reopened, rewound and reported on.
import { expect, test } from 'vitest';
import { botMove } from '../../src/bot/bot.js';
import { recordOf } from '../../src/game/record.js';
import {
  apply,
  drawMap,
  readScenario,
  saveGame,
  startGame,
  tableViewOf,
  verifyDice,
  viewOf,
  writeFullReport,
  writeTableList,
} from '../../src/index.js';
import { DICE, EFFECTS } from '../../src/model/command.js';
import { LEVELS } from '../../src/model/levels.js';
import { PHASES } from '../../src/model/view.js';
import { moveAtRandom } from '../../src/simulation/sparring.js';
import { buildTimeline } from '../../src/web/playback/timeline.js';
import { ROUNDS } from '../faults/mutations.js';
import { reloaded } from '../game/table.js';
import { asFile, ok } from '../support/scenarios.js';
import { chooser, inventScenario, PRESETS } from './fog.js';

const GAMES_IN_A_ROUND = 20;
const MOST_STEPS = 600;
const FLAGS = ['knockedOut', 'immobilised', 'pinned', 'gone', 'frozen', 'overheated', 'unready'];

/** What a person might add to a player's move. Any of it may be refused. */
function extrasFor(view, { between, pick, maybe }) {
  if (view.asked === 'roll')
    return view.dice.map(({ id, purpose }) => ({
      kind: 'roll',
      roll: [{ id, value: between(1, DICE[purpose]) }],
    }));
  if (view.combat || view.asked === 'steer') return [];
  const { id, at } = pick([...view.units, ...view.contacts, ...view.contacts]);
  const result = pick(EFFECTS);
  const report = { unit: id, result, burning: maybe(result === 'knocked-out') };
  return [{ kind: 'outcome', outcomes: [(at && maybe({ light: at }, 0.2)) || report] }];
}

function meddle(game, { between, pick, maybe }) {
  const { turn, sides } = recordOf(game).state.world;
  const { id } = pick(pick(sides).force.units);
  return (
    maybe({ kind: 'rewind', rewind: between(Math.max(1, turn - 1), turn + 1) }, 0.3) ??
    maybe({ kind: 'force' }, 0.3) ?? {
      kind: 'correct',
      correct: [{ unit: id, [pick(FLAGS)]: pick([true, false]) }],
    }
  );
}

/** None of it may crash, or show a hole where a name or a figure should be. */
function readAll(game, seat) {
  const view = ok(viewOf(game, seat));
  buildTimeline(ok(viewOf(game, seat, Math.max(0, view.turn - 1))), view);
  const list = view.realTable ? writeTableList(ok(tableViewOf(game))) : '';
  expect(writeFullReport(view) + drawMap(view) + list).not.toMatch(/undefined|NaN|\[object/);
}

/** The acts in a turn that a unit was in no state for. */
function findImpossible({ sides }, events) {
  const units = new Map(sides.flatMap(({ force }) => force.units.map((unit) => [unit.id, unit])));
  return events.filter(({ kind, unit: id, drivenBack }) => {
    const { dummy, unready, stall } = units.get(id) ?? {};
    if (kind === 'moved') return stall ?? (unready && !drivenBack);
    if (kind === 'fired') return dummy ?? (unready || stall?.cause === 'frozen');
    return dummy && ['mine', 'harmed', 'morale', 'swept', 'work-removed'].includes(kind);
  });
}

function playGame(number, met) {
  const choose = chooser('fog', number);
  const { pick, maybe } = choose;
  const presets = Object.keys(PRESETS);
  const written = inventScenario(choose, presets[number % presets.length]);
  const seed = `fog ${number}`;
  const table = maybe({ realTable: true, realDice: maybe(true, 0.7), ownFire: maybe(true, 0.15) }, 0.35);
  const players = { blue: maybe('random') ?? pick(LEVELS), red: maybe('random') ?? pick(LEVELS) };
  let game = ok(startGame(ok(readScenario(asFile(written))), { seed, ...table }));
  const attempt = (seat, command) => {
    const next = apply(game, seat, command);
    if (next.ok) met.add(`${command.kind} accepted`);
    game = next.value ?? game;
  };
  const reopen = () => {
    const saved = saveGame(game);
    game = reloaded(game);
    expect(saveGame(game)).toBe(saved);
    met.add(`reopened in ${recordOf(game).state.phase}`);
  };

  for (let step = 0; recordOf(game).state.phase !== 'over'; step++) {
    if (maybe(true, recordOf(game).state.phase === 'steer' ? 0.5 : 0.05)) reopen();
    if (maybe(true, 0.15)) readAll(game, pick(['blue', 'red', 'umpire']));
    if (maybe(true, 0.06)) {
      attempt('umpire', meddle(game, choose));
      continue;
    }
    const seat = pick([
      ['blue', 'red'],
      ['red', 'blue'],
    ]).find((id) => ok(viewOf(game, id)).asked);
    expect(seat && step < MOST_STEPS, 'a dead end').toBe(true);
    for (const command of extrasFor(ok(viewOf(game, seat)), choose)) attempt(seat, command);

    const [view, level] = [ok(viewOf(game, seat)), players[seat]];
    for (const command of level === 'random'
      ? moveAtRandom(view, seed)
      : botMove(view, { level, seed, effort: 300 }).commands) {
      const { world } = recordOf(game).state;
      game = ok(apply(game, seat, command));
      const { events } = recordOf(game).log.at(-1);
      expect(findImpossible(world, events)).toEqual([]);
      for (const { kind } of events) met.add(kind);
    }
  }
  reopen();
  readAll(game, pick(['blue', 'red', 'umpire']));
  ok(verifyDice(game));
}

const WANTED = [
  ...PHASES.map((phase) => `reopened in ${phase}`),
  ...['roll', 'outcome', 'correct', 'rewind'].map((kind) => `${kind} accepted`),
  ...['conditions', 'flare-fired', 'stall-roll', 'mine', 'mine-seen', 'work-found', 'work-removed'],
  ...['swept', 'worked', 'identified', 'dummy-exposed', 'heard'],
  ...['called-in', 'arrival-roll', 'alarm', 'end-roll'],
];

test.each(Array.from({ length: ROUNDS }, (_, round) => round))(
  `round %i of ${GAMES_IN_A_ROUND} games with every kind of fog: all end, reopen and verify`,
  (round) => {
    const met = new Set();
    const faults = [];
    for (let number = round * GAMES_IN_A_ROUND; number < (round + 1) * GAMES_IN_A_ROUND; number++)
      try {
        playGame(number, met);
      } catch (error) {
        faults.push(`game ${number}: ${error.stack}`);
      }
    expect(faults).toEqual([]);
    if (round === 0) expect(WANTED.filter((each) => !met.has(each))).toEqual([]);
  },
);
