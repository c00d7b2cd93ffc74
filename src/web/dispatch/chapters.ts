// A seat's dispatch as plain data, made from its view and nothing else.
import type { View } from '../../model/view.js';
import { noNews } from '../../report/news.js';
import { aims, briefings, terms } from './briefing.js';
import { harmItems, moraleItems } from './fates.js';
import { fireItems, supportItems } from './fire.js';
import { headlines, realTableItems } from './headlines.js';
import { type Chapter, ScreenNames } from './items.js';
import { movementItems } from './movement.js';
import { sightingItems } from './sighting.js';

export interface Dispatched {
  readonly chapters: readonly Chapter[];
  /** The briefing, once it is no longer news. */
  readonly background: readonly Chapter[];
}

export function dispatchOf(view: View): Dispatched {
  const names = new ScreenNames(view);
  const filled = (chapters: readonly Chapter[]): Chapter[] =>
    chapters.filter(({ items }) => items.length > 0);
  const news = headlines(names);
  const orders = [...briefings(names), aims(names)];
  const rest = [
    { heading: 'Support', items: supportItems(names) },
    { heading: 'At the table', items: realTableItems(names) },
  ];
  if (view.turn === 0)
    return {
      chapters: filled([{ heading: 'Notices', items: news }, ...orders, ...rest, terms(names)]),
      background: [],
    };
  return {
    chapters: filled([
      { heading: `Turn ${view.turn} in brief`, items: news.length > 0 ? news : [noNews(names)] },
      { heading: 'Sighting', items: sightingItems(names) },
      { heading: 'Fire', items: fireItems(names) },
      { heading: view.role === 'side' ? 'Your units under fire' : 'Effects', items: harmItems(names) },
      { heading: 'Movement', items: movementItems(names) },
      { heading: 'Morale', items: moraleItems(names) },
      ...rest,
    ]),
    background: filled([...orders, terms(names)]),
  };
}
