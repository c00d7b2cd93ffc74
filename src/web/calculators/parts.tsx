// What the two calculators share.
import type { ReactNode } from 'react';
import { groupBy } from '../../base/collections.js';
import type { UnitTypes } from '../../model/unit-type.js';
import { Install, NewVersion } from '../install/install.js';
import { armyOf, formatName } from '../rule-sets/wording.js';
import { Options } from '../ui/controls.js';

interface CalculatorProps {
  /** Always in view. */
  readonly answer: ReactNode;
  readonly working: ReactNode;
  readonly children: ReactNode;
}

export function Calculator({ answer, working, children }: CalculatorProps): ReactNode {
  return (
    <>
      <div className="calculator-question stack">
        <NewVersion />
        {children}
        <Install />
      </div>
      <div className="calculator-result">
        <section className="calculator-working card stack" aria-label="Working">
          {working}
        </section>
        <section className="calculator-answer" aria-label="Answer">
          {answer}
        </section>
      </div>
    </>
  );
}

export function Readings({ of }: { readonly of: Readonly<Record<string, string>> }): ReactNode {
  return (
    <dl className="calculator-readings">
      {Object.entries(of).map(([name, reading]) => (
        <div key={name}>
          <dt className="caption">{name}</dt>
          <dd>{reading}</dd>
        </div>
      ))}
    </dl>
  );
}

export function TypeOptions({ types }: { readonly types: UnitTypes }): ReactNode {
  return [...groupBy(Object.values(types), armyOf)].map(([army, fielded]) => (
    <optgroup key={army} label={army}>
      <Options of={fielded.map((type) => [type.id, formatName(type)])} />
    </optgroup>
  ));
}

/** A figure at the end of a chip. */
export function Worth({ children }: { readonly children: string }): ReactNode {
  return <span className="calculator-worth">{children}</span>;
}
