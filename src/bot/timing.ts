// How long a unit needs to reach a goal, round known wrecks, and on foot from where its vehicle must stop.
import { explore, turnsTo } from '../advice/network.js';
import { listClosures, type Hindrance } from '../advice/network/closures.js';
import { type Prices, pricesFor } from '../advice/network/prices.js';
import { type Entrance, findEntrances } from '../advice/network/search.js';
import { cached } from '../base/collections.js';
import { least } from '../geometry/numbers.js';
import { centreOf, distance, type Point } from '../geometry/point.js';
import { passengersOf, type Unit } from '../model/force.js';
import type { Mobility } from '../rules/movement/speeds.js';
import { mobilityIn } from '../rules/orders/situation.js';
import type { Goal } from './goals.js';
import type { Outlook } from './outlook.js';
import type { Post } from './survey.js';

type Place = Pick<Post, 'at' | 'node'>;

export interface Traveller {
  readonly mobility: Mobility;
  readonly closures: readonly Hindrance[];
}

/** As near as a unit can get to a goal whose middle it cannot reach. */
export interface Terminus {
  readonly at: Point;
  /** The turns that its passengers then need to get off and walk. */
  readonly onFoot: number;
}

/** Turns for an inch of the enemy's mines. It is low, since a belt with no way round must still be crossed in time. */
const WARINESS = 1;

const travellersOf = cached<Outlook, Map<string, Traveller>>(() => new Map());

const entrancesOf = cached((prices: Prices) => cached((at: Point) => findEntrances(prices, at, false)));

/** The legs that join a place off the network to it. They are kept as long as that very point is. */
export function entrancesAt(prices: Prices, at: Point): readonly Entrance[] {
  return entrancesOf(prices)(at);
}

export function travellerOf(outlook: Outlook, unit: Unit): Traveller {
  const { view } = outlook;
  const traveller = travellersOf(outlook).get(unit.id) ?? {
    mobility: mobilityIn(view, unit, 'run'),
    closures: listClosures(view, unit, WARINESS),
  };
  travellersOf(outlook).set(unit.id, traveller);
  return traveller;
}

/** Turns from any post until a unit, or whoever it carries, is on a goal. */
export function timeTo(outlook: Outlook, unit: Unit, goal: Goal): (post: Place) => number {
  const terminus = findTerminus(outlook, unit, goal);
  const turnsFrom = timeToPoint(outlook, unit, terminus?.at ?? goal.at);
  const extra = terminus?.onFoot ?? -goal.radius / travellerOf(outlook, unit).mobility.listed.value;
  return (post) => (distance(post.at, goal.at) <= goal.radius ? 0 : Math.max(0.15, turnsFrom(post) + extra));
}

/** A place off the network goes by real legs, since the nearest node may be across a stream. */
function timeToPoint(outlook: Outlook, unit: Unit, to: Point): (post: Place) => number {
  const { network } = outlook.survey;
  const { mobility, closures } = travellerOf(outlook, unit);
  const turns = turnsTo(network, mobility, to, closures);
  return ({ at, node }) => {
    if (node >= 0) return turns[node] ?? Infinity;
    const legs = entrancesAt(pricesFor(network, mobility, closures), at);
    return Math.min(...legs.map((leg) => leg.price + (turns[leg.node] ?? Infinity)));
  };
}

/** Undefined if it can get all the way, or if going part of the way is no use. */
export function findTerminus(outlook: Outlook, unit: Unit, goal: Goal): Terminus | undefined {
  const { view, survey } = outlook;
  const start = unit.at ?? centreOf(view.zone ?? []);
  if (goal.isExit || timeToPoint(outlook, unit, goal.at)({ at: start, node: -1 }) < Infinity)
    return undefined;
  const { mobility, closures } = travellerOf(outlook, unit);
  const { turns } = explore(survey.network, mobility, start, { closures });
  const reached = survey.posts.filter(({ node }) => turns[node] !== Infinity);
  const nearest = least(reached, ({ at }) => distance(at, goal.at));
  if (nearest && distance(nearest.at, goal.at) <= goal.radius) return { at: nearest.at, onFoot: 0 };

  const [rider] = passengersOf(view, unit.id);
  if (!rider) return undefined;
  const walk = timeToPoint(outlook, rider, goal.at);
  const best = least(reached, (post) => walk(post) + (turns[post.node] ?? 0));
  if (!best || walk(best) === Infinity) return undefined;
  const saved = goal.radius / travellerOf(outlook, rider).mobility.listed.value;
  return { at: best.at, onFoot: 1 + Math.max(0, walk(best) - saved) };
}
