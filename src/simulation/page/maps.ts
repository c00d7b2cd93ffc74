// Where each side's units were first sighted and where they were lost, over the map's own terrain.
import { INK } from '../../drawing/inks.js';
import { drawPlaceNames } from '../../drawing/labels/place-names.js';
import { boxAround, lineworkOf, Space } from '../../drawing/labels/space.js';
import { fitText, HALO, SANS, textWidth } from '../../drawing/lettering.js';
import { onPaper, type Sheet, sheetOf } from '../../drawing/sheet.js';
import {
  circle,
  closedPath,
  type Content,
  element,
  group,
  type Markup,
  stroke,
  text,
} from '../../drawing/svg.js';
import { drawTerrain } from '../../drawing/terrain/layer.js';
import { drawWorks, worksOf } from '../../drawing/works.js';
import { creditOf } from '../../model/ground-source.js';
import type { Scenario } from '../../model/scenario.js';
import { count, figure } from '../../base/words.js';
import { CELLS_ACROSS, type Density } from '../density.js';
import type { SideTally } from '../side-tally.js';
import type { Tally } from '../tally.js';
import { drawSharedDefinitions, tag } from './html.js';
import { SIDE_INKS } from './style.js';

const LETTERING = 15;
/** So that a spot where one unit fell is never drawn as large as a killing ground. */
const FEWEST_IN_A_FULL_SPOT = 8;

/** The ground is written once and used by both maps. `id` tells it from that of the page's other scenarios. */
export function drawMaps({ scenario, sides }: Tally, games: number, id: string): Content {
  const { battlefield } = scenario;
  const sheet = sheetOf(battlefield);
  const terrain = drawTerrain(battlefield);
  const space = new Space(sheet);
  const objectives = drawObjectives(scenario, sheet, space);
  const { markup: names } = drawPlaceNames(battlefield, terrain, {
    space,
    linework: lineworkOf(sheet, terrain.edges),
  });
  const laid = scenario.sides.flatMap(({ works = [] }) => works);
  const works = drawWorks(worksOf({ sides: scenario.sides, battlefield, works: laid }, sheet));
  const size = { width: sheet.width, height: sheet.height };
  const { table, rules } = battlefield;
  const credit = creditOf(battlefield);

  const map = (heading: string, densityOf: (side: SideTally) => Density): Content => {
    const spots = sides
      .flatMap((side, index) =>
        densityOf(side)
          .clusters()
          .map((cluster) => ({ ...cluster, ink: SIDE_INKS[index] })),
      )
      .sort((a, b) => b.count - a.count);
    const most = spots[0]?.count;
    if (most === undefined) return undefined;
    const fullRadius = (0.62 * Math.max(sheet.width, sheet.height)) / CELLS_ACROSS;
    const drawn = spots.map((spot) => {
      const radius = fullRadius * Math.sqrt(spot.count / Math.max(most, FEWEST_IN_A_FULL_SPOT));
      return circle(onPaper(sheet, spot.at), Math.max(2, radius), { fill: spot.ink });
    });
    return tag(
      'figure',
      {},
      tag('figcaption', {}, tag('h3', {}, heading), sides.map(keyOf)),
      element(
        'svg',
        {
          viewBox: `0 0 ${figure(size.width)} ${figure(size.height)}`,
          role: 'img',
          'aria-label': heading,
          'font-family': SANS,
          'stroke-linecap': 'round',
          'stroke-linejoin': 'round',
        },
        element('use', { href: `#${id}-ground` }),
        element('rect', { ...size, fill: INK.margin, opacity: 0.25 }),
        group({ 'fill-opacity': 0.72, stroke: INK.margin, 'stroke-width': 1.2 }, drawn),
        element('use', { href: `#${id}-names` }),
      ),
      tag(
        'p',
        {},
        `The largest spot is ${count(most, 'unit')} in ${count(games, 'game')}. `,
        'Rings are objectives, and dashed lines deployment zones. ',
        laid.length > 0 ? 'Mines and works are those that the scenario lays, hidden or not. ' : '',
        `The table is ${figure(table.width)} × ${figure(table.depth)} ${rules.unit}, with north at the top.`,
      ),
      credit && tag('p', {}, credit),
    );
  };

  return [
    drawSharedDefinitions(
      group({ id: `${id}-ground` }, terrain.markup, works),
      group({ id: `${id}-names` }, drawZones(scenario, sheet), names, objectives),
    ),
    map('Where units were first sighted', ({ sighted }) => sighted),
    map('Where units were lost', ({ destroyed }) => destroyed),
  ];
}

function keyOf({ side }: SideTally, index: number): Markup {
  const spot = element('svg', { width: 14, height: 14 }, circle([7, 7], 7, { fill: SIDE_INKS[index] }));
  return tag('span', {}, spot, `${side.name} units`);
}

function drawZones({ sides }: Scenario, sheet: Sheet): Content {
  return sides.map(({ zone }, index) =>
    stroke(closedPath((zone ?? []).map((point) => onPaper(sheet, point))), SIDE_INKS[index] ?? INK.black, 2, {
      'stroke-dasharray': '10 8',
      opacity: 0.7,
    }),
  );
}

/** One that is named after a place has that place's label already. */
function drawObjectives({ objectives, battlefield }: Scenario, sheet: Sheet, space: Space): Content {
  return objectives.map(({ name, at, radius }) => {
    const [x, y] = onPaper(sheet, at);
    const ring = circle([x, y], radius * sheet.scale, { fill: 'none', stroke: INK.black, 'stroke-width': 2 });
    if (battlefield.terrain.some((feature) => feature.name === name)) return ring;
    const words = fitText(name.toUpperCase(), LETTERING, 320);
    const width = textWidth(words, LETTERING);
    const label = space.within([x, y - radius * sheet.scale - LETTERING * 0.8], width, LETTERING);
    space.take(boxAround(label, width, LETTERING));
    return [
      ring,
      text(
        label,
        {
          ...HALO,
          dy: '0.35em',
          fill: INK.black,
          'font-size': LETTERING,
          'font-weight': 'bold',
          'text-anchor': 'middle',
        },
        words,
      ),
    ];
  });
}
