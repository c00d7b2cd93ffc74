// Single enemies that are known of and out of sight: lost contacts, and those that were heard or that fired.
import { least } from '../../geometry/numbers.js';
import type { PastTurn, Sign } from '../../model/history.js';
import { classOf, type UnitClass } from '../../model/identification.js';
import { typeOf } from '../../model/unit-type.js';
import type { Contact } from '../../model/view.js';
import { type ByClass, CLASSES, isDriven } from './classes.js';
import { type Chances, fitSign } from './looking.js';
import { add, multiply, scale, type Spread, totalOf } from './spreads.js';
import { LEAVES, pass, type Setting } from './unseen.js';

export interface Trail {
  readonly kind: UnitClass;
  /** Absent for one that has never been seen. */
  readonly contact?: Contact;
  /** It adds up to 1. */
  readonly spread: Spread;
  /** That there is such an enemy on the table, and that it is none of those found since. */
  readonly chance: number;
  /** That it leaves its post in the coming turn. */
  readonly leaves: number;
  /** The last turn in which it was taken to have fired. */
  readonly fired?: number;
}

const MOST_SUSPECTS = 10;
const SUSPECTS: Readonly<Record<Sign['kind'], readonly UnitClass[]>> = {
  engines: ['tank', 'light vehicle'],
  'anti-tank': ['tank', 'gun'],
  fire: CLASSES,
};

export function startTrail({ view, survey, opponent }: Setting, contact: Contact): Trail {
  const kind = classOf(typeOf(view.types, contact));
  const spread = new Float64Array(survey.posts.length);
  spread[survey.network.nearest(contact.at)] = 1;
  const leaves = contact.moving ? 0.75 : LEAVES[opponent.posture][kind] / 2;
  return { kind, contact, spread, chance: 0.98, leaves };
}

export function advanceTrail(
  { drifts, opponent }: Setting,
  trail: Trail,
  turn: number,
  misses?: ByClass<Chances>,
): Trail {
  const { kind, chance, leaves } = trail;
  const left = pass(drifts[kind], trail.spread, leaves, turn, misses?.[kind]);
  const missed = totalOf(left);
  const isOnlyHeard = !trail.contact && trail.fired === undefined && isDriven(kind);
  return {
    ...trail,
    spread: missed > 0 ? scale(left) : trail.spread,
    // An engine that is not heard again has most likely been sighted somewhere along its way.
    chance: ((chance * missed) / (1 - chance + chance * missed)) * (isOnlyHeard ? 0.8 : 1),
    leaves: (leaves + 0.7 * LEAVES[opponent.posture][kind]) / 2,
  };
}

/** Drops the suspects that have faded, and those that a contact which came into sight accounts for. */
export function dropFound(
  { survey: { network } }: Setting,
  trails: readonly Trail[],
  { found = [] }: PastTurn,
): Trail[] {
  let left = trails.filter(({ contact, chance }) => contact ?? chance > 0.2);
  for (const at of found) {
    const near = network.within(at, 1.5 * network.spacing);
    const fit = ({ spread, contact }: Trail): number =>
      contact ? 0 : totalOf(near.map((node) => spread[node] ?? 0));
    const best = least(left, (trail) => -fit(trail));
    if (best && fit(best) > 0.03) left = left.filter((trail) => trail !== best);
  }
  return left;
}

/**
 * Puts a sign down to the trail that fits it, which two bearings then narrow, or else to an enemy not yet known of.
 * @param unseen - By class, how many such are expected on each post.
 */
export function followSign(
  { view, survey, opponent }: Setting,
  trails: readonly Trail[],
  unseen: ByClass<Spread>,
  past: PastTurn,
  sign: Sign,
): Trail[] {
  const fit = fitSign(view, survey, past, sign);
  const kinds = SUSPECTS[sign.kind];
  const kind = least(kinds, (each) => -totalOf(unseen[each], fit)) ?? 'tank';
  // Nobody fires twice in a turn, so a second shot is a second enemy.
  const isSpent = ({ fired }: Trail): boolean => sign.kind !== 'engines' && fired === past.turn;
  const support = (trail: Trail): number =>
    kinds.includes(trail.kind) && !isSpent(trail) ? trail.chance * totalOf(trail.spread, fit) : 0;
  const known = least(trails, (trail) => -support(trail));
  const fired = sign.kind === 'engines' ? {} : { fired: past.turn };
  if (known && support(known) > Math.max(0.03, totalOf(unseen[kind], fit) / 4)) {
    const narrowed = {
      ...known,
      ...fired,
      spread: scale(multiply(known.spread, fit, 0.02)),
      chance: Math.max(known.chance, 0.9),
    };
    return trails.map((trail) => (trail === known ? narrowed : trail));
  }
  if (totalOf(fit) === 0 || trails.filter(({ contact }) => !contact).length >= MOST_SUSPECTS)
    return [...trails];
  // It is there, however unlikely that seemed.
  const spread = scale(add(scale(multiply(unseen[kind], fit)), scale(fit), 0.25));
  return [
    ...trails,
    {
      kind,
      spread,
      chance: 0.9,
      leaves: LEAVES[opponent.posture][kind] / ('fired' in fired ? 2 : 1),
      ...fired,
    },
  ];
}
