// Betters a scheme a piece at a time: each platoon in turn, then those bound for one goal together, then single units.
import { groupBy } from '../../base/collections.js';
import { least, sum } from '../../geometry/numbers.js';
import type { Goal } from '../goals.js';
import { lengthOf } from '../outlook.js';
import type { Piece, Task } from '../sketch/piece.js';
import type { Site } from '../sketch/sites.js';
import type { Scheme } from '../sketch/sketch.js';
import { canMove, hasBusiness, isCommanded, lastMoment, turnsTo } from './schemes.js';
import type { Search } from './search.js';
import { chooseStations, drawSome, foreseeEnemy, type Glimpse } from './stations.js';

/** In metres: the ranges at which an ambush may be sprung. */
const AMBUSHES = [100, 400, 900];
const MOST_GOALS = 4;
/** The points that it must gain by parting a unit from its platoon, and by unloading, which is seldom undone. */
const [APART, FOR_GOOD] = [0.6, 0.6];

export function listPlatoons(search: Search, pieces: readonly Piece[]): Piece[][] {
  const own = pieces.filter((piece) => isCommanded(search, piece));
  return [...groupBy(own, ({ unit }) => unit.platoon).values()];
}

/** `ideas` has a task for each piece, to be tried among the rest. */
export function improvePlatoons(search: Search, ideas?: readonly Task[]): void {
  const { random } = search.studio.outlook;
  const foes = foreseeEnemy(search, 4);
  const platoons = listPlatoons(search, search.pieces.filter(canMove));
  const weights = new Map(
    platoons.map((platoon) => [platoon, sum(platoon, ({ worth }) => worth) * (0.5 + random())]),
  );
  for (const platoon of platoons.sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0))) {
    if (search.effort <= 0) return;
    const borrowed = ideas
      ? [
          search.vary(platoon, (task, { index }) => ideas[index] ?? task),
          // Its first move, on the way to what was planned.
          search.vary(platoon, (task, { index }) => ({
            ...task,
            station: ideas[index]?.station,
            waits: Math.max(1, task.waits ?? 0),
          })),
        ]
      : [];
    search.race([
      ...borrowed,
      ...listMarches(search, platoon, true),
      ...listStands(search, platoon, foes, 4),
    ]);
  }
}

export function improveUnits(search: Search): void {
  const foes = foreseeEnemy(search, 3);
  const movers = listPlatoons(search, search.pieces.filter(canMove))
    .flat()
    .filter(({ appears }) => appears === 0);
  const order = drawSome(movers, movers.length - 1, search.studio.outlook.random);
  for (const piece of new Set([...order, ...movers])) {
    if (search.effort <= 0) return;
    search.race(
      [...listMarches(search, [piece], false), ...listStands(search, [piece], foes, 3)],
      undefined,
      search.studio.frame.turns > 3 ? APART : undefined,
    );
  }
}

/** Those bound for one goal go at once, or wait, or arrive together; or all go for another. */
export function improveTiming(search: Search): void {
  const { frame } = search.studio;
  for (const goal of frame.objectives) {
    const party = listPlatoons(search, search.pieces.filter(canMove))
      .flat()
      .filter((piece) => search.taskOf(piece).goal === goal && turnsTo(search, piece, goal) > 0);
    if (party.length < 2) continue;
    const slowest = Math.ceil(Math.max(...party.map((piece) => turnsTo(search, piece, goal))));
    const times = new Set([0, slowest, slowest + 2, lastMoment(search) - 2, lastMoment(search)]);
    search.race([
      ...[...times]
        .filter((arrives) => arrives >= 0 && arrives <= Math.max(slowest, lastMoment(search)))
        .flatMap((arrives) =>
          [false, true].map((dashes) =>
            search.vary(party, (task) => ({ ...task, arrives, dashes, waits: 0 })),
          ),
        ),
      ...frame.objectives
        .filter((other) => other !== goal)
        .slice(0, MOST_GOALS)
        .map((other) => search.vary(party, (task) => ({ ...task, goal: other, then: undefined }))),
    ]);
  }
}

/** Whether passengers get off now, and whether those who have not been seen hold their fire. */
export function improveDrills(search: Search): void {
  const { outlook } = search.studio;
  const willFire = new Set<number>();
  search.watch(12, 1, ({ camps: [own] }) => {
    for (const { index, target, isMoving, makings } of own.pieces)
      if (target && !isMoving && makings.seenBy === 0) willFire.add(index);
  });
  for (const platoon of listPlatoons(
    search,
    search.pieces.filter(({ appears }) => appears === 0),
  )) {
    const riders = platoon.filter(({ carrier }) => carrier);
    if (riders.length > 0)
      search.race([search.vary(riders, (task) => ({ ...task, dismounts: !task.dismounts }))], 6, FOR_GOOD);
    else if (
      platoon.every(({ strength }) => strength > 0) &&
      platoon.some((piece) => willFire.has(piece.index))
    )
      search.race(
        AMBUSHES.map((metres) =>
          search.vary(platoon, (task) => ({ ...task, within: Math.round(lengthOf(outlook, metres)) })),
        ),
        6,
      );
  }
}

function listMarches(search: Search, pieces: readonly Piece[], isThorough: boolean): Scheme[] {
  const { goals, frame } = search.studio;
  const [leader] = pieces;
  if (!leader) return [];
  const give = (task: Task): Scheme => search.vary(pieces, ({ start }) => ({ ...task, start }));
  const timeTo = (goal: Goal): number => turnsTo(search, leader, goal);
  const exit = least(
    goals.filter(({ isExit }) => isExit),
    timeTo,
  );
  const inReach = [
    ...frame.objectives.toSorted((a, b) => timeTo(a) - timeTo(b)).slice(0, MOST_GOALS),
    ...(exit ? [exit] : []),
  ].filter((goal) => timeTo(goal) <= frame.turns && hasBusiness(search, leader));
  const present = search.taskOf(leader).goal;
  const late = lastMoment(search);
  return [
    give({}),
    // It stands and fires for a turn, and then goes on.
    search.vary(pieces, (task) => ({ ...task, station: undefined, waits: 1 })),
    ...inReach.flatMap((goal) => [
      give({ goal }),
      ...(late > timeTo(goal) + 1 && timeTo(goal) > 0 ? [give({ goal, arrives: late })] : []),
      ...(isThorough && timeTo(goal) > 0 ? [give({ goal, dashes: true })] : []),
      ...(isThorough && timeTo(goal) > 0 && !leader.isOnFoot && goal === present
        ? [give({ goal, probes: !goal.isDefended })]
        : []),
      ...(present && !present.isExit && goal !== present && !leader.isOnFoot
        ? [search.vary(pieces, (task) => ({ ...task, then: goal }))]
        : []),
    ]),
  ];
}

/** A position on its goal, or one nearby from which it goes on later. */
function listStands(
  search: Search,
  pieces: readonly Piece[],
  foes: readonly Glimpse[],
  count: number,
): Scheme[] {
  const { frame, outlook } = search.studio;
  const [leader] = pieces;
  if (!leader || outlook.view.asked === 'deploy') return [];
  const { goal } = search.taskOf(leader);
  const { turns } = leader.wayfinder.reachFrom(leader.makings.home);
  const inReach = (most: number) => (site: Site) =>
    site !== leader.makings.home && (turns[site.index] ?? Infinity) <= Math.min(most, frame.turns);
  const near = frame.sites.onPosts.filter(inReach(pieces.length > 1 || leader.isOnFoot ? 2.5 : 1));
  const onGoal = goal
    ? outlook.survey.network.within(goal.at, goal.radius).map((node) => frame.sites.of(node))
    : [];
  const late = lastMoment(search);
  return [
    ...chooseStations(search, leader, near, foes, count).flatMap((station) => [
      search.vary(pieces, (task) => ({ ...task, station, arrives: Math.max(0, late - 2), dashes: false })),
      search.vary(pieces, () => ({ station })),
    ]),
    ...chooseStations(search, leader, onGoal.filter(inReach(Infinity)), foes, count - 1).map((station) =>
      search.vary(pieces, (task) => ({ ...task, station })),
    ),
  ];
}
