// A turn of battle in a few lines, ahead of the sums that explain it.
import { windName } from '../geometry/compass.js';
import { distinct } from '../model/collections.js';
import { type EventFacts, eventsOf } from '../model/events.js';
import { isFleeing } from '../model/force.js';
import type { SideKnowledge } from '../model/view.js';
import { listOf } from '../model/words.js';
import type { Names } from './names.js';

export function newsEntries(names: Names): string[] {
  return names.view.combat ? headlines(names) : [];
}

export function headlines(names: Names): string[] {
  const { view, forces } = names;
  const news =
    view.role === 'side'
      ? [...fortunes(names, view, 'Your'), ...enemyNews(names, view.side)]
      : forces.flatMap((force) => fortunes(names, force, names.of(force.side)));
  return news.length > 0 ? news : [view.role === 'side' ? 'No losses, and no new contacts.' : 'No losses.'];
}

function line(label: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${label}: ${listOf(distinct(items))}.`] : [];
}

/** Each unit is named once, for the worst that befell it. */
function fortunes(names: Names, { units }: SideKnowledge, whose: string): string[] {
  const { events } = names.view;
  const hurt = eventsOf(events, 'harmed')
    .filter(
      ({ damage, casualties, pinned, knockedOut }) =>
        casualties > 0 || pinned || knockedOut || (damage !== null && damage.result.value !== 'none'),
    )
    .map(({ unit }) => unit);
  const shaken = [...eventsOf(events, 'morale'), ...eventsOf(events, 'morale-sum')]
    .filter(({ result }) => result !== 'carries-on')
    .map(({ unit }) => unit);
  const touched = units.filter(({ id }) => hurt.includes(id) || shaken.includes(id));
  const lost = touched.filter(({ knockedOut }) => knockedOut);
  const retreating = touched.filter(
    (unit) => !unit.knockedOut && (isFleeing(unit) || Boolean(unit.drivenBackTo)),
  );
  const others = touched.filter(
    (unit) => hurt.includes(unit.id) && !lost.includes(unit) && !retreating.includes(unit),
  );
  const named = (some: typeof units): string[] =>
    some.map(({ id, type }) => `${names.of(id)} (${names.type(type)})`);
  return [
    ...line(`${whose} losses`, named(lost)),
    ...line(`${whose} units in retreat`, named(retreating)),
    ...line(`${whose} units hurt or pinned`, named(others)),
  ];
}

function enemyNews(names: Names, side: string): string[] {
  const { events } = names.view;
  const contacts = names.forces.flatMap((force) => force.contacts);
  const withNews = (...wanted: readonly EventFacts['contact']['news'][]): string[] =>
    eventsOf(events, 'contact')
      .filter(({ news }) => wanted.includes(news))
      .filter(
        ({ contact, news }) =>
          news === 'new' || !contacts.some(({ id, knockedOut }) => id === contact && knockedOut),
      )
      .map(({ contact }) => names.contact(side, contact));
  const kills = eventsOf(events, 'kill-seen').map(({ contact }) => names.contact(side, contact));
  const unseen = eventsOf(events, 'under-fire')
    .filter(({ from }) => from === null)
    .map(({ unit, bearing }) => `on ${names.of(unit)} from the ${windName(bearing)}`);
  return [
    ...line('Enemy losses seen', kills),
    ...line('Newly sighted', withNews('new')),
    ...line('Seen again', withNews('regained', 'glimpsed')),
    ...line('Gone from sight', withNews('lost')),
    ...line('Fire from an unseen enemy', unseen),
  ];
}
