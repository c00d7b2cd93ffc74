// One enemy force that fits a belief, drawn at random.
import { known } from '../../base/result.js';
import { bearing } from '../../geometry/compass.js';
import { least } from '../../geometry/numbers.js';
import { distance, type Point } from '../../geometry/point.js';
import { isActive } from '../../model/force.js';
import { classOf, isIdentified, type UnitClass } from '../../model/identification.js';
import { typeOf, type UnitType, whyCannotRide } from '../../model/unit-type.js';
import { EDGES } from '../../model/victory.js';
import type { Contact } from '../../model/view.js';
import { eventsOf } from '../../model/events.js';
import { lengthOf } from '../outlook.js';
import { type Belief, chanceUnseen } from './belief.js';
import { CLASSES } from './classes.js';
import { peak } from './drift.js';
import { draw, type Spread, totalOf } from './spreads.js';
import type { Trail } from './trails.js';

export interface Enemy {
  readonly type: UnitType;
  readonly at: Point;
  readonly facing: number;
  readonly moving: boolean;
  readonly fired: boolean;
  /** Absent for one that has never been seen. */
  readonly contact?: Contact;
  /** For a lost contact that is no longer on the table. */
  readonly isGone?: boolean;
  readonly aboard?: Enemy;
}

/** By platoon. */
export type Layout = readonly (readonly Enemy[])[];

const PLATOON: Readonly<Record<UnitClass, number>> = { tank: 3, 'light vehicle': 2, gun: 2, troops: 3 };
const MOST_IN_PLATOON = 5;
/** In metres: how far apart those of a platoon usually stand, and how far at most. */
const [INTERVAL, FRONTAGE] = [120, 400];

export function drawLayout(belief: Belief, random: () => number): Layout {
  const drawer = new LayoutDrawer(belief, random);
  const platoons = [...drawer.drawContacts(), ...drawer.drawSuspects()];
  // Forces differ in strength as a whole, and not only unit by unit.
  const strength = 0.5 + (random() + random()) / 2;
  for (const each of CLASSES) platoons.push(...drawer.drawUnseen(each, strength, platoons.flat()));
  return platoons;
}

class LayoutDrawer {
  private readonly taken = new Set<number>();

  constructor(
    private readonly belief: Belief,
    private readonly random: () => number,
  ) {
    const { view, survey } = belief;
    const standing = [
      ...view.units.filter(isActive),
      ...view.contacts.filter((each) => each.knockedOut || each.status === 'sighted'),
    ];
    for (const { at } of standing)
      for (const node of survey.network.within(at, survey.network.spacing / 2)) this.taken.add(node);
  }

  /** Those of a class that were seen together are taken for one platoon, and so for one type where they may be. */
  drawContacts(): Enemy[][] {
    const { view, roster, trails } = this.belief;
    const firing = new Set(eventsOf(view.events, 'under-fire').map(({ from }) => from));
    const platoons: Enemy[][] = [];
    for (const contact of [
      ...view.contacts.filter(isIdentified),
      ...view.contacts.filter((each) => !isIdentified(each)),
    ]) {
      const seenAs = typeOf(roster.types, contact);
      const mates = platoons.find(
        ([first, ...others]) =>
          first?.contact &&
          others.length + 1 < MOST_IN_PLATOON &&
          (isIdentified(contact) ? first.type === seenAs : classOf(first.type) === classOf(seenAs)) &&
          distance(first.contact.at, contact.at) < lengthOf(view.battlefield, FRONTAGE),
      );
      const type = isIdentified(contact) ? seenAs : (mates?.[0]?.type ?? this.drawType(classOf(seenAs)));
      const trail = trails.find((each) => each.contact === contact);
      const { at, facing, moving } = contact;
      const seen = { type, at, facing, moving, fired: firing.has(contact.id), contact };
      const enemy = trail ? { ...seen, ...this.follow(trail), isGone: this.random() >= trail.chance } : seen;
      if (mates) mates.push(enemy);
      else platoons.push([enemy]);
    }
    return platoons;
  }

  drawSuspects(): Enemy[][] {
    return this.belief.trails.flatMap((trail) => {
      const place = !trail.contact && this.random() < trail.chance && this.follow(trail);
      return place ? [[{ type: this.drawType(trail.kind), ...place }]] : [];
    });
  }

  drawUnseen(kind: UnitClass, strength: number, others: readonly Enemy[]): Enemy[][] {
    const { unseen, counts } = this.belief;
    const { spread, carried } = unseen[kind];
    const present = totalOf(spread) + carried;
    const platoons: Enemy[][] = [];
    let left = Math.floor(
      (strength * counts[kind] * present) / (chanceUnseen(unseen[kind]) || 1) + this.random(),
    );
    for (; left > 0; left -= PLATOON[kind]) {
      const [type, size] = [this.drawType(kind), Math.min(left, PLATOON[kind])];
      const riders =
        this.random() * present < carried ? this.seat(type, size, [...others, ...platoons.flat()]) : [];
      platoons.push(riders.length > 0 ? riders : this.stand(type, size, spread));
    }
    return platoons.filter(({ length }) => length > 0);
  }

  private seat(type: UnitType, size: number, others: readonly Enemy[]): Enemy[] {
    return others
      .filter((each) => !each.isGone && !each.contact?.knockedOut && !whyCannotRide(type, each.type))
      .filter((each) => others.every(({ aboard }) => aboard !== each))
      .sort((a, b) => Number(classOf(a.type) === 'tank') - Number(classOf(b.type) === 'tank'))
      .slice(0, size)
      .map((aboard) => ({ type, at: aboard.at, facing: aboard.facing, moving: false, fired: false, aboard }));
  }

  private stand(type: UnitType, size: number, spread: Spread): Enemy[] {
    const { survey, view, opponent } = this.belief;
    const interval = lengthOf(view.battlefield, INTERVAL);
    const moving = view.turn > 0 && !type.crewed && opponent.posture !== 'defends' && this.random() < 0.6;
    const platoon: Enemy[] = [];
    while (platoon.length < size) {
      const leader = platoon[0]?.at;
      const node = this.drawPost(
        leader
          ? spread.map(
              (chance, each) => chance * closeness(distance(leader, survey.network.pointOf(each)) / interval),
            )
          : spread,
      );
      if (node < 0) break;
      const at = survey.network.pointOf(node);
      platoon.push({ type, at, facing: this.faceFrom(at), moving, fired: false });
    }
    return platoon;
  }

  private follow({
    spread,
    contact,
    leaves,
    fired,
  }: Trail): Pick<Enemy, 'at' | 'facing' | 'moving' | 'fired'> {
    const { view, survey } = this.belief;
    const node = this.drawPost(spread);
    const hasFired = fired === view.turn;
    if (contact && (node < 0 || node === survey.network.nearest(contact.at)))
      return { at: contact.at, facing: contact.facing, moving: false, fired: hasFired };
    const at = survey.network.pointOf(node < 0 ? draw(spread, this.random) : node);
    return { at, facing: this.faceFrom(at), moving: !hasFired && this.random() < leaves, fired: hasFired };
  }

  private drawPost(spread: Spread): number {
    const free = spread.slice();
    for (const node of this.taken) free[node] = 0;
    const node = draw(free, this.random);
    if (node >= 0) this.taken.add(node);
    return node;
  }

  private drawType(kind: UnitClass): UnitType {
    const candidates = this.belief.roster.candidates[kind];
    return known(
      candidates[
        draw(
          candidates.map(({ weight }) => weight),
          this.random,
        )
      ],
      'a likely type',
    ).type;
  }

  /** Towards the nearest of one's own, or else away from its edge. */
  private faceFrom(at: Point): number {
    const { view, opponent } = this.belief;
    const nearest = least(view.units.filter(isActive), (unit) => distance(unit.at, at));
    return nearest && view.turn > 0
      ? Math.round(bearing(at, nearest.at)) % 360
      : (EDGES.indexOf(opponent.edge) * 90 + 180) % 360;
  }
}

function closeness(intervals: number): number {
  return peak(intervals * intervals);
}
