// A game by mail: order sheets come in one at a time, and the umpire closes each phase.
import { isList, isRecord } from '../base/collections.js';
import type { SourceFile } from '../formats/encoding.js';
import { type Command, UMPIRE } from '../model/command.js';
import { readFile } from '../formats/document.js';
import { validate } from '../base/validate.js';
import { accept, type Problem, problemsOf, refuse, refuseAll, type Result, under } from '../base/result.js';
import { type OrderSheet, orderSheetSchema } from '../formats/script.js';
import type { SideView } from '../model/view.js';
import { listOf, quote } from '../base/words.js';
import { apply } from './apply.js';
import { askedOf, isLastTurnPlayed } from './flow.js';
import { type Game, recordOf } from './record.js';
import { lookUpSeat, umpireView } from './views.js';

export interface Delivery {
  readonly game: Game;
  readonly seat: string;
  readonly commands: readonly Command[];
}

/** The id of the seat that a typed name means. Dispatches write "British" for `british`, so letter case is let pass. */
export function findSeat(game: Game, typed: string): Result<string> {
  const record = recordOf(game);
  const ids = [...record.seats.map(({ id }) => id), UMPIRE];
  const [alike, another] = ids.filter((id) => id.toLowerCase() === typed.toLowerCase());
  const id = alike !== undefined && another === undefined ? alike : typed;
  const seat = lookUpSeat(record, id);
  return seat.ok ? accept(id) : seat;
}

/** Takes the whole of a sheet or none of it. `sender` is the seat that the umpire says it came from. */
export function deliverSheet(game: Game, file: SourceFile, sender: string): Result<Delivery> {
  const record = recordOf(game);
  const named = findSeat(game, sender);
  if (!named.ok) return named;
  const from = named.value;
  const schema = orderSheetSchema(record.scenario.battlefield.rules.unit);
  const take = (data: unknown): Result<Delivery> => {
    const sheet = validate(schema, data);
    return sheet.ok ? deliver(game, sheet.value, from) : sheet;
  };
  return readFile(
    file,
    (data) => {
      const sheet = validate(schema, data);
      if (sheet.ok) return deliver(game, sheet.value, from);
      return refuseAll([...sheet.problems, ...checkSoundEntries(data, sheet.problems, take)]);
    },
    'order-sheet',
  );
}

/** Each refusal costs an exchange of mail, so the well-formed entries of a faulty sheet are tried too. */
function checkSoundEntries(
  data: unknown,
  faults: readonly Problem[],
  take: (data: unknown) => Result<unknown>,
): Problem[] {
  if (!isRecord(data) || faults.some(({ path }) => path.length < 2)) return [];
  const faulty = new Set(faults.map(({ path }) => path.slice(0, 2).join()));
  const rest = { ...data };
  const positions = new Map<unknown, number[]>();
  for (const [key, entries] of Object.entries(data)) {
    if (!isList(entries)) continue;
    const sound = [...entries.keys()].filter((index) => !faulty.has([key, index].join()));
    positions.set(key, sound);
    rest[key] = sound.map((index) => entries[index]);
  }
  // Orders are worked out from the deployment, so they cannot be judged on part of one.
  if (faults.some(({ path }) => path[0] === 'deploy')) delete rest.orders;
  return problemsOf(take(rest))
    .filter(({ path }) => !faulty.has(path.slice(0, 2).join()) || positions.has(path[0]))
    .map(({ message, path }) => ({
      message,
      path: path.map((step, depth) =>
        depth === 1 ? (positions.get(path[0])?.[Number(step)] ?? step) : step,
      ),
    }));
}

function deliver(game: Game, sheet: OrderSheet, sender: string): Result<Delivery> {
  const record = recordOf(game);
  const claimed = findSeat(game, sheet.side ?? sender);
  if (!claimed.ok) return refuseAll(under(['side'], claimed.problems));
  if (claimed.value !== sender)
    return refuse(`these are marked as from ${quote(claimed.value)}, not from ${sender}.`, ['side']);
  const { phase, world } = record.state;
  if (phase === 'over') return refuse('the game is over.');
  const now = phase === 'outcomes' ? world.turn : world.turn + 1;
  // Outcomes sent on their own may be dated by the turn in which the shots were fired, or as ever by the next.
  const dates = [world.turn, ...(isLastTurnPlayed(record, record.state) ? [world.turn + 1] : [])];
  const isOfLastFire = dates.includes(sheet.turn ?? now) && (sheet.outcomes ?? sheet.adjust) && !sheet.orders;
  if (sheet.turn !== undefined && sheet.turn !== now && !isOfLastFire)
    return refuse(`these are for turn ${sheet.turn}, but the game is in turn ${now}.`, ['turn']);
  const seat = record.seats.find(({ id }) => id === sender);
  return applyAll(game, sender, listCommands(sheet, sender, seat ? askedOf(record.state, seat) : null));
}

/** What a sheet with nothing on it answers. */
const NOTHING: Readonly<Record<NonNullable<SideView['asked']>, Command>> = {
  deploy: { kind: 'deploy', deploy: [] },
  orders: { kind: 'orders', orders: [] },
  steer: { kind: 'steer', steer: [] },
  roll: { kind: 'roll', roll: [] },
  outcomes: { kind: 'outcome', outcomes: [] },
};

function listCommands(sheet: OrderSheet, seat: string, asked: SideView['asked']): Command[] {
  const { rewind, correct, dice, deploy, adjust, outcomes, orders, steer, roll, concede } = sheet;
  const commands: Command[] = [];
  if (rewind !== undefined) commands.push({ kind: 'rewind', rewind });
  if (correct) commands.push({ kind: 'correct', correct });
  if (dice) commands.push({ kind: 'dice', dice });
  if (deploy) commands.push({ kind: 'deploy', deploy });
  // First orders are worked out from where the units stand, so they make the deployment final.
  if (asked === 'deploy' && orders) commands.push({ kind: 'ready' });
  if (adjust) commands.push({ kind: 'adjust', adjust });
  if (outcomes) commands.push({ kind: 'outcome', outcomes });
  if (orders) commands.push({ kind: 'orders', orders });
  if (steer) commands.push({ kind: 'steer', steer });
  if (roll) commands.push({ kind: 'roll', roll });
  if (concede) commands.push({ kind: 'concede' });
  return commands.length > 0 || seat === UMPIRE ? commands : [NOTHING[asked ?? 'orders']];
}

function applyAll(start: Game, seat: string, commands: readonly Command[]): Result<Delivery> {
  const problems: Problem[] = [];
  let game = start;
  for (const command of commands) {
    const next = apply(game, seat, command);
    if (next.ok) game = next.value;
    else problems.push(...next.problems);
    if (!next.ok && (command.kind === 'deploy' || command.kind === 'ready')) break;
  }
  return problems.length > 0 ? refuseAll(problems) : accept({ game, seat, commands });
}

/** Says "ready" for every seat that is asked for something. It will not pass over one unheard, unless told to. */
export function closePhase(game: Game, passing: readonly string[]): Result<Game> {
  const record = recordOf(game);
  const { phase, waitingFor, silent } = umpireView(record);
  if (phase === 'over') return refuse('the game is over.');
  const missing =
    phase === 'orders' || phase === 'steer' ? silent.filter((seat) => !passing.includes(seat)) : [];
  if (missing.length > 0) {
    const what = phase === 'steer' ? 'no answer about steering' : 'no orders for this turn';
    return refuse(
      `there is nothing from ${listOf(missing, 'or')} yet. If there will be ${what}, add ${missing.map((seat) => `--pass ${seat}`).join(' ')}.`,
    );
  }
  let closed = game;
  for (const seat of phase === 'deploy' ? record.state.deploying : waitingFor) {
    const next = apply(closed, seat, { kind: 'ready' });
    // That refusal lists the seat's units, which whoever closes the phase may have no right to know.
    if (!next.ok)
      return phase === 'deploy' ? refuse(`${seat} has units still to place in its deployment zone.`) : next;
    closed = next.value;
  }
  return accept(closed);
}
