import type { ReactNode } from 'react';
import { preset, PRESET_NAMES } from '../../formats/rule-set/presets.js';
import { queryRules } from '../../model/rule-set/checks.js';
import { Field, Options } from '../ui/controls.js';
import { Problems } from '../ui/notices.js';
import type { ChosenRuleSet } from './chosen.js';

export function RuleSetPicker({ chosen }: { readonly chosen: ChosenRuleSet }): ReactNode {
  const { id, all, choose, problems, book } = chosen;
  return (
    <div className="stack grow">
      <Field label="Rule set">
        <select value={id} onChange={({ target }) => choose(target.value)}>
          <Options of={PRESET_NAMES.map((name) => [name, preset(name).name])} />
          {all.length > 0 && (
            <optgroup label="Your own">
              <Options of={all.map((own) => [own.id, own.name])} />
            </optgroup>
          )}
        </select>
      </Field>
      <Problems problems={problems} placed />
      <Problems areQueries problems={queryRules(book.rules)} />
    </div>
  );
}
