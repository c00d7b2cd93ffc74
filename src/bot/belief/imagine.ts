// A whole world that fits a seat's view, for the umpire to play silently. Its enemy is a guess, and the rest is the view's.
import { range } from 'es-toolkit';
import { Spotter } from '../../advice/threat.js';
import { distinct } from '../../base/collections.js';
import { sideFrom } from '../../formats/scenario/side-builder.js';
import { distance } from '../../geometry/point.js';
import { eventsOf } from '../../model/events.js';
import { isActive, isStanding, type PlacedUnit, type Unit } from '../../model/force.js';
import { STAND_INS, standInFor } from '../../model/identification.js';
import type { Scenario, Side } from '../../model/scenario.js';
import { isVehicle, typeOf } from '../../model/unit-type.js';
import { objectivesKnownTo } from '../../model/victory.js';
import { type Contact, NO_ENTRIES, type SideView } from '../../model/view.js';
import type { Work } from '../../model/works.js';
import { sceneIn } from '../../rules/orders/situation.js';
import { observerOf } from '../../rules/sighting/groups.js';
import { poseAt } from '../../rules/sighting/target.js';
import { showSky } from '../../umpire/conditions/sky.js';
import { lastTurnOf } from '../../umpire/ending.js';
import { knowledgeOf } from '../../umpire/knowledge.js';
import { keepWorks, sideIn, type SideState, type TrackedContact, type World } from '../../umpire/world.js';
import { type Belief, beliefOf } from './belief.js';
import { drawLayout, type Enemy, type Layout } from './layout.js';

export interface Imagined {
  readonly scenario: Scenario;
  readonly world: World;
}

/** The enemies nearest to each unit that are asked whether they have it in sight. */
const WATCHERS = 4;
/** For an enemy that is on the move, and for a field whose mines have not been counted. */
const [USUAL_MISSIONS, USUAL_MINES] = [2, { antiTank: 3, antiPersonnel: 2 }];

export function imagine(view: SideView, random: () => number): Imagined {
  const belief = beliefOf(view);
  const { side: id, platoons, units, support, missions, briefing, zone, edge, exit, breakPoint } = view;
  const { terms, tracked } = muster(belief, drawLayout(belief, random));
  const force = { platoons, units };
  const name = view.sides.find((each) => each.id === id) ?? { id, name: id, nation: null };
  const ownTerms: Side = { ...name, briefing, zone, edge, exit, breakPoint, force, variants: [], support };
  const { ours, theirs } = drawHolders(belief, terms, random);
  const works = view.works.flatMap((work) => (work.side === id ? work : fillIn(work)));
  const own: SideState = { id, force, tracked, support, missions, held: ours, ...keepWorks(view.works) };
  const enemy: SideState = {
    id: terms.id,
    force: terms.force,
    tracked: drawSightings(belief, terms, random),
    support: terms.support,
    missions: [],
    held: theirs,
    ...keepWorks(works.filter(({ side, open }) => side !== id || open)),
  };
  const inOrder = <T>(mine: T, other: T): T[] => (view.sides[0]?.id === id ? [mine, other] : [other, mine]);
  return {
    scenario: {
      name: view.name,
      battlefield: view.battlefield,
      types: belief.roster.types,
      combat: view.combat,
      outcomes: false,
      identification: view.identification,
      turns: view.lastTurn,
      endsEarly: view.endsEarly,
      // What the enemy scores for ground is a secret of its own, and is taken to be the same.
      objectives: view.objectives.map((objective) => ({ ...objective, worth: undefined })),
      sides: inOrder(ownTerms, terms),
    },
    world: {
      turn: view.turn,
      sides: inOrder(own, enemy),
      smoke: view.smoke,
      ...keepWorks(works),
      conditions: view.conditions,
      pools: view.pools?.filter(({ from }) => from !== 'fire'),
      fires: view.pools
        ?.filter(({ from }) => from === 'fire')
        .map(({ at }) => ({ at, seenBy: [id, terms.id] })),
    },
  };
}

/** The enemy's side, and which of its units each contact is. */
function muster(
  { view, opponent, roster }: Belief,
  layout: Layout,
): { terms: Side; tracked: TrackedContact[] } {
  let prefix = '?';
  while ([...view.units, ...view.platoons].some(({ id }) => id.startsWith(prefix))) prefix += '?';
  const platoons = [
    ...layout,
    ...listExposed(view.contacts).map((contact): Enemy[] => [
      { ...contact, type: typeOf(roster.types, contact), fired: false, contact, isGone: true },
    ]),
  ];
  const enemies = platoons.flat();
  const idOf = (enemy: Enemy): string => `${prefix}u${enemies.indexOf(enemy) + 1}`;
  const hasGuns = view.combat && opponent.posture !== 'defends';
  const side = sideFrom(
    {
      id: opponent.id,
      name: opponent.name,
      nation: opponent.nation ?? undefined,
      edge: opponent.edge,
      support: hasGuns ? [{ id: `${prefix}guns`, kind: 'artillery', missions: USUAL_MISSIONS }] : [],
      platoons: platoons.map((platoon, index) => ({
        id: `${prefix}p${index + 1}`,
        link: hasGuns && index % 2 === 0,
        units: platoon.map((enemy) => ({
          id: idOf(enemy),
          type: enemy.type.id,
          at: enemy.at,
          facing: enemy.facing,
          aboard: enemy.aboard && idOf(enemy.aboard),
          deployed: enemy.type.crewed === true && !enemy.moving && !enemy.aboard,
          dugIn: opponent.posture === 'defends' && !isVehicle(enemy.type) && !enemy.moving,
        })),
      })),
    },
    opponent.zone,
    roster.types,
    {},
  );
  const units = side.force.units.map((unit, index): Unit => {
    const { moving = false, fired = false, contact, isGone } = enemies[index] ?? {};
    return {
      ...unit,
      moving,
      fired,
      knockedOut: contact?.knockedOut === true,
      presence: isGone ? 'gone' : 'table',
    };
  });
  const tracked = enemies
    .flatMap((enemy): TrackedContact[] => {
      const { contact } = enemy;
      return contact
        ? [{ unit: idOf(enemy), contact, ...(!view.contacts.includes(contact) && { exposed: true }) }]
        : [];
    })
    .sort((a, b) => numberOf(a.contact) - numberOf(b.contact));
  return { terms: { ...side, force: { platoons: side.force.platoons, units } }, tracked };
}

function numberOf({ id }: Contact): number {
  return Number(id.slice(1));
}

/** Dummies that were found out have left gaps among the contacts' numbers, which no other may be given. */
function listExposed(contacts: readonly Contact[]): Contact[] {
  const numbers = new Set(contacts.map(numberOf));
  return range(1, Math.max(0, ...numbers) + 1)
    .filter((number) => !numbers.has(number))
    .map((number) => ({
      id: `c${number}`,
      status: 'lost',
      type: STAND_INS.troops,
      at: [0, 0],
      facing: 0,
      moving: false,
      knockedOut: false,
      seen: 0,
      seenBy: [],
    }));
}

/** An enemy's work as it might really be. A spot or an edge that was found says too little to make a field of. */
function fillIn(work: Work): Work[] {
  if (work.kind === 'mines' || work.kind === 'edge') return [];
  return [work.kind === 'minefield' ? { ...USUAL_MINES, ...work } : work];
}

function drawHolders(
  { view, taken }: Belief,
  { force }: Side,
  random: () => number,
): { ours: string[]; theirs: string[] } {
  const [ours, theirs]: [string[], string[]] = [[], []];
  for (const { id, at, radius, heldBy } of view.objectives) {
    const isOn = (unit: Unit): boolean => isActive(unit) && distance(unit.at, at) <= radius;
    const isLeftToThem = view.turn > 0 && force.units.some(isOn) && !view.units.some(isOn);
    if (random() < (taken.get(id) ?? 0) || isLeftToThem) theirs.push(id);
    else if (heldBy === view.side || view.history?.some(({ held }) => held?.includes(id))) ours.push(id);
  }
  return { ours, theirs };
}

/** What the enemy has in sight: whoever it has just fired on, and by the odds of sighting any other. */
function drawSightings({ view, roster }: Belief, { force }: Side, random: () => number): TrackedContact[] {
  if (view.turn === 0) return [];
  const scene = sceneIn(view);
  const watchers = force.units.filter(isActive).map((unit) => ({
    unit,
    spotter: new Spotter(scene, observerOf(unit, typeOf(roster.types, unit), null, true)),
  }));
  const targets = new Set(eventsOf(view.events, 'under-fire').map(({ unit }) => unit));
  const sightOf = (unit: PlacedUnit): Omit<Contact, 'id'> | undefined => {
    const { at, facing, moving, knockedOut } = unit;
    const type = typeOf(roster.types, unit);
    const pose = poseAt(scene, unit, type, at, facing);
    const near = watchers
      .toSorted((a, b) => distance(a.unit.at, at) - distance(b.unit.at, at))
      .slice(0, WATCHERS)
      .map((watcher) => ({ platoon: watcher.unit.platoon, chance: watcher.spotter.chanceOf(pose) }));
    // What is once sighted is kept in sight more easily, so one turn's chance understates it.
    const seenBy = near.filter(({ chance }) => chance > 0 && (targets.has(unit.id) || random() < 2 * chance));
    if (seenBy.length === 0 && !targets.has(unit.id)) return undefined;
    const isPlain = !view.identification || unit.fired || seenBy.some(({ chance }) => chance === 1);
    return {
      status: seenBy.length > 0 ? 'sighted' : 'lost',
      type: isPlain && !unit.dummy ? type.id : standInFor(type),
      at,
      facing,
      moving,
      knockedOut,
      seen: view.turn,
      seenBy: distinct(seenBy.map(({ platoon }) => platoon)),
    };
  };
  const tracked: TrackedContact[] = [];
  for (const unit of view.units.filter(isStanding)) {
    const sight = sightOf(unit);
    if (sight) tracked.push({ unit: unit.id, contact: { id: `c${tracked.length + 1}`, ...sight } });
  }
  return tracked;
}

/** What either side of an imagined world knows, as the view of one seat that is asked for all its orders. */
export function viewIn(scenario: Scenario, world: World, side: string): SideView {
  const pending = { orders: [], steering: [], steer: [], models: [], dice: [] };
  const knowledge = knowledgeOf(scenario, sideIn(world, side), pending);
  const { name, battlefield, sides, types, combat, identification, endsEarly } = scenario;
  return {
    role: 'side',
    seat: side,
    commanded: knowledge.platoons.map(({ id }) => id),
    allowance: null,
    status: 'your-move',
    asked: 'orders',
    ...NO_ENTRIES,
    name,
    battlefield,
    sides,
    objectives: objectivesKnownTo(scenario.objectives, side),
    turn: world.turn,
    current: true,
    lastTurn: lastTurnOf(scenario, world),
    endsEarly,
    combat,
    identification,
    hasUmpire: false,
    realTable: false,
    realDice: false,
    commitment: '',
    seedChosen: false,
    smoke: world.smoke,
    ...showSky(battlefield.rules, world, (seenBy) => seenBy.includes(side)),
    ending: null,
    ...knowledge,
    types,
    events: [],
  };
}
