// Three plain ways to play that people find at once. A bot that loses to any of them is not worth playing.
import { explore } from '../advice/network.js';
import { seededRandom } from '../base/random.js';
import { addFireCalls } from '../bot/fire-support.js';
import { type Goal, goalsOf } from '../bot/goals.js';
import { planLaying } from '../bot/laying.js';
import { chooseWatchDirection } from '../bot/manoeuvre.js';
import { makeLegal } from '../bot/orders.js';
import { lengthOf, type Outlook, outlookOf } from '../bot/outlook.js';
import type { Plan } from '../bot/plan.js';
import { SKILLS } from '../bot/skill.js';
import type { Post } from '../bot/survey.js';
import { timeTo, travellerOf } from '../bot/timing.js';
import { least, sum } from '../geometry/numbers.js';
import { centreOf, distance, type Point } from '../geometry/point.js';
import type { Command, Placement } from '../model/command.js';
import { isActive, isInPlay, passengersOf, type PlacedUnit, type Unit, unitsOf } from '../model/force.js';
import type { Order } from '../model/order.js';
import { isVehicle, typeOf } from '../model/unit-type.js';
import type { SideView } from '../model/view.js';
import { fights, worthOf } from '../rules/combat/classes.js';
import { fireModeOf } from '../rules/fire-mode.js';
import { listUnplaced } from '../rules/orders/deployment.js';
import { takesPaths } from '../rules/orders/situation.js';
import { findSpotsInZone } from '../rules/orders/zone.js';

/** Where a unit is bound, and whether it goes on in this turn. */
type Script = (outlook: Outlook) => {
  readonly goalOf: (unit: Unit) => Goal | undefined;
  readonly goes: (unit: PlacedUnit, goal: Goal) => boolean;
};

const isOn = (at: Point | null, goal: Goal): boolean => at !== null && distance(at, goal.at) <= goal.radius;
const turnsTo = (outlook: Outlook, unit: PlacedUnit, goal: Goal): number =>
  timeTo(outlook, unit, goal)({ at: unit.at, node: -1 });

function objectivesOf(outlook: Outlook): Goal[] {
  const goals = goalsOf(outlook);
  return goals.some(({ isExit }) => !isExit) ? goals.filter(({ isExit }) => !isExit) : goals;
}

/** Each objective gets strength in proportion to its points. It goes by the whole force, so that no platoon changes its mind. */
function shareObjectives(outlook: Outlook): (unit: Unit) => Goal | undefined {
  const { view, rules } = outlook;
  const sent = new Map(objectivesOf(outlook).map((goal) => [goal, 0]));
  const shares = new Map<string, Goal | undefined>();
  for (const { id } of view.platoons) {
    const goal = least(sent, ([{ points }, strength]) => (strength + 1) / points)?.[0];
    const strength = sum(unitsOf(view, id), (unit) => {
      const type = typeOf(view.types, unit);
      return type.mover === 'foot' && view.units.some((each) => typeOf(view.types, each).carries)
        ? 0
        : worthOf(rules, type);
    });
    if (goal) sent.set(goal, (sent.get(goal) ?? 0) + strength);
    shares.set(id, goal);
  }
  // Whoever is on foot near an objective already makes for that one.
  const nearby = ({ at }: Unit): Goal | undefined =>
    [...sent.keys()].find((goal) => at && distance(at, goal.at) < 2.5 * goal.radius);
  return (unit) =>
    (isVehicle(typeOf(view.types, unit)) ? undefined : nearby(unit)) ?? shares.get(unit.platoon);
}

/** Goes straight to the objectives, or starts on them, and sits in their cover. */
const sitter: Script = (outlook) => ({ goalOf: shareObjectives(outlook), goes: () => true });

/** Keeps out of the way, and sets off so as to arrive as the game ends. */
const rusher: Script = (outlook) => ({
  goalOf: shareObjectives(outlook),
  goes: (unit, goal) => outlook.turnsLeft <= 1.25 * turnsTo(outlook, unit, goal) + 1,
});

/** Keeps everything together, halts to fire, and takes the objectives one by one, leaving a unit on each. */
const stack: Script = (outlook) => {
  const { view, rules, threats, turnsLeft } = outlook;
  const fighters = view.units.filter(isActive).filter((unit) => fights(typeOf(view.types, unit)));
  const home = centreOf(view.zone ?? fighters.map(({ at }) => at));
  const goals = objectivesOf(outlook).sort(
    (a, b) => b.points - a.points || distance(home, a.at) - distance(home, b.at),
  );
  const keeperOf = (goal: Goal): Unit | undefined =>
    least(
      fighters.filter(({ at }) => isOn(at, goal)),
      (unit) => worthOf(rules, typeOf(view.types, unit)),
    );
  const isWanted = (goal: Goal): boolean =>
    threats.some(({ post, contact }) => contact.status === 'sighted' && isOn(post.at, goal)) ||
    !(goal.isOwn || keeperOf(goal));
  const target = goals.find(isWanted) ?? goals[0];
  const tanks = fighters.filter((unit) => isVehicle(typeOf(view.types, unit)) && takesPaths(unit));
  const times = target ? tanks.map((unit) => turnsTo(outlook, unit, target)).filter(Number.isFinite) : [];
  const main = times.sort((a, b) => a - b)[Math.floor(times.length * 0.7)] ?? 0;
  return {
    goalOf: (unit) => goals.find((goal) => keeperOf(goal)?.id === unit.id) ?? target,
    goes: (unit, goal) => {
      const toGo = turnsTo(outlook, unit, goal);
      const isEngaged = threats.some(
        ({ contact }) =>
          unit.fired &&
          contact.seenBy.includes(unit.platoon) &&
          distance(contact.at, unit.at) < lengthOf(outlook, 900),
      );
      return turnsLeft <= toGo + 3 || (!isEngaged && toGo > main - 1.5);
    },
  };
};

export const SCRIPTS = { stack, sitter, rusher } as const;

/** The place nearest a goal that nobody has, with cover worth some way. */
function choosePlace(
  outlook: Outlook,
  places: readonly Post[],
  goal: Goal,
  taken: Point[],
): Post | undefined {
  const elbowRoom = lengthOf(outlook, 35);
  const best = least(
    places,
    ({ at, woods, buildings }) =>
      distance(at, goal.at) +
      (isOn(at, goal) && (woods || buildings) ? -goal.radius : 0) +
      (taken.some((other) => distance(other, at) < elbowRoom) ? goal.radius + 2 * elbowRoom : 0),
  );
  if (best) taken.push(best.at);
  return best;
}

function deploy(outlook: Outlook, { goalOf }: ReturnType<Script>): Placement[] {
  const { view, survey, forward } = outlook;
  const places = findSpotsInZone(view).map((at) => survey.postAt(at));
  const taken: Point[] = [];
  return listUnplaced(view.units, view.commanded).flatMap((unit) => {
    const goal = goalOf(unit);
    const at = goal && choosePlace(outlook, places, goal, taken)?.at;
    const deployed = typeOf(view.types, unit).crewed;
    return { unit: unit.id, at: at ?? places[0]?.at, facing: forward, deployed };
  });
}

function planOrders(outlook: Outlook, { goalOf, goes }: ReturnType<Script>): Plan[] {
  const { view, survey } = outlook;
  const taken = view.units.filter(isActive).map(({ at }) => at);
  const pathOf = (unit: PlacedUnit): Point[] => {
    const goal = goalOf(unit);
    const type = typeOf(view.types, unit);
    const hasWork = fights(type) || passengersOf(view, unit.id).length > 0;
    if (!goal || !hasWork || type.crewed || isOn(unit.at, goal) || !goes(unit, goal)) return [];
    const { mobility, closures } = travellerOf(outlook, unit);
    const { turns, pathTo } = explore(survey.network, mobility, unit.at, { closures });
    const post = choosePlace(
      outlook,
      survey.posts.filter(({ node }) => turns[node] !== Infinity),
      goal,
      taken,
    );
    return post ? pathTo(post.node) : [];
  };
  const paths = new Map(view.units.filter(takesPaths).map((unit) => [unit.id, pathOf(unit)]));
  const hasArrived = ({ aboard }: Unit): boolean => {
    const vehicle = view.units.find(({ id }) => id === aboard);
    const goal = vehicle && goalOf(vehicle);
    return vehicle !== undefined && goal !== undefined && (isOn(vehicle.at, goal) || vehicle.immobilised);
  };

  return view.commanded.flatMap((platoon): Plan[] => {
    const units = unitsOf(view, platoon).filter(isInPlay);
    if (units.length === 0) return [];
    const face = chooseWatchDirection(outlook, units, undefined);
    const going = units.flatMap(({ id }) =>
      paths.get(id)?.length ? [[id, paths.get(id) ?? []] as const] : [],
    );
    const riders = units.filter(({ aboard }) => aboard !== null);
    const isLimbered = (unit: Unit): boolean =>
      isActive(unit) && !!typeOf(view.types, unit).crewed && !unit.deployed;
    const isCarrying = units.some(({ id }) => passengersOf(view, id).length > 0);
    const order: Order =
      riders.length > 0 && riders.every(hasArrived)
        ? { platoon, order: 'dismount' }
        : units.some(isLimbered)
          ? { platoon, order: 'deploy', face }
          : going.length > 0
            ? { platoon, order: 'move', paths: Object.fromEntries(going), gait: 'run' }
            : {
                platoon,
                order: 'cover',
                look: face,
                face: isCarrying || riders.length > 0 ? undefined : face,
              };
    return [{ platoon, order, why: '' }];
  });
}

/** All three face the nearest threat, fire at will, call for fire and lay their mines as the bot does. */
export function playScript(name: keyof typeof SCRIPTS, view: SideView, seed: string): Command[] {
  const ready: Command = { kind: 'ready' };
  if (view.asked !== 'deploy' && view.asked !== 'orders') return [ready];
  const outlook = outlookOf(view, SKILLS.veteran, seededRandom(seed, view.seat, view.turn));
  const script = SCRIPTS[name](outlook);
  if (view.asked === 'deploy') {
    const placed = deploy(outlook, script);
    return [{ kind: 'deploy', deploy: [...placed, ...planLaying(outlook, placed)] }, ready];
  }
  const plans = planOrders(outlook, script);
  const supported = fireModeOf(view).whyNoCalls ? plans : addFireCalls(outlook, plans);
  return [
    { kind: 'orders', orders: makeLegal(outlook, supported).flatMap(({ order }) => order ?? []) },
    ready,
  ];
}
