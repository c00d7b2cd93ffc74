import type { ReactNode } from 'react';
import { preset, PRESET_NAMES } from '../../formats/rule-set/presets.js';
import { type OwnRuleSet, useRuleSets } from '../shelf/rule-sets.js';
import { Field, Options } from '../ui/controls.js';

interface RulesSelectProps {
  /** A preset's name, the id of one of the user's own, or failing those what to call the rules in use. */
  readonly value: string;
  readonly hint?: ReactNode;
  readonly onChange: (choice: string | OwnRuleSet) => void;
}

export function RulesSelect({ value, hint, onChange }: RulesSelectProps): ReactNode {
  const own = useRuleSets() ?? [];
  const options = [...PRESET_NAMES.map((id) => ({ id, name: preset(id).name })), ...own];
  return (
    <Field label="Rules" hint={hint}>
      <select
        value={value}
        onChange={({ target }) => onChange(own.find(({ id }) => id === target.value) ?? target.value)}
      >
        {!options.some(({ id }) => id === value) && <option value={value}>{value}</option>}
        <Options of={options.map(({ id, name }) => [id, name])} />
      </select>
    </Field>
  );
}
