// What each post is worth before the enemy is found: its field of fire over where they are likely to
// be, and how exposed it is to them. It depends on public facts alone.
import { LRUCache } from 'lru-cache';
import { bearing, direction } from '../geometry/compass.js';
import { least } from '../geometry/numbers.js';
import { distance, plus } from '../geometry/point.js';
import { catalogue } from '../formats/catalogue.js';
import { cached } from '../base/collections.js';
import { CLEAR_DAY } from '../model/conditions.js';
import { isOnTable } from '../model/scenario.js';
import { typeOf, type UnitType } from '../model/unit-type.js';
import { expectedPoints, fresh, type Stance } from './duel.js';
import type { Goal } from './goals.js';
import { lengthOf, type Outlook } from './outlook.js';
import type { OpenLine, Post, Survey } from './survey.js';

/** In points a turn. */
export interface Prospect {
  readonly fire: number;
  readonly risk: number;
}

/** Metres forward of a goal and to its side at which an attack on it would come, and who would come there. */
const APPROACHES = [
  [0, 0, 'panzer-4'],
  [100, 0, 'panzer-4'],
  [120, 0, 'rifle-squad'],
  [250, -200, 'rifle-squad'],
  [250, 200, 'rifle-squad'],
  [300, 0, 'panzer-4'],
  [450, -450, 'panzer-4'],
  [450, 450, 'panzer-4'],
  [650, -180, 'panzer-4'],
  [650, 180, 'panzer-4'],
  [950, -450, 'panzer-4'],
  [950, 0, 'panzer-4'],
  [950, 450, 'panzer-4'],
  [1300, 0, 'panzer-4'],
] as const;

/** The same for those who would be holding it. */
const DEFENCES = [
  [0, 0, 'rifle-squad'],
  [-120, -150, 'at-gun'],
  [-120, 150, 'at-gun'],
  [150, -400, 'at-gun'],
  [150, 400, 'at-gun'],
  [300, 0, 'at-gun'],
] as const;

/** Who is likely to come against one goal, and what has been worked out for each type of unit there. */
interface Front {
  readonly enemies: readonly Stance[];
  readonly prospects: WeakMap<UnitType, (Prospect | undefined)[]>;
}

/** A likely enemy, and the lines from it to one type of unit. */
interface Foe {
  readonly enemy: Stance;
  readonly lineTo: (post: Post) => OpenLine | undefined;
}

/** With no objectives its goal is wherever the enemy is, so goals would otherwise pile up game after game. */
const MOST_FRONTS = 64;

const frontsOf = cached<Survey, LRUCache<string, Front>>(() => new LRUCache({ max: MOST_FRONTS }));

export function prospectsFor(outlook: Outlook, type: UnitType, goal: Goal): (post: Post) => Prospect {
  const { enemies, prospects } = frontAt(outlook, goal);
  const known = prospects.get(type) ?? new Array<Prospect | undefined>(outlook.survey.posts.length);
  prospects.set(type, known);
  let foes: Foe[] | undefined;
  const foeOf = (enemy: Stance): Foe => ({
    enemy,
    lineTo: outlook.survey.linesFrom(
      { at: enemy.post.at, height: enemy.fighter.type.height },
      type.height,
      [],
    ),
  });
  return (post) => {
    const prospect = known[post.node] ?? prospectOn(outlook, type, post, (foes ??= enemies.map(foeOf)));
    if (post.node >= 0) known[post.node] = prospect;
    return prospect;
  };
}

function frontAt(outlook: Outlook, goal: Goal): Front {
  const { weather, light } = outlook.view.conditions ?? CLEAR_DAY;
  const key = `${goal.at.join()} ${outlook.forward} ${String(goal.isDefended)} ${weather} ${light}`;
  const fronts = frontsOf(outlook.survey);
  let front = fronts.get(key);
  if (!front) fronts.set(key, (front = { enemies: likelyEnemies(outlook, goal), prospects: new WeakMap() }));
  return front;
}

function likelyEnemies(outlook: Outlook, { at, isDefended }: Goal): Stance[] {
  const { survey, forward, view } = outlook;
  return (isDefended ? DEFENCES : APPROACHES).flatMap(([ahead, aside, type]) => {
    const point = plus(
      plus(at, direction(forward), lengthOf(outlook, ahead)),
      direction(forward + 90),
      lengthOf(outlook, aside),
    );
    // Defenders take cover near their place, and attackers come through the open.
    const detour = ({ woods, buildings }: Post): number =>
      (woods || buildings) === isDefended ? 0 : lengthOf(outlook, 160);
    const post = least(survey.posts, (each) => distance(each.at, point) + detour(each));
    if (!post || !isOnTable(view.battlefield.table, point)) return [];
    return {
      fighter: fresh(typeOf(catalogue(), { type })),
      post,
      facing: (forward + 180) % 360,
      moving: !isDefended,
      dugIn: isDefended,
      fired: false,
    };
  });
}

function prospectOn({ view }: Outlook, type: UnitType, post: Post, foes: readonly Foe[]): Prospect {
  // Without the pools of light, since a prospect is kept for longer than they last.
  const setting = { battlefield: view.battlefield, conditions: view.conditions };
  let [fire, risk] = [0, 0];
  for (const { enemy, lineTo } of foes) {
    const line = lineTo(post);
    if (!line) continue;
    const facing = bearing(post.at, enemy.post.at);
    const own: Stance = {
      fighter: fresh(type),
      post,
      facing,
      moving: !enemy.moving,
      dugIn: false,
      fired: enemy.moving,
    };
    fire += expectedPoints(setting, own, enemy, line.enemy, false);
    risk += expectedPoints(setting, enemy, own, line.post, false);
  }
  return { fire: fire / (foes.length || 1), risk: risk / (foes.length || 1) };
}
