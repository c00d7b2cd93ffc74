// Where one unit goes this turn: the best of the posts that it can reach.
import { angleBetween, bearing } from '../geometry/compass.js';
import { spansNear } from '../geometry/path.js';
import { distance, type Point } from '../geometry/point.js';
import { isStanding, type PlacedUnit } from '../model/force.js';
import { isVehicle, typeOf } from '../model/unit-type.js';
import { onEdge } from '../model/victory.js';
import { type Exploration, explore } from '../advice/network.js';
import { baseOf, stopShort } from '../rules/orders/bodies.js';
import { journeyOf, whyNotThisWay } from '../rules/orders/path-checks.js';
import { takesPaths } from '../rules/orders/situation.js';
import { type Base, overlap } from '../rules/movement/bases.js';
import type { Mobility } from '../rules/movement/speeds.js';
import { travel } from '../rules/movement/travel.js';
import { paysToTurn, turningLength } from '../rules/movement/turning.js';
import { spansInKnownMines } from '../rules/works/known-mines.js';
import type { Goal } from './goals.js';
import type { Outlook } from './outlook.js';
import type { Post } from './survey.js';
import { travellerOf } from './timing.js';
import { makeValuation, type PostValue } from './valuation.js';

export interface Move extends PostValue {
  readonly unit: PlacedUnit;
  readonly goal: Goal | undefined;
  /** Empty to stay. */
  readonly path: readonly Point[];
  /** Whether it gives ground to get out of danger. */
  readonly evades: boolean;
  /** What it would have if it stayed. */
  readonly staying: PostValue;
}

/** Enough to tell the good from the bad without weighing every post in reach. */
const MOST_CANDIDATES = 24;

/** Posts are further apart than infantry go in a turn, and bocage takes anyone this long. */
const LONG_STRIDE = 2.2;

/** In turns: a post that saves less than this is no nearer. */
const SOME_GROUND = 0.5;

/** `taken` holds the places where friends are, or have chosen to go. */
export function chooseMove(
  outlook: Outlook,
  unit: PlacedUnit,
  goal: Goal | undefined,
  taken: readonly Base[],
): Move {
  const { view, survey } = outlook;
  const { staying, toGoal, movingTo } = makeValuation(
    outlook,
    unit,
    goal,
    taken.map(({ at }) => at),
  );
  const stay: Move = { ...staying, unit, goal, path: [], evades: false, staying };
  if (unit.pinned || unit.bogged || unit.stall || unit.morale !== 'steady') return stay;
  const { mobility, closures } = travellerOf(outlook, unit);
  const offTheTable = goal && exitPath(outlook, unit, goal, mobility);
  if (offTheTable) return { ...stay, path: offTheTable };

  const stride = typeOf(view.types, unit).mover === 'foot' ? LONG_STRIDE : 1;
  const { radius } = baseOf(view, unit);
  const bases = listBases(outlook, unit, taken);
  const isFree = ({ at }: Post): boolean => !bases.some((base) => overlap({ at, radius }, base));
  const exploreTo = (limit: number): Exploration =>
    explore(survey.network, mobility, unit.at, { limit, closures });
  const gainsGround = ({ turns }: Exploration): boolean =>
    survey.posts.some(
      (post) => turns[post.node] !== Infinity && toGoal(post) < staying.toGo - SOME_GROUND && isFree(post),
    );
  let exploration = exploreTo(stride + LONG_STRIDE);
  // The next post on its way may lie beyond an obstacle that takes several turns.
  if (staying.toGo > SOME_GROUND && !gainsGround(exploration))
    exploration = exploreTo(stride + LONG_STRIDE + staying.toGo);

  const better = listCandidates(outlook, unit, mobility, exploration, stride, toGoal, isFree)
    .map(({ post, turns }) => movingTo(post, turns, listPostsBefore(outlook, exploration, post)))
    .filter(({ value }) => value > staying.value)
    .sort((a, b) => b.value - a.value);
  for (const best of better) {
    const path = exploration.pathTo(best.post.node);
    if (isHemmedIn(outlook, unit, path, bases) || runsIntoEnemy(outlook, unit, path)) continue;
    const evades = best.appraisal.risk < staying.appraisal.risk / 2 && best.toGo >= staying.toGo;
    return { ...best, unit, goal, path, evades, staying };
  }
  return stay;
}

/** The places that are taken, and the bases of the known wrecks and of the friends that it does not move. */
function listBases({ view }: Outlook, unit: PlacedUnit, taken: readonly Base[]): Base[] {
  const isFixed = (other: PlacedUnit): boolean =>
    !takesPaths(other) ||
    !view.commanded.includes(other.platoon) ||
    Boolean(typeOf(view.types, other).crewed);
  const fixed = [
    ...view.units.filter(isStanding).filter((other) => other.id !== unit.id && isFixed(other)),
    ...view.contacts.filter(({ knockedOut }) => knockedOut),
  ];
  return [...taken, ...fixed.map((each) => baseOf(view, each))];
}

/** Whether this turn's move would end on another base, with no room to stop short of it. */
function isHemmedIn(
  { view }: Outlook,
  unit: PlacedUnit,
  path: readonly Point[],
  bases: readonly Base[],
): boolean {
  const journey = journeyOf(view, unit, { order: 'move', gait: 'run', path, face: null }, true);
  const { radius } = baseOf(view, unit);
  const stop = stopShort({ unit, journey, stop: undefined, travel: travel(journey) }, radius, bases);
  return stop !== undefined && stop.along < radius;
}

/** A vehicle that drives at a standing enemy is only halted by it, and spoils its own aim. Troops close in to assault. */
export function runsIntoEnemy(
  { view, rules, threats }: Outlook,
  unit: PlacedUnit,
  path: readonly Point[],
): boolean {
  if (!isVehicle(typeOf(view.types, unit))) return false;
  const track = [unit.at, ...path];
  return threats.some(({ contact, moving }) => {
    // One that is up against the enemy already may still drive away.
    const gap = Math.min(rules.movement.enemyGap.value, 0.99 * distance(unit.at, contact.at));
    return contact.status === 'sighted' && !moving && spansNear(track, contact.at, gap).length > 0;
  });
}

function listPostsBefore({ survey }: Outlook, { previous }: Exploration, { node }: Post): Post[] {
  const way: Post[] = [];
  for (let post = survey.posts[previous[node] ?? -1]; post; post = survey.posts[previous[post.node] ?? -1])
    way.push(post);
  return way;
}

interface Candidate {
  readonly post: Post;
  readonly turns: number;
}

/** Posts within a stride, and the best few beyond it, which is how it gets past an obstacle that takes turns. */
function listCandidates(
  outlook: Outlook,
  unit: PlacedUnit,
  mobility: Mobility,
  { turns }: Exploration,
  stride: number,
  toGoal: (post: Post) => number,
  isFree: (post: Post) => boolean,
): Candidate[] {
  const near: Candidate[] = [];
  const far: Candidate[] = [];
  for (const post of outlook.survey.posts) {
    const plain = turns[post.node] ?? Infinity;
    if (plain === Infinity || plain < 0.02 || !isFree(post)) continue;
    const turning = paysToTurn(mobility)
      ? turningLength(mobility, angleBetween(unit.facing, bearing(unit.at, post.at))) / mobility.listed.value
      : 0;
    (plain + turning <= stride ? near : far).push({ post, turns: plain + turning });
  }
  const progress = ({ post, turns: spent }: Candidate): number => Math.max(1, spent) + toGoal(post);
  const rankCandidates = (list: Candidate[]): Candidate[] =>
    list
      .map((each) => ({ each, key: progress(each) + each.turns * 1e-3 }))
      .sort((a, b) => a.key - b.key)
      .map(({ each }) => each);
  const sorted = rankCandidates(near);
  const thinning = Math.ceil((sorted.length - MOST_CANDIDATES / 2) / (MOST_CANDIDATES / 2));
  return [
    ...sorted.filter((_, index) => index < MOST_CANDIDATES / 2 || index % thinning === 0),
    ...rankCandidates(far).slice(0, 2),
  ];
}

/** The last step off the table, once the edge is within a move. It leads into known mines only when time is short. */
function exitPath(
  { view, rules, turnsLeft }: Outlook,
  unit: PlacedUnit,
  goal: Goal,
  mobility: Mobility,
): Point[] | undefined {
  if (!goal.isExit || !view.exit) return undefined;
  const path = [onEdge(view.battlefield.table, view.exit.edge, unit.at)];
  const isNear = path.every((point) => distance(point, unit.at) <= mobility.listed.value);
  const [mined] = spansInKnownMines(rules, view.works, typeOf(view.types, unit), [unit.at, ...path]);
  if (mined && mined.from > 0 && turnsLeft > 2) return undefined;
  return isNear && !whyNotThisWay(view, unit, { order: 'move', gait: 'run', path, face: null }, false)
    ? path
    : undefined;
}
