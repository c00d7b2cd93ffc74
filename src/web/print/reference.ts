// The quick-reference sheet. Every figure on it is read from the rule set in use.
import { unitName } from '../../model/lengths.js';
import { combatCharts } from './charts/combat.js';
import { movementCharts } from './charts/movement.js';
import { sightingCharts } from './charts/sighting.js';
import type { Printout, Setting } from './printout.js';

/** Where the players resolve fire from their own book, ours is left out. */
export function referencePrintouts({
  battlefield: { rules },
  combat,
}: Pick<Setting, 'battlefield' | 'combat'>): Printout[] {
  const subtitle = `${rules.name} · Lengths in ${unitName(rules.unit)}`;
  const first: Printout = {
    kind: 'charts',
    title: 'Quick reference: sighting and movement',
    subtitle,
    blocks: [...sightingCharts(rules), ...movementCharts(rules)],
  };
  const second: Printout = {
    kind: 'dense-charts',
    title: 'Quick reference: combat',
    subtitle,
    blocks: combatCharts(rules),
  };
  return combat ? [first, second] : [first];
}
