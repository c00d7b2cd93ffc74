// Sighting: a side's contacts with the tests that it passed, and the umpire's rulings.
import { samePlace } from '../../geometry/point.js';
import { listOf } from '../../base/words.js';
import type { EventFacts, EventOf } from '../../model/events.js';
import type { SightingTest } from '../../model/sums.js';
import { facingText } from '../names.js';
import { blockText, itemiseSightingRoll, itemiseSightingTest, labelOf } from '../sums.js';
import type { Context } from './context.js';
import type { Fact, Statement } from './fact.js';
import type { Block } from './model.js';
import { makeItem, makeParagraph, makeSum, say } from './phrase.js';

const CONTACT_NEWS: Readonly<Record<EventFacts['contact']['news'], Statement>> = {
  new: { isPassive: true, did: 'sighted' },
  regained: { isPassive: true, did: 'sighted again' },
  glimpsed: { isPassive: true, did: 'glimpsed' },
  held: { did: 'stayed in sight' },
  lost: { did: 'went out of sight' },
};

const SEEN_MOVING: Statement = { isPassive: true, did: 'seen moving', minor: 'enemy-move' };

/** A target that was picked up on its way has two tests: where that happened, and where it ended. */
function workTests(
  { platoon, gained, met }: EventOf<'sighted' | 'ruling'>,
  final: SightingTest | null,
  context: Context,
): Block[] {
  const work = (opening: string, test: SightingTest): Block =>
    makeSum(`${opening} ${context.of(test.observer)}`, itemiseSightingTest(context.rules, test));
  const only = gained ?? final;
  return [
    ...(gained && final && !final.roll
      ? [work('On its way, from', gained), work('Where it ended, from', final)]
      : only
        ? [work('From', only)]
        : []),
    ...(met ? [makeParagraph(`It met ${context.of(platoon)} at close quarters, which needs no roll.`)] : []),
  ];
}

export function tellContact(
  { side, contact: id, news, tracks }: EventOf<'contact'>,
  context: Context,
): Fact | [] {
  const contact = context.findContact(side, id);
  if (!contact) return [];
  const isKilled = [
    ...context.findEvents('kill-seen', id),
    ...context
      .findEvents('outcome', id)
      .filter(({ isContact, result }) => isContact && result === 'knocked-out'),
  ].some((event) => event.side === side);
  const isWreck = contact.knockedOut && !isKilled;
  const start = tracks[0]?.[0] ?? contact.at;
  const isRoutine = isWreck ? news !== 'new' : news === 'held';
  const statement: Statement = {
    who: context.enemy(side, id),
    ...(isWreck && news === 'new'
      ? { isPassive: true, did: 'found already knocked out' }
      : CONTACT_NEWS[news === 'new' && contact.status === 'lost' ? 'glimpsed' : news]),
    where: say`at ${context.place(contact.at)}`,
    minor: news === 'new' ? undefined : context.view.role === 'umpire' ? 'enemy-move' : 'known-contact',
  };
  const [from, to] = [context.place(start), context.place(contact.at)];
  const isElsewhere = context.areApart(start, contact.at);
  const going = context.view.role === 'side' &&
    isElsewhere && { ...statement, ...SEEN_MOVING, where: say`to ${to}` };
  const fate = isWreck ? '. It is a wreck' : isKilled ? '. It was then knocked out' : '';
  return {
    ...statement,
    note: say`Facing ${facingText(contact.facing)}${samePlace(start, contact.at) ? '' : say`, seen moving from ${from}`}${fate}`,
    tone: news === 'new' && !contact.knockedOut ? 'alert' : undefined,
    details: context
      .findEvents('sighted', id)
      .flatMap((event) => (event.side === side ? workTests(event, event.kept, context) : [])),
    under: isRoutine ? makeItem('Known contacts and wrecks', { sign: 'sight' }) : undefined,
    endsMovement: news === 'lost',
    // One that did not outlive the turn is news as a kill, and not as a threat.
    news: !isKilled && (isRoutine ? going : true),
  };
}

export function tellSightingRoll(
  { platoon, units, row, roll }: EventOf<'sighting-roll'>,
  context: Context,
): Fact {
  const isSplit = context.findEvents('sighting-roll', platoon).length > 1;
  return {
    who: context.platoon(platoon),
    did: `watched${isSplit ? ` with ${listOf(units.map((unit) => context.of(unit)))}` : ''}`,
    details: [makeSum(`As ${labelOf({ code: row })}`, [itemiseSightingRoll(roll)])],
    under: makeItem('Sighting rolls', { sign: 'dice' }),
  };
}

const RULINGS = { sighted: 'saw', lost: 'lost sight of', unseen: 'did not sight' };

/** Each stands alone, since the umpire's view may hold them for only some pairs. */
export function tellRuling(event: EventOf<'ruling'>, context: Context): Fact {
  const { platoon, target, result, final, block } = event;
  return {
    did: say`${context.of(platoon)} ${RULINGS[result]} ${context.unit(target)}`,
    note: block ? say`No line of sight where it ended: ${blockText(context.rules, block)}` : undefined,
    details: workTests(event, final, context),
    under: makeItem(say`Rulings for ${context.platoon(platoon)}`),
  };
}
