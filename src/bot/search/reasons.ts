// Why a platoon does what it does, in a line. Nothing that is only imagined is named.
import { distinct } from '../../base/collections.js';
import { least } from '../../geometry/numbers.js';
import { distance, type Point } from '../../geometry/point.js';
import type { Order } from '../../model/order.js';
import type { Goal } from '../goals.js';
import { nameOf } from '../manoeuvre.js';
import { lengthOf, type Outlook, type Threat } from '../outlook.js';
import type { Barrage } from '../sketch/board.js';
import { gunneryOf, HULL_DOWN, SIDE } from '../sketch/odds.js';
import type { Piece } from '../sketch/piece.js';
import { heightOf, NO_LINE, type Site } from '../sketch/sites.js';
import { hasBusiness, isCommanded, lastMoment } from './schemes.js';
import type { Search } from './search.js';

/** To be called when one turn has been played. */
export function explainOrder(search: Search, platoon: string, order: Order): string {
  const members = search.pieces.filter(({ unit }) => unit.platoon === platoon && unit.presence === 'table');
  const going = members.filter(({ unit }) => order.paths?.[unit.id]);
  const staying = members.filter((piece) => !going.includes(piece) && !piece.isAboard);
  const [first] = members;
  if (!first) return 'carries on';
  if (order.order === 'dismount') {
    const place = goalAt(search, first.site);
    return place
      ? `dismounts at ${place.name}`
      : `dismounts to ${first.isFixed ? 'set up' : 'go forward on foot'}`;
  }
  if (order.order === 'deploy') return 'unlimbers, facing the way that the enemy is expected';
  const errands = distinct(going.map((piece) => whyMove(search, piece)));
  const [waiter] = staying;
  if (errands.length === 0) return waiter ? whyStay(search, waiter, order) : 'rides on';
  const other = going.find((piece) => whyMove(search, piece) === errands[1]);
  if (other) return `${errands[0] ?? ''}, while ${other.unit.name} ${errands[1] ?? ''}`;
  return waiter
    ? `${errands[0] ?? ''}, while ${waiter.unit.name} ${whyStay(search, waiter, order)}`
    : (errands[0] ?? '');
}

function goalAt({ studio }: Search, { post }: Site): Goal | undefined {
  return studio.frame.objectives.find(({ at, radius }) => distance(at, post.at) <= radius);
}

/** The nearest contact that it could harm from a site, and whether it would be hull down to it. */
function findShot(
  { studio }: Search,
  piece: Piece,
  from: Site,
): { threat: Threat; hullDown: boolean } | undefined {
  const { sites } = studio.frame;
  const lines = studio.outlook.threats.flatMap((threat) => {
    const { type } = threat.fighter;
    const line = sites.line(from, piece.height, sites.at(threat.post.at), heightOf(type));
    const gunnery = gunneryOf(studio.outlook.view.battlefield)(piece.makings.fighter)(type);
    const harm = gunnery.harm(gunnery.entryFor(distance(from.post.at, threat.post.at), SIDE, 0, false));
    const isShot = line !== NO_LINE && threat.contact.status === 'sighted' && harm > 0.05;
    return isShot ? { threat, hullDown: ((line >> 2) & HULL_DOWN) > 0 } : [];
  });
  return least(lines, ({ threat }) => distance(threat.post.at, from.post.at));
}

function whyStay(search: Search, piece: Piece, order: Order): string {
  const { goal, arrives = 0 } = piece.task;
  const { view } = search.studio.outlook;
  const here = goalAt(search, piece.makings.home);
  if (search.pieces.some(({ carrier, isAboard }) => carrier === piece && !isAboard))
    return 'halts for its passengers';
  if (piece.isMoving && !piece.isHalted && view.works.length > 0) return 'waits for a lane through the mines';
  if (!hasBusiness(search, piece)) return 'keeps out of the way';
  if (typeof order.fire === 'object')
    return `lies in ambush${here ? ` at ${here.name}` : ''}, holding fire until the enemy is close`;
  const shot = findShot(search, piece, piece.makings.home);
  if (shot) return `stands still to fire at ${nameOf(shot.threat)}`;
  if (piece.unit.pinned) return 'is pinned';
  if (!goal || goal === here)
    return here ? `holds ${here.name}` : 'covers the way that the enemy is expected';
  if ([...view.missions, ...search.scheme.calls].some(({ smoke }) => smoke))
    return `waits for the smoke before it goes for ${goal.name}`;
  const partner = findPartner(search, piece);
  if (arrives > 0 && arrives >= lastMoment(search)) return `waits, to go for ${goal.name} as the game ends`;
  return partner
    ? `waits, so as to reach ${goal.name} with ${partner}`
    : `bides its time before it goes for ${goal.name}`;
}

function findPartner(search: Search, { unit, task }: Piece): string | undefined {
  const partner = search.pieces.find(
    (other) =>
      other.unit.platoon !== unit.platoon &&
      isCommanded(search, other) &&
      other.task.goal === task.goal &&
      (task.arrives ?? 0) > 0 &&
      other.task.arrives === task.arrives,
  );
  return search.studio.outlook.view.platoons.find(({ id }) => id === partner?.unit.platoon)?.name;
}

function whyMove(search: Search, piece: Piece): string {
  const { task, way, type, makings } = piece;
  const end = way.sites.at(-1) ?? makings.home;
  const isCarrying = search.pieces.some(({ carrier }) => carrier === piece);
  const place = piece.stage > 0 ? task.goal : goalAt(search, end);
  const shot = way.turns <= 2.5 ? findShot(search, piece, end) : undefined;
  const shelter = shot?.hullDown
    ? 'a hull-down position'
    : end.post.woods
      ? 'the woods'
      : end.post.buildings
        ? 'the houses'
        : 'a position';
  if (place?.isExit) return `makes for ${place.name}`;
  if (place && piece.isHalted && !piece.isOnFoot) return `closes on ${place.name} a little at a time`;
  if (place && (way.turns <= 1 || place === goalAt(search, makings.home)))
    return `takes up ${shelter} at ${place.name}`;
  if (place) {
    const verb = isCarrying
      ? 'carries its passengers'
      : type.role === 'armoured-car'
        ? 'scouts'
        : task.dashes
          ? 'races'
          : 'advances';
    const partner = findPartner(search, piece);
    return `${verb} towards ${place.name}${partner ? `, to arrive with ${partner}` : ''}`;
  }
  if (piece.strength === 0 && !isCarrying) return 'gets out of the way';
  if (shot) return `moves to ${shelter} for a shot at ${nameOf(shot.threat)}`;
  if (piece.unit.fired) return `moves on to ${shelter}, having given itself away`;
  return `moves to ${shelter} ${task.goal ? `from which to go for ${task.goal.name}` : 'to cover the way that the enemy is expected'}`;
}

export function explainCall(outlook: Outlook, { by, at, smoke }: Barrage): string {
  const mark = nameMark(outlook, at);
  const { support, platoons } = outlook.view;
  const name = [...support, ...platoons].find(({ id }) => id === by)?.name ?? by;
  return smoke ? `has ${name} lay smoke on ${mark}` : `calls ${name} on ${mark}`;
}

function nameMark(outlook: Outlook, at: Point): string {
  const near = lengthOf(outlook, 100);
  const threat = least(outlook.threats, ({ post }) => distance(post.at, at));
  if (threat && distance(threat.post.at, at) <= near)
    return threat.contact.status === 'lost' ? `the last known place of ${nameOf(threat)}` : nameOf(threat);
  const objective = outlook.view.objectives.find((each) => distance(each.at, at) <= each.radius + near);
  return objective ? `${objective.name}, where the enemy is expected` : 'a place where the enemy is expected';
}
