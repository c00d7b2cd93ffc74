// One platoon watching one target through a turn: picking it up, keeping it and losing it.
import { least } from '../../geometry/numbers.js';
import { distance } from '../../geometry/point.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import type { Block, SightingRoll, SightingTest } from '../../model/sums.js';
import { mostAdded, putToTest } from './factors.js';
import type { Observer } from './groups.js';
import { type LineOfSight, lineOfSight, type Scene } from './line-of-sight.js';
import { sumOver } from './look.js';
import { Lookout } from './lookout.js';
import { farthestUpTo, reachOf } from './tables.js';
import type { Pose } from './target.js';

export { look } from './look.js';

export interface Watcher {
  readonly observer: Observer;
  /** Its group's. With none, it can only keep what is already in sight. */
  readonly roll: SightingRoll | null;
  readonly lookout: Lookout;
}

/** A target's poses through a turn, with what it takes to rule most of them out by range alone. */
export interface Passage {
  readonly poses: readonly Pose[];
  /** The most that any pose adds to an observer's starting row. */
  readonly mostAdded: number;
  /** No pose is further than this from the last. */
  readonly spread: number;
}

export interface Watch {
  /** For each pose, whether the target was in sight there. */
  readonly seen: readonly boolean[];
  /** The roll that first picked it up in this turn. */
  readonly gained: SightingTest | null;
  /** At its last pose, by the member with the best ratio of distance to range. */
  readonly final: SightingTest | null;
  /** What hid it there from the first member, if no member had a line. */
  readonly block: Block | null;
}

export function watcherOf(scene: Scene, observer: Observer, roll: SightingRoll | null): Watcher {
  return { observer, roll, lookout: new Lookout(scene, observer) };
}

export function passageOf(rules: RuleSet, poses: readonly Pose[]): Passage {
  const end = poses.at(-1)?.at ?? [0, 0];
  return {
    poses,
    mostAdded: poses.reduce((most, pose) => Math.max(most, mostAdded(rules, pose)), -Infinity),
    spread: poses.reduce((most, { at }) => Math.max(most, distance(at, end)), 0),
  };
}

export function watch(
  scene: Scene,
  watchers: readonly Watcher[],
  passage: Passage,
  wasInSight: boolean,
): Watch {
  const { rules } = scene;
  const { poses } = passage;
  const last = poses.at(-1);
  if (!last) return { seen: [], gained: null, final: null, block: null };
  const seen = new Array<boolean>(poses.length).fill(false);
  let inSight = wasInSight;
  let gained: SightingTest | null = null;

  const near = poses.length > 1 ? withinReach(rules, watchers, passage, last) : [];
  for (let index = 0; index < poses.length - 1 && near.length > 0; index++) {
    const passed = testOnTheWay(rules, near, poses[index] ?? last, inSight);
    if (!inSight) gained ??= passed;
    seen[index] = inSight = passed !== null;
  }

  inSight = seen.at(-2) ?? wasInSight;
  const tests: SightingTest[] = [];
  let block: Block | null = null;
  for (const { observer, roll, lookout } of watchers) {
    if (!inSight && !roll) continue;
    // Only the first member's block is reported, so only it needs the cause.
    const line: LineOfSight | undefined =
      block || tests.length > 0 ? lookout.lineTo(last) : lineOfSight(scene, observer, last);
    if (line?.block) block = line.block;
    else if (line)
      tests.push(putToTest(rules, observer.id, sumOver(rules, observer, last, line), inSight ? null : roll));
  }
  const passed = bestOf(tests.filter((test) => test.passed));
  if (!inSight) gained ??= passed;
  seen[poses.length - 1] = passed !== null;
  const final = bestOf(tests);
  return { seen, gained, final, block: final ? null : block };
}

/** For each pose, whether observers who have a target in sight, and no roll to regain it, still have it there. */
export function keptInSight(
  scene: Scene,
  observers: readonly Observer[],
  poses: readonly Pose[],
): readonly boolean[] {
  const watchers = observers.map((observer) => watcherOf(scene, observer, null));
  return watch(scene, watchers, passageOf(scene.rules, poses), true).seen;
}

/** Beyond these ranges even the clearest line would not do, which saves drawing most of them. */
interface Reaching {
  readonly watcher: Watcher;
  readonly toGain: number;
  readonly toKeep: number;
}

function withinReach(rules: RuleSet, watchers: readonly Watcher[], passage: Passage, last: Pose): Reaching[] {
  const { sighting, scale } = rules;
  const near: Reaching[] = [];
  for (const watcher of watchers) {
    const { observer, roll } = watcher;
    const farthest = farthestUpTo(rules, sighting.start[observer.row].value + passage.mostAdded);
    // Ranges are rounded before they are compared.
    const toGain = roll ? reachOf(rules, farthest, roll) + scale.rounding.value : -1;
    const toKeep = reachOf(rules, farthest, null) + scale.rounding.value;
    if (distance(observer.at, last.at) - passage.spread <= Math.max(toGain, toKeep))
      near.push({ watcher, toGain, toKeep });
  }
  return near;
}

/** Short of the last pose: the best test that picks the target up, or any that keeps it. */
function testOnTheWay(
  rules: RuleSet,
  near: readonly Reaching[],
  pose: Pose,
  inSight: boolean,
): SightingTest | null {
  let best: SightingTest | null = null;
  for (const { watcher, toGain, toKeep } of near) {
    const { observer, roll, lookout } = watcher;
    if (distance(observer.at, pose.at) > (inSight ? toKeep : toGain)) continue;
    const line = lookout.lineTo(pose);
    if (!line) continue;
    const test = putToTest(rules, observer.id, sumOver(rules, observer, pose, line), inSight ? null : roll);
    if (!test.passed) continue;
    if (inSight) return test;
    best = best ? bestOf([best, test]) : test;
  }
  return best;
}

function bestOf(tests: readonly SightingTest[]): SightingTest | null {
  return least(tests, ({ sum }) => sum.range / sum.distance.value) ?? null;
}
