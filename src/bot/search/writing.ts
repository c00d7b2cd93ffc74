// Turns the chosen scheme into orders, with the details that a sketch leaves out.
import { angleBetween, bearing } from '../../geometry/compass.js';
import { least, sum } from '../../geometry/numbers.js';
import { distance, type Point } from '../../geometry/point.js';
import { isActive, isInPlay, passengersOf, unitsOf } from '../../model/force.js';
import type { Order } from '../../model/order.js';
import { canCall } from '../../rules/orders/calls.js';
import { takesPaths } from '../../rules/orders/situation.js';
import { isLate, mustWaitForLane } from '../engineering.js';
import { canControl } from '../fire-support.js';
import { chooseWatchDirection } from '../manoeuvre.js';
import { findFreePlan, type Plan } from '../plan.js';
import type { Barrage } from '../sketch/board.js';
import type { Piece } from '../sketch/piece.js';
import { hasLineTo } from './calls.js';
import { readOrders } from './first-turn.js';
import { explainCall, explainOrder } from './reasons.js';
import type { Search } from './search.js';
import { findRoom } from './spacing.js';
import { splitPath } from '../../geometry/path.js';
import { explore } from '../../advice/network.js';
import { isReal } from '../../model/identification.js';
import type { Outlook } from '../outlook.js';
import { travellerOf } from '../timing.js';

const [CASES, TURNS] = [12, 5];
/** A little less than a gun's arc, and than a tank's front. */
const ARC = 35;

/** For each platoon that is expected to fight, the way that most of its fighting lies. */
export function foreseeBearings(search: Search, turns = TURNS): Map<string, number> {
  const calls = new Map<string, { degrees: number; weight: number }[]>();
  search.watch(CASES, turns, ({ camps: [own] }, turn) => {
    for (const piece of own.pieces.filter((each) => each.isOnTable(turn)))
      for (const foe of [piece.target, piece.attacker]) {
        if (!foe || foe.site === piece.site) continue;
        const weight =
          (foe.alive * (0.1 + (foe === piece.target ? piece : foe).prospect)) / ((1 + turn) * (1 + turn));
        const list = calls.get(piece.unit.platoon) ?? [];
        list.push({ degrees: bearing(piece.site.post.at, foe.site.post.at), weight });
        calls.set(piece.unit.platoon, list);
      }
  });
  const compass = Array.from({ length: 36 }, (_, index) => 10 * index);
  return new Map(
    [...calls].map(([platoon, list]) => {
      const cover = (way: number): number =>
        sum(list, ({ degrees, weight }) => {
          const off = angleBetween(way, degrees);
          return weight * ((off <= ARC ? 1 : 0) - off / 360);
        });
      return [platoon, least(compass, (way) => -cover(way)) ?? 0];
    }),
  );
}

/** For each platoon that has a piece on the table. */
export function writePlans(search: Search): Map<string, Plan> {
  const { outlook } = search.studio;
  const { view } = outlook;
  const bearings = foreseeBearings(search);
  const camp = search.cases[0]?.sketch.camps[0];
  if (!camp) return new Map();
  search.rehearse();
  const taken = view.units
    .filter(isActive)
    .filter((unit) => !camp.pieces.some((piece) => piece.unit.id === unit.id && piece.isMoving))
    .map(({ at }) => at);
  const lookOf = (platoon: string): number =>
    bearings.get(platoon) ??
    chooseWatchDirection(outlook, unitsOf(view, platoon).filter(isInPlay), undefined);
  const orders = readOrders(camp, (piece) => writePath(search, piece, lookOf(piece.unit.platoon), taken));
  return new Map(
    [...orders].map(([platoon, bare]) => {
      const order = addBearing(search, platoon, addDummies(outlook, platoon, bare), lookOf(platoon));
      return [platoon, { platoon, order, why: explainOrder(search, platoon, order) }];
    }),
  );
}

function writePath({ studio: { outlook } }: Search, piece: Piece, look: number, taken: Point[]): Point[] {
  const { unit, wayfinder, way, task } = piece;
  const path = wayfinder.pathAlong(
    piece.isHalted ? { ...way, sites: way.sites.slice(0, piece.step + 1) } : way,
  );
  const end = path.at(-1);
  if (!end || !takesPaths(unit)) return [];
  const soon = splitPath(unit.at, path, 1.5 * wayfinder.prices.mobility.listed.value).behind.slice(1);
  const move = { unit, path: soon, goal: task.goal, toGo: way.turns };
  // The search has counted the cost of the mines, so it waits for a lane only while there is time.
  if (!isLate(outlook, move) && mustWaitForLane(outlook, move)) return [];
  if (task.goal?.isExit && piece.stage > 0) return path;
  const place = findRoom(outlook, piece, end, look, taken);
  if (distance(place, end) === 0) return path;
  const before = path.at(-2) ?? unit.at;
  const isDirect = wayfinder.prices.ofLeg(before, place) <= wayfinder.prices.ofLeg(before, end) + 0.15;
  return [...(isDirect ? path.slice(0, -1) : path), place];
}

/** Dummies are in no sketch, and would fool nobody if they stayed behind. */
function addDummies(outlook: Outlook, platoon: string, order: Order): Order {
  const { view, survey } = outlook;
  const end = Object.values(order.paths ?? {})[0]?.at(-1);
  if (!end) return order;
  const dummies = unitsOf(view, platoon)
    .filter(takesPaths)
    .filter((unit) => !isReal(unit));
  const paths = dummies.flatMap((unit) => {
    const { mobility, closures } = travellerOf(outlook, unit);
    const path = explore(survey.network, mobility, unit.at, { closures }).pathTo(survey.network.nearest(end));
    return path.length > 0 ? [[unit.id, path] as const] : [];
  });
  return { ...order, paths: { ...order.paths, ...Object.fromEntries(paths) } };
}

function addBearing({ studio: { outlook } }: Search, platoon: string, order: Order, look: number): Order {
  const { view, rules } = outlook;
  if (order.order === 'dismount') return order;
  const units = unitsOf(view, platoon).filter(isActive);
  if (units.length === 0) return order;
  // Where turning is paid for it is a move, which keeps passengers aboard.
  const canTurn =
    !rules.movement.turning.costs.value ||
    (order.order !== 'move' &&
      units.some(({ facing }) => angleBetween(facing, look) > ARC) &&
      units.every(({ id }) => passengersOf(view, id).length === 0));
  const hatches = units.some((unit) => unit.hatches === 'closed') ? 'open' : undefined;
  return { ...order, look, face: canTurn ? look : undefined, hatches };
}

/** A call goes to a platoon that will have a line to its mark, if there is one, since the shells then fall closer. */
export function addCall(search: Search, plans: readonly Plan[], call: Barrage): readonly Plan[] {
  const { outlook, frame } = search.studio;
  const { view } = outlook;
  const { by, at, smoke } = call;
  if (plans.some(({ order }) => order?.call?.by === by)) return plans;
  const caller = least(
    view.platoons.filter(
      (each) => findFreePlan(plans, each) && canCall(view, each, by) && canControl(view, each, by, at),
    ),
    (each) => (hasLineTo(search, each.id, frame.sites.at(at)) ? 0 : each.id === by ? 1 : 2),
  );
  const chosen = caller && findFreePlan(plans, caller);
  return plans.map((plan) =>
    plan === chosen && plan.order
      ? {
          ...plan,
          order: { ...plan.order, call: { by, at, ...(smoke && { smoke }) } },
          why: `${plan.why}, and ${explainCall(outlook, call)}`,
        }
      : plan,
  );
}
