// The mine tables, for a side that has mines or has met them.
import { range } from 'es-toolkit';
import type { SideView } from '../../../model/view.js';
import { MOST_DENSITY } from '../../../model/works.js';
import { describeStock, listWorks } from '../../../report/works.js';
import { chanceOfMine } from '../../../rules/works/mines.js';
import { formatName } from '../../rule-sets/wording.js';
import { type Block, say } from '../printout.js';
import { describePlace } from '../measures.js';
import { orMore, withUnit } from './tables.js';

const INCHES = [1, 2, 3, 4, 6, 8, 12];

export function chartWorks({ battlefield, works, allowance, turn }: SideView): Block[] {
  const { rules } = battlefield;
  const stock = (turn === 0 ? (allowance?.stock ?? []) : []).filter(
    ({ id }) => !works.some((work) => work.id === id),
  );
  const notes = [
    ...listWorks(rules, works, (at) => `(${describePlace(battlefield, at)})`),
    ...stock.map((each) => `${formatName(each)}, for you to lay: ${describeStock(rules, each)}.`),
  ];
  const list = { heading: 'Mines and works', notes };
  if (![...works, ...stock].some(({ kind }) => kind === 'minefield' || kind === 'mines' || kind === 'edge'))
    return [list];
  const { inch, chance, destroysUpTo, immobilisesUpTo, towSurvivesOn, blast } = rules.mines;
  const densities = range(1, MOST_DENSITY + 1).filter(
    (density) => density === 1 || chanceOfMine(rules, density - 1, 1) < 100,
  );
  const table: Block = {
    heading: 'The chance in 100 of setting off a mine, by mines to the inch',
    head: ['Inches moved', ...densities.map(String)],
    isNumeric: true,
    rows: INCHES.map((inches) => [
      String(inches),
      ...densities.map((density) => String(chanceOfMine(rules, density, inches))),
    ]),
    notes: [
      say`The chance is ${chance.base}, and ${chance.perDensity} for each mine to the inch, and ${chance.perInch} for each ${withUnit(inch, rules.unit)} moved. Men count only anti-personnel mines. On a D6, an anti-tank mine destroys armour on up to ${destroysUpTo}, and breaks a track on up to ${immobilisesUpTo}. It destroys a soft vehicle, whose gun survives on ${orMore(towSurvivesOn)}. Men are at risk within ${withUnit(blast.antiTank, rules.unit)} of it, and within ${withUnit(blast.antiPersonnel, rules.unit)} of an anti-personnel mine.`,
    ],
  };
  return [list, table];
}
