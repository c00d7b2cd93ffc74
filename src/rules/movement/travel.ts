// One unit's move in one turn. A player's preview and the umpire's ruling are both this function.
import { angleBetween, turnTowards } from '../../geometry/compass.js';
import { EPSILON, sum } from '../../geometry/numbers.js';
import type { Halt } from '../../model/events.js';
import type { Reason } from '../../model/sums.js';
import type { Course, Stretch } from './course.js';
import type { Going } from './going.js';
import { AT_THE_EDGE, type ObstacleCrossing } from './patches.js';
import type { Mobility } from './speeds.js';
import { degreesFor, isAboutTurn, paysToTurn, turningLength, turningOrigin } from './turning.js';

export interface Journey {
  readonly mobility: Mobility;
  readonly course: Course;
  readonly facing: number;
  /** The speed factors that its order lets it spend. */
  readonly allowance: number;
  readonly inReverse: boolean;
  /** A final turn on the spot. */
  readonly face: number | null;
}

/** Something other than the terrain that ends a move after a length. */
export interface Stop {
  readonly along: number;
  readonly halt: Halt;
}

export interface Travel {
  /** How far along the course it gets. */
  readonly along: number;
  readonly facing: number;
  readonly factors: number;
  readonly costs: readonly Reason[];
  readonly halt: Halt;
  /** The last obstacle that it was held at or crossed. */
  readonly obstacle: string | null;
  /** How far it had got after each thing that it paid for. */
  readonly progress: readonly { readonly spent: number; readonly along: number }[];
}

export function travel(journey: Journey, stop?: Stop): Travel {
  const { block } = journey.course;
  const isBlocked = block !== undefined && block.along < (stop?.along ?? Infinity) - EPSILON;
  const traveller = new Traveller(journey, isBlocked ? { along: block.along, halt: 'wreck' } : stop);
  const halt = isBlocked && block.canPush && block.along <= AT_THE_EDGE ? traveller.push() : traveller.go();
  const { along, facing, spent: factors, costs, obstacle, progress } = traveller;
  return { along, facing, factors, costs, halt, obstacle, progress };
}

export function countsAsMoving({ shift }: Mobility, { factors, obstacle }: Travel): boolean {
  return factors > shift + EPSILON || obstacle !== null;
}

/** What the whole course would cost if a turn had no end. */
export function wholeCost({ mobility, course, facing, inReverse }: Journey): number {
  const turns = course.stretches.map(({ heading, going }, index) =>
    inReverse
      ? 0
      : turnPrice(mobility, angleBetween(course.stretches[index - 1]?.heading ?? facing, heading), going),
  );
  return (
    sum(course.stretches, ({ from, to, going }) => factorsFor(mobility, to - from, going)) +
    sum(course.crossings, (crossing) => obstaclePrice(mobility, crossing)) +
    sum(turns, (price) => price)
  );
}

export function factorsFor({ listed }: Mobility, length: number, { speed }: Going): number {
  return (length * listed.value) / speed;
}

export function obstaclePrice({ rules, listed }: Mobility, { cost }: Pick<ObstacleCrossing, 'cost'>): number {
  return cost.value === 'turn' || rules.movement.obstacles.value === 'halt' ? listed.value : cost.value;
}

function turnPrice(mobility: Mobility, degrees: number, going: Going): number {
  if (!paysToTurn(mobility) || degrees <= EPSILON) return 0;
  return isAboutTurn(mobility, degrees)
    ? mobility.listed.value
    : factorsFor(mobility, turningLength(mobility, degrees), going);
}

/** Each step returns why the move ends there, or undefined to go on. */
class Traveller {
  along = 0;
  spent = 0;
  facing: number;
  obstacle: string | null = null;
  readonly costs: Reason[] = [];
  readonly progress: { spent: number; along: number }[] = [];
  private readonly mobility: Mobility;
  private readonly course: Course;

  constructor(
    private readonly journey: Journey,
    private readonly stop: Stop = { along: Infinity, halt: 'arrived' },
  ) {
    this.mobility = journey.mobility;
    this.course = journey.course;
    this.facing = journey.facing;
  }

  go(): Halt {
    const halt = this.followCourse();
    const { face } = this.journey;
    if ((halt ?? 'arrived') !== 'arrived' || face === null) return halt ?? 'arrived';
    if (paysToTurn(this.mobility)) return this.turnTo(face, this.course.goingAtEnd(face)) ?? 'arrived';
    this.facing = face;
    return 'arrived';
  }

  /** Pushing a hulk off the road takes the whole turn. */
  push(): Halt {
    const { listed, rules } = this.mobility;
    this.pay({
      code: 'obstacle',
      name: 'wreck',
      value: listed.value,
      origin: rules.movement.pushShare.origin,
    });
    return 'pushing';
  }

  private followCourse(): Halt | undefined {
    const first = this.course.crossings[0];
    if (first && this.stop.along > EPSILON && this.mustForce(first)) return this.force(first);
    for (const stretch of this.course.stretches) {
      if (this.along >= this.stop.along - EPSILON) return this.stop.halt;
      const crossing = first && this.course.crossings.find(({ from }) => from === stretch.from);
      const halt =
        (this.journey.inReverse ? undefined : this.turnTo(stretch.heading, stretch.going)) ??
        (crossing && this.enter(crossing)) ??
        this.cover(stretch);
      if (halt) return halt;
    }
    return undefined;
  }

  private get left(): number {
    return Math.max(0, this.journey.allowance - this.spent);
  }

  private pay(cost: Reason): void {
    this.spent += cost.value;
    this.progress.push({ spent: this.spent, along: this.along });
    const last = this.costs.at(-1);
    if (cost.code === 'ground' && last?.code === 'ground' && last.name === cost.name) {
      this.costs[this.costs.length - 1] = {
        code: 'ground',
        name: last.name,
        amount: (last.amount ?? 0) + (cost.amount ?? 0),
        value: last.value + cost.value,
        origin: last.origin,
      };
    } else if (cost.code !== 'ground' || cost.value > AT_THE_EDGE) {
      this.costs.push(cost);
    }
  }

  private turnTo(heading: number, going: Going): Halt | undefined {
    const { mobility } = this;
    const degrees = angleBetween(this.facing, heading);
    const price = turnPrice(mobility, degrees, going);
    if (price === 0) return undefined;
    if (isAboutTurn(mobility, degrees) && this.spent > EPSILON) return 'about-turn';
    const canPay = price <= this.left + EPSILON;
    if (!canPay && this.left <= EPSILON) return 'spent';
    const made = canPay ? degrees : degreesFor(mobility, (this.left * going.speed) / mobility.listed.value);
    this.pay({
      code: 'turn',
      value: canPay ? price : this.left,
      amount: made,
      origin: turningOrigin(mobility, made),
    });
    this.facing = canPay ? heading : turnTowards(this.facing, heading, made);
    return canPay ? undefined : 'spent';
  }

  private cover({ from, to, going, heading }: Stretch): Halt | undefined {
    const affordable = (this.left * going.speed) / this.mobility.listed.value;
    if (affordable <= EPSILON) return 'spent';
    const reach = Math.min(from + affordable, this.stop.along);
    this.along = reach >= to - EPSILON ? to : reach;
    const length = this.along - from;
    this.pay({
      code: 'ground',
      name: going.name,
      amount: length,
      value: factorsFor(this.mobility, length, going),
      origin: going.origin,
    });
    if (!this.journey.inReverse) this.facing = heading;
    if (this.along === to) return undefined;
    return this.along >= this.stop.along - EPSILON ? this.stop.halt : 'spent';
  }

  /** The obstacle's own cost and the ground under its width. */
  private priceOf(crossing: ObstacleCrossing): number {
    const under = this.course.stretches.filter(({ from }) => from >= crossing.from && from < crossing.to);
    return (
      obstaclePrice(this.mobility, crossing) +
      sum(under, ({ from, to, going }) => factorsFor(this.mobility, Math.min(to, crossing.to) - from, going))
    );
  }

  private enter(crossing: ObstacleCrossing): Halt | undefined {
    this.obstacle = crossing.name;
    if (this.priceOf(crossing) > this.left + EPSILON) return 'obstacle';
    this.pay({
      code: 'obstacle',
      name: crossing.name,
      value: obstaclePrice(this.mobility, crossing),
      origin: crossing.cost.origin,
    });
    return undefined;
  }

  /** A unit that starts the turn at an obstacle always gets across, even if it cannot pay. */
  private mustForce(crossing: ObstacleCrossing): boolean {
    const first = this.course.stretches[0];
    if (!first || crossing.from > AT_THE_EDGE) return false;
    const degrees = this.journey.inReverse ? 0 : angleBetween(this.facing, first.heading);
    if (isAboutTurn(this.mobility, degrees)) return false;
    return turnPrice(this.mobility, degrees, first.going) + this.priceOf(crossing) > this.left + EPSILON;
  }

  private force(crossing: ObstacleCrossing): Halt | undefined {
    const { listed, rules } = this.mobility;
    const { obstacles } = rules.movement;
    this.along = Math.min(crossing.to, this.stop.along);
    this.obstacle = crossing.name;
    const origin = obstacles.value === 'halt' ? obstacles.origin : crossing.cost.origin;
    this.pay({
      code: 'obstacle',
      name: crossing.name,
      amount: this.along,
      value: Math.min(listed.value, this.priceOf(crossing)),
      origin,
    });
    if (!this.journey.inReverse)
      this.facing =
        this.course.stretches.findLast(({ from }) => from < this.along - EPSILON)?.heading ?? this.facing;
    if (this.along >= this.course.length - EPSILON) return undefined;
    return this.along >= this.stop.along - EPSILON ? this.stop.halt : 'crossed';
  }
}
