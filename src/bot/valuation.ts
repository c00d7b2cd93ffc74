// What a post is worth to a unit, in victory points. The weights were set by playing the bot against itself.
import { direction } from '../geometry/compass.js';
import { clamp, sum } from '../geometry/numbers.js';
import { distance, dot, minus, type Point } from '../geometry/point.js';
import type { PlacedUnit } from '../model/force.js';
import { isVehicle, typeOf, type UnitType } from '../model/unit-type.js';
import { isSoftVehicle } from '../rules/combat/classes.js';
import { radiusOf, shellingBy } from '../rules/combat/shelling.js';
import { type Appraisal, makeAppraiser } from './appraisal.js';
import type { Goal } from './goals.js';
import { prospectsFor } from './prospects.js';
import { fighterOf, lengthOf, type Outlook, scatterOf, type Threat } from './outlook.js';
import type { Post } from './survey.js';
import { timeTo } from './timing.js';
import { chanceToPenetrate } from '../rules/combat/armour.js';
import { chooseWeapon } from '../rules/combat/weapons.js';

export interface PostValue {
  readonly post: Post;
  readonly value: number;
  readonly appraisal: Appraisal;
  /** Turns from there to the goal. */
  readonly toGo: number;
}

export interface Valuation {
  readonly staying: PostValue;
  readonly toGoal: (post: Post) => number;
  readonly movingTo: (post: Post, turns: number, way: readonly Post[]) => PostValue;
}

/** `taken` holds the places where friends are, or have chosen to go. */
export function makeValuation(
  outlook: Outlook,
  unit: PlacedUnit,
  goal: Goal | undefined,
  taken: readonly Point[],
): Valuation {
  const { view, survey, skill, random } = outlook;
  const type = typeOf(view.types, unit);
  const here = survey.postAt(unit.at);
  const appraise = makeAppraiser(outlook, unit);
  const toGoal = goal ? timeTo(outlook, unit, goal) : (): number => 0;
  const fromHere = toGoal(here);
  const haste = goal ? hasteFor(outlook, goal, fromHere) : 0;
  const outlookFrom =
    goal && !goal.isExit && skill.anticipates ? groundValue(outlook, type, goal) : (): number => 0;
  // Transport has little to gain from a fight.
  const isCarrier = isVehicle(type) && !type.gun;
  const caution = skill.caution * (isCarrier ? 2.5 : 1);

  const valuePost = (post: Post, turns: number, way: readonly Post[]): PostValue => {
    const moves = post !== here;
    const appraisal = appraise(post, moves, moves && skill.takesCover ? [here, ...way] : []);
    // A post that is more than a turn away gives no shot from there in this one.
    const fire = appraisal.fire / (isVehicle(type) && turns > 1 ? turns + 1 : 1);
    const toGo = toGoal(post);
    const gains =
      (fire - caution * appraisal.risk) * skill.patience +
      outlookFrom(survey.posts[moves ? post.node : survey.network.nearest(post.at)] ?? post, toGo === 0) +
      (skill.takesCover && (post.woods || post.buildings) ? (type.armour ? 0.1 : 0.3) : 0) +
      (!goal && isSoftVehicle(type) ? rearwardValue(outlook, unit, post) : 0);
    const delay = toGo === 0 && fromHere === 0 ? 0 : Math.max(1, turns) + toGo + (toGo > 0 ? 0.4 : 0);
    const upheaval = moves ? (unit.dugIn ? 2 : 0.15) + crowdingCost(outlook, taken, post) : 0;
    const rashness = skill.anticipates && isVehicle(type) ? rashnessOf(outlook, unit, goal, post) : 0;
    return {
      post,
      appraisal,
      toGo,
      value:
        gains -
        haste * delay -
        upheaval -
        rashness -
        (isUnderOwnFire(outlook, post.at) ? 4 : 0) +
        skill.vagueness * random(),
    };
  };
  return { staying: valuePost(here, 0, []), toGoal, movingTo: valuePost };
}

/** The points that a turn's delay costs: little while there is time in hand, and little for a forlorn hope. */
function hasteFor(outlook: Outlook, goal: Goal, toGo: number): number {
  const isOpposed =
    goal.isDefended ||
    outlook.threats.some(({ post }) => distance(post.at, goal.at) < goal.radius + lengthOf(outlook, 150));
  const slack = outlook.turnsLeft - toGo * 1.25 - (isOpposed ? 3 : 0);
  const stake = clamp(goal.points / 10, 0.5, 1.5) * clamp(goal.odds * 1.6 - 0.3, 0.1, 1);
  // Whoever gets to open ground first has it to defend.
  const isAttacking = outlook.view.objectives.some(
    ({ heldBy }) => heldBy !== null && heldBy !== outlook.view.side,
  );
  if (!isOpposed && !isAttacking && !goal.isExit) return stake * (slack > 1 ? 2 : 3);
  return stake * (slack > 4 ? 0.65 : slack > 2 ? 0.9 : slack > 1 ? 1.6 : 3);
}

/** A field of fire counts most on the goal itself. Scouts accept more risk than tanks, and transport far less. */
function groundValue(
  outlook: Outlook,
  type: UnitType,
  goal: Goal,
): (post: Post, isOnGoal: boolean) => number {
  const prospectAt = prospectsFor(outlook, type, goal);
  const wariness =
    outlook.skill.caution * (type.role === 'armoured-car' ? 0.15 : isVehicle(type) && !type.gun ? 2 : 0.3);
  return (post, isOnGoal) => {
    const { fire, risk } = prospectAt(post);
    return fire * (isOnGoal ? 1.5 : 0.5) - risk * wariness;
  };
}

/** Vehicles keep out of infantry's reach, and close on a defended place in short steps, since it cannot be sighted from far off. */
function rashnessOf(outlook: Outlook, unit: PlacedUnit, goal: Goal | undefined, { at }: Post): number {
  const armsLength = lengthOf(outlook, 150);
  if (
    outlook.threats.some(
      ({ fighter, post }) => fighter.type.mover === 'foot' && distance(post.at, at) < armsLength,
    )
  )
    return 2.5;
  if (outlook.threats.some((threat) => closesOnBetter(outlook, unit, at, threat))) return 2.5;
  if (!goal?.isDefended) return 0;
  const nearest = Math.min(
    goal.radius + lengthOf(outlook, 200),
    distance(unit.at, goal.at) - lengthOf(outlook, 100),
  );
  return distance(at, goal.at) < nearest ? 2 : 0;
}

/** Whether a move brings it near a tank that it cannot pierce even from the side. In fog no shot warns it of that. */
function closesOnBetter(outlook: Outlook, unit: PlacedUnit, to: Point, { fighter, post }: Threat): boolean {
  const { armour, gun } = fighter.type;
  const gap = distance(post.at, to);
  if (!armour || !gun || gap > lengthOf(outlook, 500) || gap >= distance(post.at, unit.at)) return false;
  const weapon = chooseWeapon(outlook.rules, fighterOf(outlook, unit), fighter.type, 300, false);
  return chanceToPenetrate(outlook.rules, armour, 'side', false, weapon?.penetration ?? 0) < 0.5;
}

/** Transport with nobody aboard is worth points to the enemy and nothing to its own side. */
function rearwardValue(outlook: Outlook, unit: PlacedUnit, { at }: Post): number {
  return -dot(minus(at, unit.at), direction(outlook.forward)) / lengthOf(outlook, 600);
}

/** Friends close together make one target for a barrage. */
function crowdingCost(outlook: Outlook, taken: readonly Point[], { at }: Post): number {
  const elbowRoom = lengthOf(outlook, 45);
  return sum(taken, (other) => (distance(other, at) < elbowRoom ? 0.4 : 0));
}

export function isUnderOwnFire(outlook: Outlook, at: Point): boolean {
  const { view, rules } = outlook;
  return view.missions.some((mission) => {
    const shelling = shellingBy(rules, view.support, mission.by);
    return (
      !mission.smoke &&
      !mission.illumination &&
      distance(mission.at, at) < radiusOf(rules, shelling) + scatterOf(outlook, shelling) / 2
    );
  });
}
