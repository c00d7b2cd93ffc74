// Two simple players to measure the bot against, and to shake faults out of the rules.
import { seededRandom } from '../base/random.js';
import { bearing } from '../geometry/compass.js';
import { least } from '../geometry/numbers.js';
import { between, distance, type Point } from '../geometry/point.js';
import type { Command, Placement } from '../model/command.js';
import { isDark } from '../model/conditions.js';
import { isActive, isInPlay, leaderOf, type Platoon, unitsOf } from '../model/force.js';
import { FORMATIONS, GAITS, HATCHES, type Order, ORDER_KINDS } from '../model/order.js';
import type { Call } from '../model/support.js';
import { typeOf } from '../model/unit-type.js';
import type { SideView } from '../model/view.js';
import { groundOf } from '../rules/conditions/mud.js';
import { fireModeOf } from '../rules/fire-mode.js';
import { sourcesOfFire } from '../rules/orders/calls.js';
import { listUnplaced } from '../rules/orders/deployment.js';
import { findSpotsInZone } from '../rules/orders/zone.js';
import { explore, networkOf } from '../advice/network.js';
import { listClosures } from '../advice/network/closures.js';
import { giveOrders } from '../rules/orders/orders.js';
import { mobilityIn, takesPaths } from '../rules/orders/situation.js';
import { applySteers } from '../rules/orders/steering.js';
import { ORDER_RULES } from '../rules/movement/bands.js';
import { listWorkOrders } from '../rules/works/jobs.js';
import { whyCannotLay } from '../rules/works/laying.js';

const READY: Command = { kind: 'ready' };
const TRIES = 6;

function deployAtRandom(
  view: SideView,
  spotFor: (index: number, spots: readonly Point[]) => Point | undefined,
): Command {
  const spots = findSpotsInZone(view);
  const waiting = listUnplaced(view.units, view.commanded);
  return {
    kind: 'deploy',
    deploy: waiting.map((unit): Placement => ({
      unit: unit.id,
      at: spotFor(
        view.platoons.findIndex(({ id }) => id === unit.platoon),
        spots,
      ),
    })),
  };
}

/** Each thing goes in the first of a few places that it fits, or else is left in store. */
function layAtRandom(view: SideView, random: () => number): Command[] {
  if (!view.allowance) return [];
  const spots = findSpotsInZone({ battlefield: view.battlefield, zone: view.allowance.zone });
  const deploy = view.allowance.stock.flatMap((stock) => {
    const places = Array.from({ length: TRIES * TRIES }, () => ({
      unit: stock.id,
      at: spots[Math.floor(random() * spots.length)],
      facing: Math.floor(random() * 24) * 15,
    }));
    return places.find(({ at, facing }) => at && !whyCannotLay(view, stock, at, facing)) ?? [];
  });
  return [{ kind: 'deploy', deploy }];
}

/** For each platoon, the first of its ideas that is legal beside the orders already chosen. */
function chooseLegalOrders(view: SideView, ideasFor: (platoon: Platoon) => Iterable<Order>): Command {
  const orders: Order[] = [];
  for (const platoon of view.platoons.filter(
    ({ id }) => view.commanded.includes(id) && unitsOf(view, id).some(isInPlay),
  )) {
    for (const idea of ideasFor(platoon)) {
      if (!giveOrders(view, [...orders, idea, ...view.orders]).ok) continue;
      orders.push(idea);
      break;
    }
  }
  return { kind: 'orders', orders };
}

/** Deploys anywhere in its zone, and gives any legal order at all. */
export function moveAtRandom(view: SideView, seed: string): Command[] {
  const random = seededRandom(seed, view.seat, view.turn, view.asked ?? '');
  const any = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)];
  const sometimes = <T>(value: T): T | undefined => (random() < 0.25 ? value : undefined);
  const { width, depth } = view.battlefield.table;
  const anywhere = (): Point => [random() * width, random() * depth];
  const near = (at?: Point): Point | undefined => at && between(at, anywhere(), 0.1);
  const anyShells = (): Omit<Call, 'by' | 'at'> =>
    isDark(view.conditions) && random() < 0.4 ? { illumination: true } : { smoke: random() < 0.3 };

  if (view.asked === 'deploy')
    return [deployAtRandom(view, (_, spots) => any(spots)), ...layAtRandom(view, random), READY];
  if (view.asked === 'steer') {
    const force = giveOrders(view, view.orders);
    const offered = view.steering.filter(({ platoon }) => view.commanded.includes(platoon));
    const steer = offered
      .map(({ platoon }) => ({ platoon, path: [anywhere()] }))
      .filter((each) => force.ok && applySteers({ ...view, ...force.value }, [each]).ok);
    return [{ kind: 'steer', steer: steer.slice(0, 1) }, READY];
  }
  if (view.asked !== 'orders') return [READY];
  const orders = chooseLegalOrders(view, function* ({ id: platoon, link }) {
    for (let tried = 0; tried < TRIES; tried++) {
      const order = any([...ORDER_KINDS, ...listWorkOrders(view, unitsOf(view, platoon))]) ?? 'cover';
      const [by, contact] = [any(sourcesOfFire(view)), any(view.contacts)?.id];
      yield {
        platoon,
        order,
        path: ORDER_RULES[order].takesPath
          ? [anywhere(), ...(random() < 0.3 ? [anywhere()] : [])]
          : undefined,
        onto: order === 'mount' ? any(view.platoons)?.id : undefined,
        formation: sometimes(any(FORMATIONS)),
        until: sometimes('contact'),
        face: sometimes(Math.floor(random() * 360)),
        look: sometimes(Math.floor(random() * 360)),
        hatches: sometimes(any(HATCHES)),
        gait: any(GAITS),
        fire: sometimes(
          any(['hold', { within: width / 4 }, ...(contact === undefined ? [] : [{ at: contact }])] as const),
        ),
        call:
          link && by !== undefined && !fireModeOf(view).whyNoCalls
            ? sometimes({ by, at: contact ?? anywhere(), ...anyShells() })
            : undefined,
        flare: isDark(view.conditions) ? sometimes(near(leaderOf(view, platoon)?.at)) : undefined,
      };
    }
  });
  return [orders, READY];
}

/** Shares its platoons among the objectives, and sends each by the fastest way, firing as it goes. */
export function charge(view: SideView): Command[] {
  const { objectives, battlefield } = view;
  const targetOf = (index: number): { at: Point; radius: number } =>
    objectives[index % objectives.length] ?? {
      at: [battlefield.table.width / 2, battlefield.table.depth / 2],
      radius: 0,
    };
  if (view.asked === 'deploy')
    return [
      deployAtRandom(view, (index, spots) => least(spots, (spot) => distance(spot, targetOf(index).at))),
      READY,
    ];
  if (view.asked !== 'orders') return [READY];

  const network = networkOf(groundOf(view));
  const orders = chooseLegalOrders(view, function* (each) {
    const platoon = each.id;
    const { at, radius } = targetOf(view.platoons.indexOf(each));
    const units = unitsOf(view, platoon).filter(isInPlay);
    if (
      units.every(
        (unit) =>
          unit.aboard !== null && objectives.some((goal) => distance(unit.at, goal.at) <= goal.radius),
      )
    )
      yield { platoon, order: 'dismount' };
    if (units.some((unit) => isActive(unit) && typeOf(view.types, unit).crewed && !unit.deployed))
      yield { platoon, order: 'deploy' };
    const going = units
      .filter(takesPaths)
      .filter((unit) => !unit.deployed && distance(unit.at, at) > radius * 0.8);
    const paths = Object.fromEntries(
      going.map((unit) => [
        unit.id,
        explore(network, mobilityIn(view, unit, 'run'), unit.at, {
          closures: listClosures(view, unit),
        }).pathTo(network.nearest(at)),
      ]),
    );
    yield { platoon, order: 'move', paths, gait: 'run' };
    const enemy = least(
      view.contacts.filter(({ status, knockedOut }) => status === 'sighted' && !knockedOut),
      (contact) => distance(contact.at, units[0]?.at ?? at),
    );
    yield { platoon, order: 'cover', face: enemy && bearing(units[0]?.at ?? at, enemy.at) };
  });
  return [orders, READY];
}
