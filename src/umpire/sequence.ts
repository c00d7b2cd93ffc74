// The order of movement within a segment. Two platoons move at the same time unless a contest between
// those two says otherwise, so one that waits for a hidden loser keeps waiting whatever it might run into.
// Friends that could affect each other are put in order first, by what their side knows, or a contest with a hidden
// enemy would show in what they did.
import { sortBy } from 'es-toolkit';
import { groupBy } from '../base/collections.js';
import { EPSILON } from '../geometry/numbers.js';
import { distance } from '../geometry/point.js';
import type { PlacedUnit, Platoon } from '../model/force.js';
import type { Band } from '../model/order.js';
import type { InitiativeSum } from '../model/sums.js';
import { sumInitiative } from '../rules/movement/initiative.js';
import type { PlannedMove, PlatoonPlan } from '../rules/orders/plan.js';
import type { Army, Battle } from './battle.js';
import type { Nearness } from './nearness.js';
import { termsOf } from './world.js';

/** A platoon with something to do in a segment. */
export interface Mover {
  readonly army: Army;
  readonly platoon: Platoon;
  readonly segment: Band;
  readonly moves: readonly PlannedMove[];
  /** As they stood at the start of the turn. */
  readonly units: readonly PlacedUnit[];
  /** Null for a platoon in no contest. */
  initiative: InitiativeSum | null;
  /** The opponents in its contests that have a lower total, and so move before it. */
  beaten: readonly Mover[];
}

/** `after` moves in a later step than `before` or, if they go `together`, in the same one. */
interface Link {
  readonly before: Mover;
  readonly after: Mover;
  readonly together: boolean;
}

/** A link between enemies. */
interface Encounter extends Link {
  readonly stake: (typeof STAKES)[number];
  /** The sides that can see that the two are in a contest. */
  readonly knownTo: readonly Army[];
}

/** What could depend on a link: an offer to steer, a meeting, some other effect of one on the other, or nothing. */
const STAKES = ['steering', 'meeting', 'effect', 'nothing'] as const;

/** The opponents of each platoon that is in a contest. */
export type Contests = ReadonlyMap<Mover, readonly Mover[]>;

export function moversOf(army: Army, plans: readonly PlatoonPlan[]): Mover[] {
  const active = groupBy(army.active(), ({ platoon }) => platoon);
  return army.platoons.flatMap((platoon, index): Mover[] => {
    const { segment = 'shift', moves = [] } = plans[index] ?? {};
    const units = active.get(platoon.id) ?? [];
    return moves.length > 0 ? [{ army, platoon, segment, moves, units, initiative: null, beaten: [] }] : [];
  });
}

/** Returns a segment's steps: the platoons of each move at the same time. */
export function sequenceMoves(
  battle: Battle,
  movers: readonly Mover[],
  contests: Contests,
  nearness: Nearness,
): Mover[][] {
  if (contests.size === 0) return movers.length > 0 ? [[...movers]] : [];
  const { offers, friends, enemies } = linksAmong(battle, movers.filter(isDriving), contests, nearness);
  // These all follow the totals, so they never clash.
  const binding = [...offers, ...enemies.filter(isBinding)];
  const steps = new Steps([
    ...binding,
    ...battle.armies.flatMap((army) => orderFriends(army, [...offers, ...friends], enemies)),
    // Where the rest cannot all hold, those with least at stake give way, and of those the ones that nobody can see.
    ...sortBy(
      enemies.filter((link) => !isBinding(link)),
      [({ stake }) => STAKES.indexOf(stake), ({ knownTo }) => Number(knownTo.length === 0)],
    ),
  ]);
  return [...groupBy(movers, (mover) => steps.of(mover))].sort(([a], [b]) => a - b).map(([, step]) => step);
}

/** A side would notice if it gave way. */
function isBinding({ stake, knownTo }: Encounter): boolean {
  return stake === 'steering' || (stake === 'meeting' && knownTo.length === 2);
}

function isDriving({ moves }: Mover): boolean {
  return moves.some(({ journey }) => journey.course.length > 0);
}

/** For one segment. */
export function rollForInitiative(battle: Battle, movers: readonly Mover[]): Contests {
  const driving = movers.filter(isDriving);
  const { rules, scenario, dice } = battle;
  const range = rules.initiative.range.value;
  const contests = new Map<Mover, Mover[]>();
  for (const mover of driving) {
    const { army, platoon, units } = mover;
    const opponents = driving.filter(
      (other) => other.army !== army && other.units.some((unit) => isWithinInitiative(range, units, unit)),
    );
    if (opponents.length === 0) continue;
    contests.set(mover, opponents);
    const sum = sumInitiative(
      rules,
      platoon,
      termsOf(scenario, army.id).nation,
      dice.roll('initiative', platoon.id),
    );
    mover.initiative = sum;
    battle.audience.witness?.contest(
      platoon.id,
      units,
      opponents.flatMap((other) => other.units),
    );
    battle.emit?.({
      kind: 'contest',
      platoon: platoon.id,
      sum,
      against: opponents.map((other) => other.platoon.id),
    });
  }
  for (const [mover, opponents] of contests)
    mover.beaten = opponents.filter((other) => totalOf(other) < totalOf(mover));
  return contests;
}

/** Contests come before the other encounters, so that they are the last to give way. */
function linksAmong(
  battle: Battle,
  driving: readonly Mover[],
  contests: Contests,
  nearness: Nearness,
): { offers: Link[]; friends: Link[]; enemies: Encounter[] } {
  const all = driving.map((mover) => {
    const watched = mover.beaten.filter((loser) =>
      findWatchers(battle, mover, loser).includes(mover.platoon.id),
    );
    return { mover, watched, sweep: nearness.sweepOf(mover.moves, watched.length > 0) };
  });
  const friends: Link[] = [];
  const offers = linkByTotal(all.flatMap(({ mover, watched }) => (watched.length > 0 ? mover : [])));
  const [contested, others]: [Encounter[], Encounter[]] = [[], []];
  all.forEach((first, index) => {
    for (const second of all.slice(index + 1)) {
      const isContest = contests.get(first.mover)?.includes(second.mover) ?? false;
      const couldAffect = nearness.couldAffect(first.sweep, second.sweep);
      if (!couldAffect && !isContest) continue;
      const [loser, winner] = first.mover.beaten.includes(second.mover) ? [second, first] : [first, second];
      const [before, after] = [loser.mover, winner.mover];
      const together = !after.beaten.includes(before);
      if (before.army === after.army) {
        friends.push({ before, after, together });
        continue;
      }
      const stake = winner.watched.includes(before)
        ? 'steering'
        : nearness.couldMeet(first.sweep, second.sweep)
          ? 'meeting'
          : couldAffect
            ? 'effect'
            : 'nothing';
      const knownTo = [before, after]
        .filter((own) => isContest && findWatchers(battle, own, own === before ? after : before).length > 0)
        .map(({ army }) => army);
      (isContest ? contested : others).push({ before, after, together, stake, knownTo });
    }
  });
  return { offers, friends, enemies: [...contested, ...others] };
}

/** The platoons of a mover's side that began the turn in sight of a unit of an enemy's that moves, and is near enough to contest. */
function findWatchers(battle: Battle, own: Mover, enemy: Mover): string[] {
  const range = battle.rules.initiative.range.value;
  return enemy.units
    .filter((unit) => !battle.isWaiting(unit.id) && isWithinInitiative(range, own.units, unit))
    .flatMap(({ id }) => own.army.contactFor(id)?.seenBy ?? []);
}

/** A side's own links as they come out beside the contests that it can see, whatever the others are. */
function orderFriends(army: Army, friends: readonly Link[], enemies: readonly Encounter[]): Link[] {
  const own = friends.filter(({ before }) => before.army === army);
  const steps = new Steps([...enemies.filter(({ knownTo }) => knownTo.includes(army)), ...own]);
  return own.map(({ before, after }) => {
    const wait = steps.of(after) - steps.of(before);
    return wait < 0
      ? { before: after, after: before, together: false }
      : { before, after, together: wait === 0 };
  });
}

/** A side is asked to steer in the order of its own totals, or the way its offers were grouped would show hidden contests. */
function linkByTotal(movers: readonly Mover[]): Link[] {
  return [...groupBy(movers, ({ army }) => army).values()].flatMap((own) => {
    const [first, ...rest] = sortBy(own, [totalOf]);
    return rest.map((after, index): Link => {
      const before = rest[index - 1] ?? first ?? after;
      return { before, after, together: totalOf(before) === totalOf(after) };
    });
  });
}

function totalOf({ initiative }: Mover): number {
  return initiative?.total ?? 0;
}

/** The earliest step for each platoon that keeps the links. Where they clash, the earlier ones hold. */
class Steps {
  private readonly steps = new Map<Mover, number>();
  private readonly followers = new Map<Mover, { readonly mover: Mover; readonly wait: number }[]>();

  constructor(links: readonly Link[]) {
    for (const link of links) this.tryLink(link);
  }

  of(mover: Mover): number {
    return this.steps.get(mover) ?? 0;
  }

  /** One that would make a platoon wait for itself is left out. */
  private tryLink({ before, after, together }: Link): void {
    const [first, second] = together && this.of(after) > this.of(before) ? [after, before] : [before, after];
    const wait = together ? 0 : 1;
    const raised = new Map<Mover, number>();
    const pending = [{ mover: second, step: this.of(first) + wait }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { mover, step } = next;
      if (step <= (raised.get(mover) ?? this.of(mover))) continue;
      if (mover === first) return;
      raised.set(mover, step);
      for (const each of this.followers.get(mover) ?? [])
        pending.push({ mover: each.mover, step: step + each.wait });
    }
    for (const [mover, step] of raised) this.steps.set(mover, step);
    this.follow(first, second, wait);
    if (together) this.follow(second, first, 0);
  }

  private follow(leader: Mover, mover: Mover, wait: number): void {
    const followers = this.followers.get(leader);
    if (followers) followers.push({ mover, wait });
    else this.followers.set(leader, [{ mover, wait }]);
  }
}

export function isWithinInitiative(
  range: number,
  platoon: readonly PlacedUnit[],
  enemy: PlacedUnit,
): boolean {
  return platoon.some((unit) => distance(unit.at, enemy.at) <= range + EPSILON);
}
