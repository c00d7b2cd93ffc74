// What a seat has reason to believe of the enemy that it cannot see. It is worked out afresh from the view, with no dice.
import { cached } from '../../base/collections.js';
import { sum } from '../../geometry/numbers.js';
import type { PastTurn } from '../../model/history.js';
import type { SideView } from '../../model/view.js';
import { groundOf } from '../../rules/conditions/mud.js';
import { surveyOf } from '../survey.js';
import { byClass, type ByClass, CLASSES } from './classes.js';
import { driftOf } from './drift.js';
import { findMisses } from './looking.js';
import { opponentOf } from './opponent.js';
import { type Roster, rosterOf } from './roster.js';
import { add, scale, type Spread, totalOf } from './spreads.js';
import { countUnseen, expectForce } from './strength.js';
import { advanceTrail, dropFound, followSign, startTrail, type Trail } from './trails.js';
import { advanceUnseen, type Setting, startUnseen, type Unseen } from './unseen.js';

export interface Belief extends Setting {
  readonly roster: Roster;
  readonly unseen: ByClass<Unseen>;
  /** How many have never been seen, wherever they are, apart from those that have trails. */
  readonly counts: ByClass<number>;
  readonly trails: readonly Trail[];
  /** For each post, how many enemies out of sight are expected there. */
  readonly density: Spread;
  /** By objective, the chance that the enemy holds it. */
  readonly taken: ReadonlyMap<string, number>;
}

/** In a long game, so many turns before the history begins are enough to spread the enemy out. */
const MOST_UNWATCHED = 8;
/** In a big battle, any more lost contacts are taken to be where they were last seen. */
const MOST_FOLLOWED = 48;

export const beliefOf: (view: SideView) => Belief = cached((view) => {
  const survey = surveyOf(groundOf(view));
  const opponent = opponentOf(view);
  const drifts = byClass((kind) => driftOf(survey, view.battlefield.rules, kind, opponent.aims));
  const setting = { view, survey, opponent, drifts };
  const roster = rosterOf(view, opponent);
  const { history = [] } = view;
  const latestFirst = view.contacts
    .filter(({ status, knockedOut }) => status === 'lost' && !knockedOut)
    .sort((a, b) => b.seen - a.seen);
  const [lost, stale] = [latestFirst.slice(0, MOST_FOLLOWED), latestFirst.slice(MOST_FOLLOWED)];
  const first = Math.max(1, (history[0]?.turn ?? view.turn + 1) - MOST_UNWATCHED);

  let unseen = startUnseen(setting);
  let trails = lost.filter(({ seen }) => seen < first).map((contact) => startTrail(setting, contact));
  const taken = new Map(view.objectives.map(({ id, heldBy }) => [id, Number(heldBy === opponent.id)]));
  const force = expectForce(view, opponent, roster);
  const count = (): ByClass<number> =>
    countUnseen(
      view,
      roster,
      force,
      byClass((kind) => chanceUnseen(unseen[kind])),
    );
  for (let turn = first; turn <= view.turn; turn++) {
    const past = history.find((each) => each.turn === turn);
    const misses = past && findMisses(view, survey, past, opponent.posture === 'defends');
    unseen = advanceUnseen(setting, unseen, turn, misses);
    trails = trails.map((trail) => advanceTrail(setting, trail, turn, misses));
    for (const contact of lost.filter(({ seen }) => seen === turn)) {
      // One that was lost on the move went on for part of that turn.
      const trail = startTrail(setting, contact);
      trails.push(
        contact.moving ? advanceTrail(setting, trail, turn, turn === view.turn ? misses : undefined) : trail,
      );
    }
    if (!past) continue;
    const expected = expectUnseen(unseen, count());
    trails = dropFound(setting, trails, past);
    for (const sign of past.signs ?? []) trails = followSign(setting, trails, expected, past, sign);
    updateTaken(setting, taken, past, densityOf(expected, trails));
  }

  trails.push(...stale.map((contact) => startTrail(setting, contact)));
  const all = count();
  const counts = byClass((kind) => {
    const suspects = sum(trails, (trail) => (trail.contact || trail.kind !== kind ? 0 : trail.chance));
    return Math.max(0.3 * all[kind], all[kind] - suspects);
  });
  return {
    ...setting,
    roster,
    unseen,
    counts,
    trails,
    density: densityOf(expectUnseen(unseen, counts), trails),
    taken,
  };
});

export function chanceUnseen({ spread, carried, due }: Unseen): number {
  return totalOf(spread) + carried + due;
}

function expectUnseen(unseen: Belief['unseen'], counts: ByClass<number>): ByClass<Spread> {
  return byClass((kind) => {
    const standing = totalOf(unseen[kind].spread) / (chanceUnseen(unseen[kind]) || 1);
    return scale(unseen[kind].spread, counts[kind] * standing);
  });
}

function densityOf(unseen: ByClass<Spread>, trails: readonly Trail[]): Spread {
  const never = CLASSES.map((kind) => unseen[kind]).reduce((total, spread) => add(total, spread));
  return trails.reduce((total, { spread, chance }) => add(total, spread, chance), never);
}

function updateTaken(
  { view, survey }: Setting,
  taken: Map<string, number>,
  { held = [], yielded = [] }: PastTurn,
  density: Spread,
): void {
  for (const { id, at, radius } of view.objectives) {
    const there = sum(survey.network.within(at, radius), (node) => density[node] ?? 0);
    // They come by platoons, and those that are there in one turn are mostly those of the turn before.
    const unnoticed = 1 - (1 - (taken.get(id) ?? 0)) / (1 + there / 2);
    taken.set(id, held.includes(id) ? 0 : yielded.includes(id) ? 1 : unnoticed);
  }
}
