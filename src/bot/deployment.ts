// Where the bot puts its units at the start.
import { sortBy } from 'es-toolkit';
import { least } from '../geometry/numbers.js';
import { distance, type Point } from '../geometry/point.js';
import { contains } from '../geometry/polygon.js';
import type { Placement } from '../model/command.js';
import type { Unit } from '../model/force.js';
import { isReal } from '../model/identification.js';
import { typeOf } from '../model/unit-type.js';
import { listUnplaced } from '../rules/orders/deployment.js';
import { fights, firesIndirectly } from '../rules/combat/classes.js';
import { listDangers } from '../rules/works/known-mines.js';
import { assignGoals } from './assignment.js';
import { type Goal, goalsOf } from './goals.js';
import { prospectsFor } from './prospects.js';
import { lengthOf, type Outlook } from './outlook.js';
import type { Post } from './survey.js';
import { timeTo } from './timing.js';

export function planDeployment(outlook: Outlook): Placement[] {
  const { view, survey, forward } = outlook;
  const inZone = survey.posts.filter(({ at }) => view.zone && contains(view.zone, at));
  const waiting = listUnplaced(view.units, view.commanded);
  const posts = inZone.length >= 2 * waiting.length || !view.zone ? inZone : survey.postsIn(view.zone);
  const goals = goalsOf(outlook);
  const nearest = new Map(
    goals.map((goal) => [goal, least(posts, ({ at }) => distance(at, goal.at))?.at ?? goal.at]),
  );
  const assigned = assignGoals(outlook, goals, (unit, goal) => unit.at ?? nearest.get(goal) ?? goal.at);

  const placed: { unit: Unit; at: Point }[] = [];
  // Dummies get the places that are left.
  for (const unit of sortBy(waiting, [(each) => Number(!isReal(each))])) {
    const goal = assigned.get(unit.id) ?? least(goals, ({ points }) => -points);
    const valueOf = goal && makePostScorer(outlook, unit, goal, placed);
    const fields = listDangers(outlook.rules, view.works, typeOf(view.types, unit));
    const clear = posts.filter(({ at }) => !fields.some(({ points }) => contains(points, at)));
    const post = valueOf && least(clear.length > 0 ? clear : posts, (each) => -valueOf(each));
    if (post) placed.push({ unit, at: post.at });
  }
  return placed.map(({ unit, at }) => ({
    unit: unit.id,
    at,
    facing: forward,
    deployed: typeOf(view.types, unit).crewed,
  }));
}

function makePostScorer(
  outlook: Outlook,
  unit: Unit,
  goal: Goal,
  placed: readonly { unit: Unit; at: Point }[],
): (post: Post) => number {
  const { view, skill, random } = outlook;
  const type = typeOf(view.types, unit);
  const toGoal = timeTo(outlook, unit, goal);
  const prospectAt = skill.anticipates && !goal.isExit ? prospectsFor(outlook, type, goal) : undefined;
  const [elbowRoom, earshot] = [lengthOf(outlook, 50), lengthOf(outlook, 200)];
  const mates = placed.filter((other) => other.unit.platoon === unit.platoon);
  return (post) => {
    const gap = distance(post.at, goal.at) / lengthOf(outlook, 1000);
    // A gun needs only to cover its goal. Anything else must be able to get there.
    const remoteness = type.crewed
      ? gap * (prospectAt ? 1.5 : 2)
      : Math.min(toGoal(post), 30) * (type.mover === 'foot' ? 0.8 : 1) + gap * 0.2;
    const { fire = 0, risk = 0 } = (remoteness < 12 && prospectAt?.(post)) || {};
    const field = firesIndirectly(type) && type.role === 'weapon-team' ? -2 * risk : 2.5 * fire - 2 * risk;
    const cover = skill.takesCover && (post.woods || post.buildings) ? (type.armour ? 0.15 : 0.6) : 0;
    const crowding =
      placed.filter(({ at }) => distance(at, post.at) < elbowRoom).length +
      placed.filter(({ at }) => distance(at, post.at) < elbowRoom / 2).length * 100;
    const company = mates.some(({ at }) => distance(at, post.at) < earshot)
      ? type.role === 'gun'
        ? 0.9
        : 0.25
      : 0;
    // Those who stand on an objective must be rooted out before it is lost.
    const garrison = skill.anticipates && fights(type) && distance(post.at, goal.at) <= goal.radius ? 0.8 : 0;
    // A gun behind a ridge is no use, however safe.
    const blindness = prospectAt && type.crewed && !firesIndirectly(type) && fire < 0.02 ? 2 : 0;
    const noise = ((type.crewed ? 0.6 : 0.2) + skill.vagueness) * random();
    return field + cover + company + garrison + noise - remoteness - blindness - crowding * 0.5;
  };
}
