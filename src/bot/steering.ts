// The answer to an offer to steer. The enemy waits for it, and a pause would betray an unseen watcher, so it weighs only
// a halt and four straight swerves: it finds no route, and needs nothing that must first be worked out about the ground.
import { bearing, direction } from '../geometry/compass.js';
import { splitPath } from '../geometry/path.js';
import { distance, plus, type Point } from '../geometry/point.js';
import type { Command } from '../model/command.js';
import { type PlacedUnit, unitsOf } from '../model/force.js';
import type { Level } from '../model/levels.js';
import type { Steer } from '../model/order.js';
import { isOnTable } from '../model/scenario.js';
import { typeOf } from '../model/unit-type.js';
import type { SideView, SteeringOffer } from '../model/view.js';
import { travel } from '../rules/movement/travel.js';
import { giveOrders } from '../rules/orders/orders.js';
import { journeyOf, type Way, whyNotThisWay } from '../rules/orders/path-checks.js';
import { followsRoute, takesPaths } from '../rules/orders/situation.js';
import { applySteers } from '../rules/orders/steering.js';
import { spansInKnownMines } from '../rules/works/known-mines.js';
import { makeAppraiser } from './appraisal.js';
import { dangerFrom, type Outlook, outlookOf, type Threat } from './outlook.js';
import type { Reason } from './plan.js';
import { runsIntoEnemy } from './positions.js';
import { SKILLS } from './skill.js';

/** Its path was chosen with more thought than this, so another must look better by so many points. */
const CLEARLY = 2;

/** The points that it costs to give up a whole turn's move. */
const DELAY = 2;

/** In degrees off its course. */
const SWERVES = [-45, 45, -90, 90];

/** Ends with `ready`. Only the elite ever changes a path. */
export function answerOffers(view: SideView, level: Level): { commands: Command[]; reasons: Reason[] } {
  const { steer, reasons } = level === 'elite' ? planSteering(view) : { steer: [], reasons: [] };
  const ready: Command = { kind: 'ready' };
  return { commands: steer.length > 0 ? [{ kind: 'steer', steer }, ready] : [ready], reasons };
}

function planSteering(view: SideView): { steer: Steer[]; reasons: Reason[] } {
  const ordered = giveOrders(view, view.orders);
  const [steer, reasons]: [Steer[], Reason[]] = [[], []];
  if (!ordered.ok) return { steer, reasons };
  const before = outlookOf({ ...view, ...ordered.value }, SKILLS.elite, () => 0);
  const outlook = {
    ...before,
    threats: before.threats.map((threat) => moveOn(before, threat, view.steering)),
  };
  for (const { platoon, shown } of view.steering.filter((offer) => view.commanded.includes(offer.platoon))) {
    const movers = unitsOf(outlook.view, platoon).filter(takesPaths).filter(followsRoute);
    const moves = movers.flatMap((unit) => {
      const path = findBetterPath(outlook, unit);
      return path ? { unit, path } : [];
    });
    const [first] = moves;
    if (!first) continue;
    const paths = Object.fromEntries(moves.map(({ unit, path }) => [unit.id, path]));
    const halts = moves.every(({ path }) => path.length === 0);
    // A steer must have a path or a facing.
    const face = first.unit.route?.face ?? (halts ? dangerFrom(outlook, first.unit.at) : undefined);
    const change = { platoon, paths, face };
    if (!applySteers(outlook.view, [...steer, change]).ok) continue;
    steer.push(change);
    const does = halts ? 'halts' : 'turns aside';
    reasons.push({
      platoon,
      why: `${does}, having seen where ${shown.map(({ contact }) => contact).join(' and ')} went`,
    });
  }
  return { steer, reasons };
}

function moveOn({ survey }: Outlook, threat: Threat, offers: readonly SteeringOffer[]): Threat {
  const { track = [], lost } =
    offers.flatMap(({ shown }) => shown).find(({ contact }) => contact === threat.contact.id) ?? {};
  const [from, at] = track.slice(-2);
  if (!from || !at) return threat;
  return {
    ...threat,
    post: survey.postAt(at),
    facing: bearing(from, at),
    moving: true,
    likelihood: lost ? 0.5 : 1,
  };
}

/** Empty to halt, and undefined to go on. */
function findBetterPath(outlook: Outlook, unit: PlacedUnit): readonly Point[] | undefined {
  const { view, rules, survey, skill } = outlook;
  const goal = endOf(view, unit, unit.route?.path ?? []);
  const stride = distance(unit.at, goal);
  if (stride === 0) return undefined;
  const appraise = makeAppraiser(outlook, unit);
  const valueOf = (at: Point): number => {
    const { fire, risk } = appraise(survey.postAt(at), at !== unit.at);
    return (fire - skill.caution * risk) * skill.patience - (DELAY * distance(at, goal)) / stride;
  };
  const isClear = (to: Point): boolean =>
    !whyNotThisWay(view, unit, driveAlong([to]), false) &&
    !runsIntoEnemy(outlook, unit, [to]) &&
    spansInKnownMines(rules, view.works, typeOf(view.types, unit), [unit.at, to]).length === 0;

  const toBeat = valueOf(goal) + CLEARLY;
  const aside = SWERVES.map((turn) => plus(unit.at, direction(bearing(unit.at, goal) + turn), stride))
    .filter((at) => isOnTable(view.battlefield.table, at))
    .map((at) => endOf(view, unit, [at]));
  const better = [unit.at, ...aside]
    .map((at) => ({ at, value: valueOf(at) }))
    .filter(({ value }) => value > toBeat)
    .sort((a, b) => b.value - a.value);
  const best = better.find(({ at }) => at === unit.at || isClear(at));
  return best && (best.at === unit.at ? [] : [best.at]);
}

function driveAlong(path: readonly Point[]): Way {
  return { order: 'move', gait: 'run', path, face: null };
}

/** Where this turn's move would end. */
function endOf(view: SideView, unit: PlacedUnit, path: readonly Point[]): Point {
  return splitPath(unit.at, path, travel(journeyOf(view, unit, driveAlong(path), true)).along).at;
}
