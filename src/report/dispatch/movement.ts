// Orders, initiative and moves. The account folds a platoon's moves under its order.
import { direction } from '../../geometry/compass.js';
import { plus } from '../../geometry/point.js';
import { pathLength } from '../../geometry/path.js';
import { capitalise, listOf } from '../../base/words.js';
import type { EventOf, Halt } from '../../model/events.js';
import type { Figure } from '../../model/figure.js';
import type { InitiativeSum } from '../../model/sums.js';
import { STRUCTURES } from '../../model/works.js';
import { BAND_NAMES, haltText } from '../movement.js';
import { facingText } from '../names.js';
import { itemiseInitiative, itemiseMove, itemiseRoll, lengthIn, spellOut, type SumLine } from '../sums.js';
import { WORK_NAMES } from '../works.js';
import type { Context } from './context.js';
import type { Fact, Statement } from './fact.js';
import type { Item, Phrase, Sum } from './model.js';
import { join, makeItem, makeSum, say } from './phrase.js';

function describeOrder({ side, platoon, order, fresh }: EventOf<'ordered'>, context: Context): Phrase {
  const standing = context.forces.flatMap(({ platoons }) => platoons).find(({ id }) => id === platoon)?.order;
  const { gait = 'walk', untilContact = false, look = null, fire = 'free' } = standing ?? {};
  const parts = [
    capitalise(order),
    { walk: '', march: 'marching', run: 'running' }[gait],
    untilContact ? 'until contact' : '',
    look === null ? '' : `looking ${facingText(look)}`,
    typeof fire === 'string'
      ? { free: '', hold: 'holding fire' }[fire]
      : 'at' in fire
        ? say`firing at ${context.enemy(side, fire.at)}`
        : `firing within ${lengthIn(context.rules, fire.within)}`,
  ].filter((part) => part !== '');
  return say`${join(parts, ', ')}${fresh ? '' : order === 'cover' ? ' (no new order)' : ' (carrying on)'}`;
}

/** A platoon and its order, as the line that its doings fold under. */
export function headPlatoon(platoon: string, context: Context): Item {
  const [ordered] = context.findEvents('ordered', platoon);
  return makeItem(context.platoon(platoon), { note: ordered && describeOrder(ordered, context) });
}

export function tellMove(event: EventOf<'moved'>, context: Context): Fact {
  const { unit, track, facing, costs, factors, listed, segment, halt, obstacle, drivenBack } = event;
  const hasMoved = pathLength(track) > 0;
  const isTurning = !hasMoved && halt === 'spent' && costs.some(({ code }) => code === 'turn');
  const title = context.rules.movement.bands.value ? BAND_NAMES[segment] : 'Its move';
  return {
    who: context.unit(unit),
    did: hasMoved ? (drivenBack ? 'fell back' : 'moved') : 'stayed',
    where: say`${hasMoved ? 'to' : 'at'} ${context.place(track.at(-1) ?? [0, 0])}`,
    note: say`Facing ${facingText(facing)}${isTurning ? ', and still turning' : haltText(halt, obstacle)}`,
    details: [
      ...(factors > 0 ? [makeSum(title, itemiseMove(context.rules, costs, factors, listed))] : []),
      ...workHalt(event, context),
    ],
    tone: halt === 'wreck' ? 'alert' : undefined,
    under: headPlatoon(context.platoonOf(unit), context),
    news: sumUpMove(event, context),
  };
}

function workHalt({ halt }: EventOf<'moved'>, { rules }: Context): Sum[] {
  const { base, enemyGap, pushShare } = rules.movement;
  const measure = (label: string, { value, origin }: Figure): SumLine => ({
    label,
    value: lengthIn(rules, value),
    origin,
  });
  const pushing: SumLine = {
    label: 'pushing it off takes a turn, and a tracked vehicle of at least',
    value: `${Math.round(100 * pushShare.value)}% of its weight`,
    origin: pushShare.origin,
  };
  const blocking = measure('a wreck cancels the road within', base.vehicle);
  const reasons: Partial<Record<Halt, SumLine[]>> = {
    enemy: [measure('enemies come no nearer than', enemyGap)],
    wreck: [blocking, pushing],
    pushing: [blocking, pushing],
    mine: [{ label: 'a mine goes off', value: 'halfway along the stretch in the field', origin: 'house' }],
    'platoon-mined': [
      { label: 'a platoon that sets off a mine', value: 'halts where it is', origin: 'house' },
    ],
    wire: [{ label: 'wire halts', value: 'all but tracks, and engineers who breach', origin: 'house' }],
    roadblock: [measure('a roadblock halts all but men on foot within', rules.works.roadblock.radius)],
    crowded: [
      measure('bases may not overlap, and the radius of a vehicle’s or gun’s is', base.vehicle),
      measure('that of troops is', base.troops),
    ],
    hit: [
      {
        label: 'wrecked, immobilised or pinned on the move',
        value: 'stops where it was hit',
        origin: 'house',
      },
    ],
  };
  const lines = reasons[halt];
  return lines ? [makeSum('Why it stopped', lines)] : [];
}

/** The halts that are news, the greatest first. */
const CHECKS: readonly Halt[] = [
  'pushing',
  'wreck',
  'enemy',
  'platoon-mined',
  'minefield',
  ...STRUCTURES,
  'obstacle',
];

/** The lead follows platoons: by a member that was checked, or else by the first that moved. */
function sumUpMove(event: EventOf<'moved'>, context: Context): Statement | false {
  const at = (preposition: string, { track }: EventOf<'moved'>): Phrase =>
    say`${preposition} ${context.place(track.at(-1) ?? [0, 0])}`;
  if (event.drivenBack) {
    const who = context.unit(event.unit);
    if (pathLength(event.track) === 0) return { who, did: 'could not fall back', where: at('from', event) };
    return event.halt === 'hit'
      ? { who, did: 'began to fall back' }
      : { who, did: 'fell back', where: at('to', event) };
  }
  const platoon = context.platoonOf(event.unit);
  const moves = context.findMembers(platoon).flatMap(({ id }) => context.findEvents('moved', id));
  const going = moves.filter((each) => !each.drivenBack && pathLength(each.track) > 0);
  const move =
    CHECKS.flatMap((check) => moves.filter(({ halt }) => halt === check))[0] ??
    going.find(({ halt }) => halt !== 'hit') ??
    going[0];
  if (!move) return false;
  const [who, where] = [context.platoon(platoon), at('at', move)];
  switch (move.halt) {
    case 'enemy':
      return { who, did: 'met the enemy and halted', where };
    case 'obstacle':
      return { who, isPassive: true, did: `held up by the ${spellOut(move.obstacle ?? 'obstacle')}`, where };
    case 'wreck':
      return { who, did: `found the ${nameBlockedWay(move, context)} blocked by a wreck`, where };
    case 'platoon-mined':
      return { who, did: 'halted', where };
    case 'minefield':
      return { who, did: 'stopped short of a minefield', where };
    case 'wire':
    case 'roadblock':
    case 'bunker':
      return { who, isPassive: true, did: `held up by ${WORK_NAMES[move.halt]}`, where };
    case 'pushing':
      return { who, did: 'pushed a wreck out of the way', where };
    default:
      return {
        who,
        did: move.halt === 'hit' ? 'got as far' : 'moved',
        where: at(move.halt === 'hit' ? 'as' : 'to', move),
        minor: 'own-move',
      };
  }
}

/** It stops with its base against the wreck's, so the wreck is two radii ahead. */
function nameBlockedWay({ track, facing }: EventOf<'moved'>, context: Context): string {
  const ahead = plus(
    track.at(-1) ?? [0, 0],
    direction(facing),
    2 * context.rules.movement.base.vehicle.value,
  );
  return context.isOnBridge(ahead) ? 'bridge' : 'way';
}

export function tellBogRoll(
  { unit, die, needs, wasBogged, bogged }: EventOf<'bog-roll'>,
  context: Context,
): Fact {
  const [stuck, free] = wasBogged ? ['stayed bogged', 'got free'] : ['bogged', 'kept going'];
  const did = bogged ? stuck : free;
  return {
    who: context.unit(unit),
    did,
    details: [makeSum('Soft going', itemiseRoll(wasBogged ? 'free on' : 'bogs on', needs, die, did))],
    under: headPlatoon(context.platoonOf(unit), context),
    news: bogged || wasBogged,
  };
}

export function tellDrill({ unit, drill, vehicle }: EventOf<'drill'>, context: Context): Fact {
  const platoon = context.platoonOf(unit);
  const did = drill === 'limbered' ? 'limbered up' : drill;
  const isWhole = context
    .findMembers(platoon)
    .every(({ id }) => context.findEvents('drill', id).some((each) => each.drill === drill));
  return {
    who: context.unit(unit),
    did:
      vehicle === null ? did : say`${did} ${drill === 'dismounted' ? 'from ' : ''}${context.unit(vehicle)}`,
    tone: drill === 'arrived' ? 'alert' : undefined,
    under: headPlatoon(platoon, context),
    news: {
      who: isWhole ? context.platoon(platoon) : context.unit(unit),
      did: drill === 'arrived' ? 'arrived, ready for orders' : did,
    },
  };
}

function workInitiative(sum: InitiativeSum): Sum {
  return makeSum('The higher total moves second', itemiseInitiative(sum));
}

export function tellInitiative(event: EventOf<'won-initiative'>, context: Context): Fact {
  const { side, platoon, sum, against, steered } = event;
  const losers = join(against.map((contact) => context.enemy(side, contact)));
  return {
    who: context.platoon(platoon),
    did: `won the initiative${steered ? ', and steered' : ''}`,
    note: say`Against ${losers}`,
    details: [workInitiative(sum)],
    news: steered,
  };
}

export function tellContest({ platoon, sum, against }: EventOf<'contest'>, context: Context): Fact {
  return {
    who: context.platoon(platoon),
    did: `had initiative ${sum.total}`,
    note: say`Against ${join(against.map((id) => context.platoon(id)))}`,
    details: [workInitiative(sum)],
    under: makeItem('Initiative', { sign: 'dice' }),
  };
}

export function tellStep({ segment, units }: EventOf<'step'>, context: Context): Fact {
  const band = context.rules.movement.bands.value ? `${BAND_NAMES[segment]}: ` : '';
  return {
    did: `${band}${listOf(units.map((unit) => context.of(unit)))}`,
    sign: 'order',
    under: makeItem('Order of movement', { sign: 'order' }),
  };
}
