// Playing or printing a scenario under one of the user's own rule sets.
import { type ReactNode, useMemo, useState } from 'react';
import type { SourceFile } from '../../model/input/document.js';
import { readScenario } from '../../model/scenario/read.js';
import { useLoaded } from '../browser/loaded.js';
import { withRuleSet } from '../shelf/rule-sets.js';
import { Field } from '../ui/controls.js';
import { loadRuleSets } from './chosen.js';

export interface RuleSetChoice {
  /** The scenario, with the chosen rule set written into it. */
  readonly file: SourceFile;
  /** Blank for the scenario's own rules. */
  readonly id: string;
  readonly choose: (id: string) => void;
  /** Those under which the scenario has no faults. */
  readonly fitting: readonly { readonly id: string; readonly name: string }[];
}

/** `scenario` must not change between renders. */
export function useRuleSetChoice(scenario: SourceFile): RuleSetChoice {
  const all = useLoaded(loadRuleSets);
  const [id, choose] = useState('');
  const fitting = useMemo(
    () =>
      (all ?? []).flatMap((own) => {
        const text = withRuleSet(scenario, own);
        const file = text.ok && { name: scenario.name, content: text.value };
        return file && readScenario(file).ok ? { id: own.id, name: own.name, file } : [];
      }),
    [all, scenario],
  );
  return { file: fitting.find((each) => each.id === id)?.file ?? scenario, id, choose, fitting };
}

/** Nothing, unless one fits. */
export function RuleSetSelect({ choice }: { readonly choice: RuleSetChoice }): ReactNode {
  if (choice.fitting.length === 0) return null;
  return (
    <Field label="Rule set">
      <select value={choice.id} onChange={({ target }) => choice.choose(target.value)}>
        <option value="">The scenario's own</option>
        {choice.fitting.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}
