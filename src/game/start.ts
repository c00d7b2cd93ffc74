import { UMPIRE } from '../model/command.js';
import type { Force } from '../model/force.js';
import { acceptUnless, collectProblems, type Complain, type Result } from '../base/result.js';
import type { Scenario } from '../model/scenario.js';
import { joinForces } from '../formats/scenario/side-builder.js';
import { noSuch, printable, quote } from '../base/words.js';
import { listUnplaced } from '../rules/orders/deployment.js';
import { commitmentTo, DICE_SCHEME, rollFromSeed } from '../umpire/dice.js';
import { createWorld } from '../umpire/world.js';
import {
  freshState,
  type Game,
  GAME_FORMAT,
  gameOf,
  type GameRecord,
  type Seat,
  allowanceOf,
} from './record.js';

export interface GameOptions {
  /** Decides every die. Whoever knows it knows the dice, so every seat is told when one was chosen. */
  readonly seed?: string;
  /** Unless given, there is one seat for each side, with the side's id. */
  readonly seats?: readonly Seat[];
  /** Whether there is also a seat called `umpire`, which sees everything. There is, unless this is false. */
  readonly umpire?: boolean;
  /** For a table where a pause would show: steering is offered only where both platoons see each other. */
  readonly mutualSteering?: boolean;
  /** Models go down on a real table as they are sighted, and `tableViewOf` shows it. Implies `mutualSteering`. */
  readonly realTable?: boolean;
  /** At a real table, turns pause for the players to roll the dice that are public. */
  readonly realDice?: boolean;
  /** The players resolve fire from their own rule book after each turn, whatever the scenario says. */
  readonly ownFire?: boolean;
}

/** `randomSeed` is called if the options choose none. */
export function openGame(offered: Scenario, options: GameOptions, randomSeed: () => string): Result<Game> {
  const { problems, complain } = collectProblems();
  const { umpire: hasUmpire = true, realTable = false, realDice = false, seed = randomSeed() } = options;
  const mutualSteering = realTable || (options.mutualSteering ?? false);
  const scenario = pickVariants(
    options.ownFire ? { ...offered, combat: false, outcomes: true } : offered,
    seed,
  );
  const seats = (
    options.seats ??
    scenario.sides.map(({ id, force }) => ({
      id,
      side: id,
      platoons: force.platoons.map((platoon) => platoon.id),
    }))
  ).map(({ id, side, platoons }) => ({
    id,
    side,
    platoons: platoons.filter((each) => !isLeftOut(offered, scenario, each)),
  }));
  checkSeats(scenario, seats, complain);
  if (realDice && !realTable)
    complain(['realDice'], 'real dice need a real table, since only its models are public.');
  if (seed === '') complain(['seed'], 'the seed is blank. Leave it out for a random one.');

  const deploying = seats
    .filter((seat) => placeableBy(scenario, seat).size > 0 || allowanceOf({ scenario, seats }, seat))
    .map(({ id }) => id);
  const state = {
    ...freshState(deploying.length > 0 ? 'deploy' : 'orders', createWorld(scenario), 0),
    deploying,
  };
  const dice = {
    scheme: DICE_SCHEME,
    commitment: commitmentTo(seed),
    seed,
    chosen: options.seed !== undefined,
  };
  return acceptUnless(
    problems,
    gameOf({
      format: GAME_FORMAT,
      dice,
      scenario,
      ...drawsIn(offered),
      seats,
      hasUmpire,
      mutualSteering,
      realTable,
      realDice,
      log: [],
      state,
    }),
  );
}

/** Which of a side's variants the seed picks, from 1. */
export function pickVariant(seed: string, side: string, offered: number): number {
  return rollFromSeed(seed, { turn: 0, take: 0, purpose: 'variant', actor: side, index: 0 }, offered);
}

function pickVariants(scenario: Scenario, seed: string): Scenario {
  const sides = scenario.sides.map((side) => {
    const { id, force, variants } = side;
    const picked = variants[pickVariant(seed, id, variants.length || 1) - 1];
    return picked ? { ...side, force: joinForces(force, picked), variants: [] } : side;
  });
  return { ...scenario, sides };
}

function drawsIn({ sides }: Scenario): Pick<GameRecord, 'draws'> {
  const draws = sides
    .filter(({ variants }) => variants.length > 0)
    .map(({ id: side, variants }) => ({
      side,
      offered: variants.map(({ platoons }) => platoons.map(({ id }) => id)),
    }));
  return draws.length > 0 ? { draws } : {};
}

/** A seat may name the platoons of every variant, since nobody knows which will be picked. */
function isLeftOut(offered: Scenario, { sides }: Scenario, platoon: string): boolean {
  const holds = (force: Force): boolean => force.platoons.some(({ id }) => id === platoon);
  return (
    offered.sides.some(({ variants }) => variants.some(holds)) && !sides.some(({ force }) => holds(force))
  );
}

/** The units that the scenario leaves to a seat to place. */
export function placeableBy({ sides }: Scenario, { side, platoons }: Seat): Set<string> {
  const units = sides.find(({ id }) => id === side)?.force.units ?? [];
  return new Set(listUnplaced(units, platoons).map(({ id }) => id));
}

export function checkSeats({ sides }: Scenario, seats: readonly Seat[], complain: Complain): void {
  seats.forEach(({ id, side, platoons }, index) => {
    const own = sides.find((each) => each.id === side)?.force.platoons.map((platoon) => platoon.id);
    if (id === UMPIRE || seats.findIndex((other) => other.id === id) < index)
      complain(['seats', index, 'id'], `the seat ${quote(id)} is taken.`);
    if (id.trim() === '' || id !== printable(id) || /[\t\n]/.test(id))
      complain(['seats', index, 'id'], 'a seat needs a name in plain text.');
    if (platoons.length === 0)
      complain(['seats', index, 'platoons'], `the seat ${quote(id)} commands no platoon.`);
    if (!own)
      complain(
        ['seats', index, 'side'],
        noSuch(
          'side',
          side,
          sides.map((each) => each.id),
        ),
      );
    else
      for (const platoon of platoons)
        if (!own.includes(platoon)) complain(['seats', index, 'platoons'], noSuch('platoon', platoon, own));
  });
  for (const { id } of sides.flatMap(({ force }) => force.platoons)) {
    const commanders = seats.filter(({ platoons }) => platoons.includes(id)).length;
    if (commanders !== 1) complain(['seats'], `${id} needs one seat to command it, and has ${commanders}.`);
  }
}
