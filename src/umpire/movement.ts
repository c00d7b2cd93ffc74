// The movement of a turn, segment by segment. It pauses where a platoon may steer and has not yet answered.
import { findWayBack } from '../advice/way-back.js';
import { isActive, type Unit } from '../model/force.js';
import { type Band, BANDS, type Steer } from '../model/order.js';
import type { SteeringOffer } from '../model/view.js';
import { freedOn } from '../rules/movement/bogging.js';
import type { Hulk } from '../rules/movement/hulks.js';
import { leavesItsSpot, planMoves } from '../rules/orders/moves.js';
import type { Plan, PlannedMove } from '../rules/orders/plan.js';
import { mobilityIn } from '../rules/orders/situation.js';
import { applySteers } from '../rules/orders/steering.js';
import type { Army, Battle } from './battle.js';
import { pushHulk, trueHulks } from './bodies.js';
import type { FireFight } from './combat/fire-fight.js';
import { Nearness } from './nearness.js';
import { Run } from './run.js';
import { type Mover, moversOf, rollForInitiative, sequenceMoves } from './sequence.js';
import { offerSteering } from './steering-offer.js';
import { Step } from './step.js';
import type { Minefields } from './works/minefields.js';
import { sideIn, situationOf } from './world.js';

export interface Steering {
  readonly mutualOnly: boolean;
  /** The platoons that have answered an offer, whether or not they changed their paths. */
  readonly answered: readonly string[];
  readonly steers: readonly Steer[];
}

export interface SidedOffer {
  readonly side: string;
  readonly offer: SteeringOffer;
}

/** Plans both sides' moves, and notes who is waiting, and for whom a charge or a rush is one. */
export function planTurn(battle: Battle): Map<Army, Plan> {
  return new Map(
    battle.armies.map((army) => {
      const plan = planMoves(army, findWayBack);
      for (const move of plan.fallingBack) battle.underWay.add(move.unit.id);
      plan.platoons.forEach(({ segment, moves }, index) => {
        const kind = army.platoons[index]?.order.kind;
        for (const move of moves) {
          const { id } = move.unit;
          if (!leavesItsSpot(move)) battle.turningTo.set(id, move.travel.facing);
          else battle.underWay.add(id);
          if (leavesItsSpot(move) && segment === 'full' && (kind === 'charge' || kind === 'rush'))
            battle.ordersInEffect.set(id, kind);
        }
      });
      return [army, plan];
    }),
  );
}

export class Movement {
  private stepsTaken = 0;
  /** The units that were following a platoon that steered. */
  private readonly cutOff = new Set<string>();

  constructor(
    private readonly battle: Battle,
    private readonly fire: FireFight | undefined,
    private readonly steering: Steering | undefined,
    private readonly mines: Minefields | undefined,
  ) {}

  /** Returns the offers to steer at which it paused. With none, everything has moved. */
  play(plans: ReadonlyMap<Army, Plan>): SidedOffer[] {
    const { battle } = this;
    const movers = [...plans].flatMap(([army, { platoons }]) => moversOf(army, platoons));
    const segments = BANDS.map((band) => {
      const platoons = movers.filter(({ segment }) => segment === band);
      return { platoons, contests: rollForInitiative(battle, platoons) };
    });
    const fallingBack = this.begin(
      [...plans.values()].flatMap(({ fallingBack }) => fallingBack),
      'full',
    );
    this.playStep(fallingBack);
    this.fire?.passOver(fallingBack);
    this.pushHulks(fallingBack);

    for (const { platoons, contests } of segments) {
      const hulks = trueHulks(battle);
      const runs = new Map(
        platoons.map((mover) => [mover, this.startRuns(mover.moves, mover.segment, hulks)]),
      );
      this.fire?.aimAt([...runs.values()].flat());
      for (const step of sequenceMoves(
        battle,
        platoons,
        contests,
        new Nearness(battle, this.fire?.aimingAt),
      )) {
        const open = this.steer(step, runs);
        if (open.length > 0) return open;
        this.playStep(step.flatMap((mover) => runs.get(mover) ?? []));
      }
      // Not after each step, since their order depends on hidden contests.
      this.fire?.passOver([...runs.values()].flat());
      this.pushHulks([...runs.values()].flat());
    }
    this.leaveColumns();
    for (const army of battle.armies)
      for (const { id, bogged } of sideIn(battle.start, army.id).force.units)
        if (bogged) tryToGetFree(battle, army, battle.unit(id));
    return [];
  }

  private startRuns(moves: readonly PlannedMove[], segment: Band, hulks: readonly Hulk[]): Run[] {
    return moves.map((move) => new Run(this.battle, move, segment, hulks));
  }

  private begin(moves: readonly PlannedMove[], segment: Band): Run[] {
    const runs = this.startRuns(moves, segment, trueHulks(this.battle));
    this.fire?.aimAt(runs);
    return runs;
  }

  private playStep(all: readonly Run[]): void {
    const { battle } = this;
    // One that was overrun before its own move may be in no state to make it.
    const runs = all.filter(
      ({ id }) => isActive(battle.unit(id)) && !battle.unit(id).pinned && !battle.unit(id).immobilised,
    );
    const [first] = runs;
    if (!first) return;
    const hulks = trueHulks(battle);
    for (const run of runs) run.replaceHulks(hulks);
    battle.emit?.({
      kind: 'step',
      step: ++this.stepsTaken,
      segment: first.segment,
      units: runs.map(({ id }) => id),
    });
    new Step(battle, runs, this.fire, this.mines).play();
    this.mines?.close(runs);
  }

  private pushHulks(runs: readonly Run[]): void {
    const { battle } = this;
    for (const { id, move } of runs)
      if (move.travel.halt === 'pushing' && battle.tracks.has(id)) pushHulk(battle, move);
  }

  /** Changes the runs of the platoons that steer, unless any has yet to answer. Then it returns their offers. */
  private steer(movers: readonly Mover[], runs: Map<Mover, Run[]>): SidedOffer[] {
    const { battle, steering } = this;
    if (!steering) return [];
    const offers = movers.flatMap((mover) => {
      const offer = offerSteering(battle, mover, steering.mutualOnly);
      return offer ? { mover, offer } : [];
    });
    const open = offers.filter(({ offer }) => !steering.answered.includes(offer.platoon));
    if (open.length > 0) return open.map(({ mover, offer }) => ({ side: mover.army.id, offer }));
    for (const { mover, offer } of offers) {
      const steer = steering.steers.find(({ platoon }) => platoon === offer.platoon);
      const moves = steer && this.replan(mover, steer);
      if (moves) {
        this.fire?.passOver(runs.get(mover) ?? []);
        runs.set(mover, this.begin(moves, mover.segment));
      }
      battle.emit?.({
        kind: 'won-initiative',
        side: mover.army.id,
        platoon: offer.platoon,
        sum: offer.sum,
        against: offer.shown.map(({ contact }) => contact),
        steered: moves !== undefined,
      });
    }
    return [];
  }

  private replan({ army, platoon, segment }: Mover, steer: Steer): readonly PlannedMove[] | undefined {
    const { battle } = this;
    const situation = situationOf(battle.scenario, sideIn(battle.start, army.id), battle.start);
    const force = applySteers(situation, [steer]);
    if (!force.ok) return undefined;
    for (const { id, route, platoon: own } of force.value.units.filter(
      (unit, at) => unit !== situation.units[at],
    )) {
      // Only the route is taken, since a unit that was driven back has moved already.
      if (own !== platoon.id) this.cutOff.add(id);
      else if (!battle.unit(id).knockedOut) battle.update({ ...battle.unit(id), route });
    }
    const { platoons } = planMoves(
      { ...situation, ...force.value },
      findWayBack,
      new Map([[platoon.id, segment]]),
    );
    // One that has fired from where it waited cannot then be sent off.
    const moves =
      platoons
        .find((plan) => plan.platoon === platoon.id)
        ?.moves.filter(({ unit }) => !(battle.isWaiting(unit.id) && battle.unit(unit.id).fired)) ?? [];
    for (const move of moves.filter(leavesItsSpot)) battle.underWay.add(move.unit.id);
    return moves;
  }

  /** Those behind a platoon that steered leave its column once all have moved, so that hidden contests do not show. */
  private leaveColumns(): void {
    const { battle } = this;
    for (const id of this.cutOff) {
      const unit = battle.unit(id);
      const { route } = unit;
      if (route?.follows && battle.unit(route.follows).platoon !== unit.platoon)
        battle.update({ ...unit, route: { ...route, follows: null } });
    }
  }
}

/** A vehicle that began the turn bogged rolls to get free, and moves again in the turn after. */
function tryToGetFree(battle: Battle, army: Army, unit: Unit): void {
  if (!isActive(unit)) return;
  const needs = freedOn(mobilityIn(army, unit, 'walk'));
  const die = battle.dice.roll('unbog', unit.id);
  const bogged = die < needs.value;
  battle.emit?.({ kind: 'bog-roll', side: army.id, unit: unit.id, die, needs, wasBogged: true, bogged });
  battle.update({ ...unit, bogged });
}
