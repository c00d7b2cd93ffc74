// One step of movement, in which all go at the same time. Whatever happens first, a meeting, a shot or a mine, is settled first.
import { distinct } from '../base/collections.js';
import { known } from '../base/result.js';
import { bearing } from '../geometry/compass.js';
import { EPSILON, least } from '../geometry/numbers.js';
import { spansNear } from '../geometry/path.js';
import { type Bounds, boundsMeet, boundsOf, distance, dot, minus, type Point } from '../geometry/point.js';
import { isActive, isStanding, type PlacedUnit } from '../model/force.js';
import { isReal } from '../model/identification.js';
import { isAfv } from '../rules/combat/classes.js';
import { baseRadius } from '../rules/movement/bases.js';
import { hulksAmong } from '../rules/movement/hulks.js';
import {
  type Approach,
  firstApproach,
  momentAt,
  standingAt,
  timeAt,
  type Timeline,
} from '../rules/movement/timeline.js';
import { stopShort } from '../rules/orders/bodies.js';
import { trackOf } from '../rules/orders/moves.js';
import type { Battle } from './battle.js';
import type { Clock } from './combat/direct-fire.js';
import type { Assailant, FireFight } from './combat/fire-fight.js';
import type { Run } from './run.js';
import type { Minefields } from './works/minefields.js';

/** A unit on the table in this step, whether or not it moves in it. */
interface Body {
  readonly unit: PlacedUnit;
  readonly run: Run | undefined;
  readonly radius: number;
  readonly bounds: Bounds;
  readonly still: Timeline;
}

/** Two enemies whose ways come near each other. */
interface Pair {
  readonly bodies: readonly [Body, Body];
  readonly gap: number;
  /** Worked out from these timelines, and again once either changes. */
  from?: readonly [Timeline, Timeline];
  approach?: Approach | undefined;
  /** They are not looked at again before this time, which is never after an overrun. */
  clearUntil: number;
}

/** A unit whose way leads within this cosine of straight away from an enemy is not halted by it. */
const DRIVING_AWAY = 0.5;

export class Step {
  private now = 0;
  private readonly pairs: Pair[];
  private readonly bodies: readonly Body[];
  /** Each halt at an enemy, kept until it is known that the unit does stand there. */
  private readonly meetings: (readonly [Place, Place])[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly runs: readonly Run[],
    private readonly fire: FireFight | undefined,
    private readonly mines: Minefields | undefined,
  ) {
    const byUnit = new Map(runs.map((run) => [run.id, run]));
    const gap = battle.rules.movement.enemyGap.value;
    const [first = [], second = []] = battle.armies.map(({ units }) =>
      units.filter(isStanding).map((unit): Body => {
        const run = byUnit.get(unit.id);
        const radius = baseRadius(battle.rules, battle.typeOf(unit));
        return {
          unit,
          run,
          radius,
          still: standingAt(unit.at),
          bounds: boundsOf(run ? trackOf(run.move) : [unit.at], Math.max(gap / 2, radius)),
        };
      }),
    );
    this.bodies = [...first, ...second];
    this.pairs = [];
    for (const a of first)
      for (const b of second)
        if ((a.run ?? b.run) && boundsMeet(a.bounds, b.bounds) && (isReal(a.unit) || isReal(b.unit)))
          this.pairs.push({ bodies: [a, b], gap: Math.max(gap, a.radius + b.radius), clearUntil: 0 });
  }

  play(): void {
    const { battle, runs, mines } = this;
    for (;;) {
      const pair = least(this.pairs, (each) => this.approachOf(each)?.time ?? Infinity);
      const meets = (pair && this.approachOf(pair)?.time) ?? Infinity;
      const shoots = Math.min(Infinity, ...runs.map((run) => this.nextShotAt(run)));
      const blows = mines ? Math.min(Infinity, ...runs.map((run) => mines.timeOfBlast(run))) : Infinity;
      const next = Math.min(meets, shoots, blows);
      if (next === Infinity) break;
      this.now = Math.max(this.now, next);
      if (mines && blows === next) this.setOffMines(mines);
      else if (shoots <= meets)
        for (const run of runs.filter((each) => this.nextShotAt(each) <= shoots)) this.takeFire(run);
      else this.meet(this.pairs.filter((each) => (this.approachOf(each)?.time ?? Infinity) <= meets + 1e-9));
    }
    this.spaceOut();
    for (const [a, b] of this.meetings)
      if ([a, b].every(({ body, along }) => along <= (body.run?.along ?? Infinity) + EPSILON))
        for (const [own, other] of [
          [a, b],
          [b, a],
        ] as const)
          battle.proofs.push({
            unit: own.body.unit.id,
            target: other.body.unit.id,
            along: other.along,
            metAt: own.along,
          });
    for (const run of runs) run.finish();
    for (const { bodies } of this.pairs) this.findWreck(bodies);
  }

  private timelineOf(body: Body): Timeline {
    return body.run?.timeline ?? body.still;
  }

  private approachOf(pair: Pair): Approach | undefined {
    const [a, b] = pair.bodies;
    if (!isActive(this.battle.unit(a.unit.id)) || !isActive(this.battle.unit(b.unit.id))) return undefined;
    const from = [this.timelineOf(a), this.timelineOf(b)] as const;
    if (pair.from?.[0] !== from[0] || pair.from[1] !== from[1]) {
      pair.from = from;
      pair.approach = firstApproach(...from, pair.gap, Math.max(this.now, pair.clearUntil));
    }
    return pair.approach;
  }

  private nextShotAt(run: Run): number {
    const along = this.fire?.nextShotAt(run.id);
    return along !== undefined && along <= run.along + EPSILON ? timeAt(run.timeline, along) : Infinity;
  }

  private takeFire(run: Run): void {
    const along = this.fire?.nextShotAt(run.id) ?? 0;
    this.exchange([{ body: this.bodyOf(run), along }], () => this.fire?.fireAt(run.id, this.clock(run)));
  }

  /** All that are due go off together. Each stops its unit, and its platoon where that has got to. */
  private setOffMines(mines: Minefields): void {
    const alongOf = (body: Body): number => momentAt(this.timelineOf(body), this.now).along;
    const placeOf = (body: Body): Point => momentAt(this.timelineOf(body), this.now).at;
    const due = this.runs
      .filter((run) => mines.timeOfBlast(run) <= this.now + 1e-9)
      .map((run) => ({ run, strike: known(mines.findStrike(run), 'a mine') }));
    const underWay = this.bodies.filter((body) => body.run && alongOf(body) < body.run.along - EPSILON);
    for (const { run, strike } of due) {
      const struck = this.bodyOf(run);
      const at = placeOf(struck);
      const caught = this.bodies.filter((body) =>
        mines.catches(strike, body.unit.id, distance(placeOf(body), at)),
      );
      const places = distinct([struck, ...caught]).map((body) => ({ body, along: alongOf(body) }));
      this.exchange(places, () =>
        mines.explode(
          run.id,
          at,
          strike,
          caught.map(({ unit }) => unit.id),
        ),
      );
      for (const body of underWay) {
        const isMate = body.unit.platoon === struck.unit.platoon && !struck.unit.drivenBackTo;
        if (isMate || caught.includes(body)) body.run?.stop(alongOf(body), isMate ? 'platoon-mined' : 'hit');
      }
    }
    for (const { run } of due) run.stop(run.floor, 'mine');
  }

  private clock({ segment, move }: Run): Clock {
    return { segment: move.unit.drivenBackTo ? null : segment, time: this.now };
  }

  private bodyOf(run: Run): Body {
    return known(
      this.bodies.find((body) => body.run === run),
      'a moving unit',
    );
  }

  /** Brings the units to where they are now for a burst of fire, and stops any that it stops. */
  private exchange(places: readonly Place[], shoot: () => void): void {
    const { battle } = this;
    for (const {
      body: { run },
      along,
    } of places) {
      if (!run) continue;
      run.floor = along;
      battle.update({ ...battle.unit(run.id), at: run.placeAt(along) });
    }
    shoot();
    for (const { body, along } of places) {
      const unit = battle.unit(body.unit.id);
      if (!isStanding(unit) || !(unit.knockedOut || unit.immobilised || unit.pinned)) continue;
      body.run?.stop(along, 'hit');
      const [hulk] = hulksAmong(battle.rules, battle.scenario.types, [unit]);
      if (!hulk) continue;
      for (const other of this.runs)
        if (other !== body.run) other.addHulk(hulk, momentAt(other.timeline, this.now).along);
    }
  }

  /** All are judged before any halts, so that two who reach an enemy together both meet it. */
  private meet(pairs: readonly Pair[]): void {
    const found = pairs.map((pair) => {
      const [a, b] = pair.bodies.map((body, index) => {
        const { at, along } = momentAt(this.timelineOf(body), this.now);
        const isUnderWay = body.run !== undefined && along < body.run.along - EPSILON;
        const velocity = pair.approach?.velocities[index] ?? [0, 0];
        return {
          body,
          at,
          along: body.run ? along : this.battle.alongSoFar(body.unit.id),
          isUnderWay,
          velocity,
        };
      });
      return { pair, a: known(a, 'a unit'), b: known(b, 'a unit') };
    });
    for (const { pair, a, b } of found) {
      const overruns = this.overruns(a, b) || this.overruns(b, a);
      pair.clearUntil = overruns ? Infinity : this.now + 1e-6;
      pair.from = undefined;
      this.meetings.push([a, b]);
      for (const [own, other] of [
        [a, b],
        [b, a],
      ] as const) {
        const { run } = own.body;
        if (!run) continue;
        // It cannot be moved back from the place at which it halts another.
        if (other.isUnderWay && !own.isUnderWay) run.floor = own.along;
        if (own.isUnderWay && !this.overruns(own, other) && !isDrivingAway(own, other.at))
          run.stop(own.along, 'enemy');
      }
      const run = a.body.run ?? b.body.run;
      if (overruns && run)
        this.exchange([a, b], () => this.fire?.assault([a, b].map(asAssailant), this.clock(run)));
    }
  }

  private overruns({ body: { unit, run }, isUnderWay }: Encounter, other: Place): boolean {
    const { battle } = this;
    return (
      this.fire !== undefined &&
      isUnderWay &&
      run !== undefined &&
      battle.ordersInEffect.get(unit.id) === 'charge' &&
      isAfv(battle.typeOf(unit)) &&
      !isAfv(battle.typeOf(other.body.unit))
    );
  }

  /** Whoever has been left on top of another unit stops short, if it can without changing what happened. */
  private spaceOut(): void {
    const { battle, runs } = this;
    const isYetToMove = (id: string): boolean =>
      !battle.isWaiting(id) && !battle.tracks.has(id) && !battle.unit(id).knockedOut;
    const taken = this.bodies.flatMap(({ unit: { id, at }, run, radius }) =>
      run || isYetToMove(id) ? [] : { at, radius },
    );
    const byArrival = runs
      .map((run) => ({ run, isFree: run.floor < run.along - EPSILON, time: timeAt(run.timeline, run.along) }))
      .sort((a, b) => Number(a.isFree) - Number(b.isFree) || a.time - b.time);
    for (const { run } of byArrival) {
      const stop = stopShort(run.move, run.radius, taken, run.floor);
      if (stop && this.isOutOfTheWay(run, stop.along))
        run.stop(stop.along, battle.unit(run.id).knockedOut ? 'hit' : stop.halt);
      taken.push({ at: run.placeAt(run.along), radius: run.radius });
    }
  }

  /** Whether no enemy would have come too near, had the unit stood there from when it got there. */
  private isOutOfTheWay(run: Run, along: number): boolean {
    const [there, since] = [standingAt(run.placeAt(along)), timeAt(run.timeline, along)];
    return this.pairs.every(({ bodies, gap }) => {
      const enemy = bodies.some((body) => body.run === run)
        ? bodies.find((body) => body.run !== run)
        : undefined;
      return !enemy?.run || !firstApproach(there, enemy.run.timeline, gap, since);
    });
  }

  /** An enemy wreck halts nobody, but one that a unit's base touches is met. */
  private findWreck(bodies: Pair['bodies']): void {
    const { battle } = this;
    for (const [own, other] of [bodies, [bodies[1], bodies[0]] as const]) {
      const wreck = battle.unit(other.unit.id);
      if (!own.run || !wreck.knockedOut || !wreck.at || battle.unit(own.unit.id).knockedOut) continue;
      const reach = own.radius + other.radius + 1000 * EPSILON;
      const [touch] = spansNear(trackOf(own.run.move), wreck.at, reach, own.run.along);
      if (touch)
        battle.proofs.push({
          unit: own.unit.id,
          target: wreck.id,
          along: battle.alongSoFar(wreck.id),
          metAt: touch.from,
        });
    }
  }
}

interface Place {
  readonly body: Body;
  readonly along: number;
}

interface Encounter extends Place {
  readonly at: Point;
  readonly isUnderWay: boolean;
  readonly velocity: Point;
}

function asAssailant({ body: { unit, run }, along, isUnderWay, velocity }: Encounter): Assailant {
  const isDriving = isUnderWay && distance([0, 0], velocity) > EPSILON && !run?.move.journey.inReverse;
  return {
    id: unit.id,
    along,
    facing: isDriving ? bearing([0, 0], velocity) : unit.facing,
    moving: run?.isMoving ?? unit.moving,
  };
}

function isDrivingAway({ at, velocity }: Encounter, enemy: Point): boolean {
  return dot(velocity, minus(at, enemy)) > DRIVING_AWAY * distance([0, 0], velocity) * distance(at, enemy);
}
