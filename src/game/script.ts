// Plays a script through `apply`, as both sides and the umpire would.
import { groupBy } from '../base/collections.js';
import type { SourceFile } from '../formats/encoding.js';
import { type Command, UMPIRE } from '../model/command.js';
import { readFile } from '../formats/document.js';
import { salvage, type Salvaged, validate } from '../base/validate.js';
import type { Order } from '../model/order.js';
import {
  accept,
  collectProblems,
  type FieldPath,
  type Problem,
  refuseAll,
  type Result,
} from '../base/result.js';
import { type Script, scriptSchema, type ScriptTurn } from '../formats/script.js';
import { noSuch } from '../base/words.js';
import { whyNoAddressee } from '../rules/orders/orders.js';
import { apply } from './apply.js';
import { askedOf } from './flow.js';
import { type Game, gameOf, type GameRecord, recordOf, type Seat, allowanceOf } from './record.js';

export interface PlayedScript {
  /** The game once both sides have deployed. */
  readonly start: Game;
  /** The game at the end of each turn of the script. */
  readonly turns: readonly Game[];
}

/** Plays a script, in YAML or JSON, on a game that has an umpire's seat. */
export function playScript(game: Game, file: SourceFile): Result<PlayedScript> {
  return readFile(
    file,
    (data) => {
      const schema = scriptSchema(recordOf(game).scenario.battlefield.rules.unit);
      const script = validate(schema, data);
      if (script.ok) return runScript(gameOf({ ...recordOf(game), everyRuling: true }), script.value);
      const player = new ScriptPlayer(game);
      player.checkNames(salvage(schema, data) ?? {});
      return refuseAll([...script.problems, ...player.log.problems]);
    },
    'script',
  );
}

function runScript(game: Game, script: Script): Result<PlayedScript> {
  const player = new ScriptPlayer(game);
  player.checkNames(script);
  if (player.isSound) player.deploy(script);
  const start = player.game;
  const turns: Game[] = [];
  // After a refusal the table is not as the script expects, so later turns are not judged.
  for (const [index, turn] of script.turns.entries()) {
    if (player.isSound) player.playTurn(turn ?? {}, ['turns', index]);
    turns.push(player.game);
  }
  return player.isSound ? accept({ start, turns }) : refuseAll(player.log.problems);
}

class ScriptPlayer {
  readonly log = collectProblems();

  constructor(public game: Game) {}

  get isSound(): boolean {
    return this.log.problems.length === 0;
  }

  private get record(): GameRecord {
    return recordOf(this.game);
  }

  checkNames({ deploy = [], turns = [] }: Salvaged<Script>): void {
    const { sides } = this.record.scenario;
    const all = {
      platoons: sides.flatMap(({ force }) => force.platoons),
      units: sides.flatMap(({ force }) => force.units),
    };
    const stock = sides.flatMap(({ allowance }) => allowance?.stock ?? []);
    const [unitIds, sideIds] = [[...all.units, ...stock].map(({ id }) => id), sides.map(({ id }) => id)];
    deploy.forEach(({ unit } = {}, index) => {
      if (unit !== undefined && !unitIds.includes(unit))
        this.log.complain(['deploy', index, 'unit'], noSuch('unit', unit, unitIds));
    });
    turns.forEach((turn, position) => {
      for (const part of ['orders', 'steer'] as const) {
        turn?.[part]?.forEach((order, index) => {
          if (!order || hasUnreadAddressee(order)) return;
          const why = whyNoAddressee(all, order);
          if (why)
            this.log.complain(
              ['turns', position, part, index, order.platoon === undefined ? 'company' : 'platoon'],
              why,
            );
        });
      }
      if (turn?.concede !== undefined && !sideIds.includes(turn.concede)) {
        this.log.complain(['turns', position, 'concede'], noSuch('side', turn.concede, sideIds));
      }
    });
  }

  deploy({ deploy = [] }: Script): void {
    const units = this.record.scenario.sides.flatMap(({ force }) => force.units);
    // Mines and works go to the seat that lays them, by way of any platoon of its own.
    const platoonOf = (unit: string): string | undefined =>
      units.find(({ id }) => id === unit)?.platoon ??
      this.record.seats.find((seat) => allowanceOf(this.record, seat)?.stock.some(({ id }) => id === unit))
        ?.platoons[0];
    this.sendEach(
      [],
      deploy,
      ({ unit }) => platoonOf(unit),
      (part) => ({ kind: 'deploy', deploy: part }),
    );
    for (const seat of this.isSound ? this.record.state.deploying : [])
      this.send([], seat, { kind: 'ready' });
  }

  playTurn(turn: ScriptTurn, path: FieldPath): void {
    const { rewind, correct, adjust, dice, orders = [], steer = [], roll = [], outcomes, concede } = turn;
    if (this.record.state.phase === 'over') {
      this.log.complain(
        path,
        `the game ended after turn ${this.record.state.world.turn}, so the script cannot go on.`,
      );
      return;
    }
    if (rewind !== undefined) this.send(path, UMPIRE, { kind: 'rewind', rewind });
    if (correct) this.send(path, UMPIRE, { kind: 'correct', correct });
    if (adjust) this.send(path, this.record.seats[0]?.id ?? UMPIRE, { kind: 'adjust', adjust });
    if (dice) this.send(path, UMPIRE, { kind: 'dice', dice });
    const platoons = this.record.scenario.sides.flatMap(({ force }) => force.platoons);
    const firstOf = (company?: string): string | undefined =>
      platoons.find((each) => each.company === company)?.id;
    this.sendEach(
      path,
      orders,
      ({ platoon, company }) => platoon ?? firstOf(company),
      (part) => ({ kind: 'orders', orders: part }),
    );
    if (turn.force && this.isSound) this.send(path, UMPIRE, { kind: 'force' });
    else this.allReady(path);

    let lastCalled = 0;
    while (this.isSound && (this.phaseIs('steer') || this.phaseIs('roll'))) {
      const called = this.phaseIs('roll') ? (this.record.state.rolling?.open ?? []) : [];
      lastCalled += called.length;
      this.sendEach(
        path,
        roll,
        ({ id }) => called.find((each) => each.id === id)?.platoon,
        (part) => ({ kind: 'roll', roll: part }),
      );
      const offered = this.record.state.offers.map(({ offer }) => offer.platoon);
      this.sendEach(
        path,
        steer,
        ({ platoon }) => offered.find((id) => id === platoon),
        (part) => ({ kind: 'steer', steer: part }),
      );
      this.allReady(path);
    }
    roll.forEach(({ id }, index) => {
      if (this.isSound && id > lastCalled)
        this.log.complain([...path, 'roll', index, 'id'], `die ${id} was not called in this turn.`);
    });
    if (outcomes && this.isSound) this.send(path, UMPIRE, { kind: 'outcome', outcomes });
    if (this.phaseIs('outcomes')) this.allReady(path);
    const loser = this.record.seats.find(({ side }) => side === concede);
    if (loser && this.isSound && !this.phaseIs('over')) this.send(path, loser.id, { kind: 'concede' });
  }

  private phaseIs(phase: GameRecord['state']['phase']): boolean {
    return this.record.state.phase === phase;
  }

  private allReady(path: FieldPath): void {
    const { seats, state } = this.record;
    for (const seat of seats)
      if (this.isSound && askedOf(state, seat)) this.send(path, seat.id, { kind: 'ready' });
  }

  /** Deals a list out to the seats that command its platoons, and puts any problem back at its place in the list. */
  private sendEach<T>(
    path: FieldPath,
    items: readonly T[],
    platoonOf: (item: T) => string | undefined,
    command: (part: T[]) => Command,
  ): void {
    const seatOf = (item: T): Seat | undefined =>
      this.record.seats.find(({ platoons }) => platoons.includes(platoonOf(item) ?? ''));
    for (const [seat, entries] of groupBy(items.entries(), ([, item]) => seatOf(item))) {
      const inList = (problem: Problem): FieldPath =>
        problem.path.map((step, depth) => (depth === 1 ? (entries[Number(step)]?.[0] ?? step) : step));
      if (seat) this.send(path, seat.id, command(entries.map(([, item]) => item)), inList);
    }
  }

  private send(
    path: FieldPath,
    seat: string,
    command: Command,
    placeOf = (problem: Problem): FieldPath => problem.path,
  ): void {
    const next = apply(this.game, seat, command);
    if (next.ok) this.game = next.value;
    else
      for (const problem of next.problems) this.log.complain([...path, ...placeOf(problem)], problem.message);
  }
}

/** A name that could not be read is there as undefined, and has had its own complaint. */
function hasUnreadAddressee(order: Pick<Order, 'platoon' | 'company'>): boolean {
  return (['platoon', 'company'] as const).some(
    (key) => Object.hasOwn(order, key) && order[key] === undefined,
  );
}
