import type { ReactNode } from 'react';
import { groupBy } from '../../model/collections.js';
import { type Force, unitsOf } from '../../model/force.js';
import type { Scenario } from '../../model/scenario/scenario.js';
import { typeOf, type UnitTypes } from '../../model/unit-type.js';
import { count, listOf } from '../../model/words.js';

interface BriefingProps {
  readonly scenario: Scenario;
  readonly side: string;
  /** Until a side has been picked it stays shut, or it would spoil the game for whoever wants the other. */
  readonly isOpen: boolean;
}

export function Briefing({ scenario: { sides, types }, side, isOpen }: BriefingProps): ReactNode {
  const own = sides.find(({ id }) => id === side);
  if (!own) return null;
  const { name, briefing, force, support, variants } = own;
  return (
    <details key={side} className="briefing" open={isOpen}>
      <summary>{name} briefing and forces</summary>
      <div className="stack">
        {briefing && <p>{briefing}</p>}
        <dl>
          {force.platoons.map(({ id, name: platoon, arrives }) => (
            <div key={id}>
              <dt>{platoon}</dt>
              <dd>
                {strengthOf(force, id, types)}
                {arrives > 1 && `, from turn ${arrives}`}
              </dd>
            </div>
          ))}
          {support.map(({ id, name: battery, missions }) => (
            <div key={id}>
              <dt>{battery}</dt>
              <dd>{count(missions, 'mission')}</dd>
            </div>
          ))}
          {variants.length > 0 && (
            <div>
              <dt>Picked by the dice</dt>
              <dd>
                {listOf(
                  variants.map(({ platoons }) => listOf(platoons.map((each) => each.name)) || 'nothing more'),
                  'or',
                )}
              </dd>
            </div>
          )}
        </dl>
      </div>
    </details>
  );
}

function strengthOf(force: Force, platoon: string, types: UnitTypes): string {
  const byType = groupBy(unitsOf(force, platoon), (unit) => typeOf(types, unit).name);
  return [...byType].map(([type, units]) => `${units.length} × ${type}`).join(', ');
}
