// Changes in the weather and the light, illumination, and what cold and heat do.
import { CLEAR_DAY, type Light, POOL_NAMES, type Weather } from '../../model/conditions.js';
import { type EventOf, eventsOf } from '../../model/events.js';
import { samePlace } from '../../geometry/point.js';
import { describeConditions, writeDie, writeTurns } from '../conditions.js';
import { lengthIn, spellOut } from '../sums.js';
import type { Context } from './context.js';
import type { Fact } from './fact.js';
import { say } from './phrase.js';

const ONSETS: Readonly<Record<Weather | Light, string>> = {
  clear: 'The weather cleared',
  fog: 'Fog came down',
  mist: 'The weather turned to mist',
  rain: 'The weather turned to rain',
  'heavy-rain': 'Heavy rain set in',
  snow: 'The weather turned to snow',
  'heavy-snow': 'Heavy snow set in',
  hot: 'The weather turned hot',
  heatwave: 'A heatwave set in',
  day: 'Full daylight came',
  dusk: 'Twilight came',
  moonlight: 'The moon gave the only light',
  night: 'It grew pitch dark',
};

export function tellConditions({ weather, light }: EventOf<'conditions'>, { view }: Context): Fact[] {
  const tell = (state: Weather | Light, effects: readonly string[]): Fact => ({
    did: ONSETS[state],
    note: effects.length > 0 ? say`${effects.join('. ')}` : undefined,
    sign: 'alert',
    tone: 'alert',
    news: true,
  });
  return [
    ...(weather ? [tell(weather, describeConditions(view, { ...CLEAR_DAY, weather }))] : []),
    ...(light ? [tell(light, describeConditions(view, { ...CLEAR_DAY, light }))] : []),
  ];
}

export function tellTimetableRoll({ is, die, needs }: EventOf<'timetable-roll'>): Fact {
  return {
    did: `The die for a change to ${spellOut(is)} showed ${die}, and needed ${needs}`,
    sign: 'dice',
  };
}

/** A side's own flare is told by whoever fired it. */
export function tellLit({ pool }: EventOf<'lit'>, context: Context): Fact | [] {
  const { from, at, radius, until } = pool;
  const isOwn = eventsOf(context.view.events, 'flare-fired').some((flare) => samePlace(flare.at, at));
  if (from === 'flare' && isOwn) return [];
  return {
    did: say`${from === 'flare' ? 'An enemy' : 'A'} ${POOL_NAMES[from]} lit the ground at ${context.place(at)}`,
    note: say`Within ${lengthIn(context.rules, radius)}, to the end of turn ${String(until)}`,
    sign: 'light',
    tone: from === 'flare' ? 'alert' : undefined,
    news: true,
    minor: from === 'flare' ? undefined : 'light',
  };
}

export function tellFlare({ platoon, at, left }: EventOf<'flare-fired'>, context: Context): Fact {
  return {
    who: context.platoon(platoon),
    did: say`put up a flare over ${context.place(at)}`,
    note: say`${left === 0 ? 'That was its last' : `It has ${left} left`}`,
    sign: 'light',
    news: true,
    minor: 'light',
  };
}

export function tellFireSeen({ at }: EventOf<'fire-seen'>, context: Context): Fact {
  return {
    did: say`A burning vehicle lit the ground at ${context.place(at)}`,
    note: say`Within ${lengthIn(context.rules, context.rules.illumination.fire.radius.value)}`,
    sign: 'light',
    news: true,
    minor: 'light',
  };
}

/** A roll that did nothing is folded away. */
export function tellStallRoll(
  { unit, cause, die, upTo, turns }: EventOf<'stall-roll'>,
  context: Context,
): Fact {
  const [stopped, ran, mends] =
    cause === 'frozen' ? ['froze up', 'did not freeze', 'thaw'] : ['overheated', 'did not overheat', 'cool'];
  const roll = `Rolled ${die}, with the risk on ${writeDie(upTo)}`;
  const who = context.unit(unit);
  if (die <= upTo.value) {
    const note = say`${roll}. It takes ${writeTurns(turns)} to ${mends}`;
    return { who, did: stopped, note, tone: 'bad', news: true };
  }
  const heading = cause === 'frozen' ? 'Rolls for freezing' : 'Rolls for overheating';
  return { who, did: ran, note: say`${roll}`, under: { kind: 'item', text: say`${heading}`, sign: 'dice' } };
}

export function tellRestart({ unit, cause }: EventOf<'restarted'>, context: Context): Fact {
  return {
    who: context.unit(unit),
    did: cause === 'frozen' ? 'thawed out' : 'cooled down',
    // Thawing comes in the turn of freezing, which is news enough.
    news: cause !== 'frozen',
  };
}

export function tellStrikeOff({ by, aimed, why }: EventOf<'strike-off'>, context: Context): Fact {
  const did =
    why === 'grounded'
      ? say`was grounded before it could strike ${context.place(aimed)}, and keeps that mission`
      : say`found no target at ${context.place(aimed)}, since its callers could not see the place`;
  return { did: say`${context.of(by)} ${did}`, sign: 'shells', tone: 'bad', news: true };
}
