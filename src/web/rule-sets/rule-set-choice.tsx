// Playing or printing a scenario under one of the user's own rule sets.
import { type ReactNode, useMemo, useState } from 'react';
import { valueAt } from '../../base/collections.js';
import { accept, problemsOf, refuse, type Result } from '../../base/result.js';
import { capitalise } from '../../base/words.js';
import type { SourceFile } from '../../formats/encoding.js';
import { resolveRules, type RuleBook } from '../../formats/rule-set/read.js';
import { readScenario } from '../../formats/scenario/read.js';
import { unitName } from '../../model/lengths.js';
import { queryRules } from '../../model/rule-set/checks.js';
import type { Scenario } from '../../model/scenario.js';
import { parseText } from '../../formats/yaml/parsed.js';
import type { FoundScenario } from '../shelf/read-scenario.js';
import { type OwnRuleSet, readOwnRuleSet, useRuleSets } from '../shelf/rule-sets.js';
import { Field } from '../ui/controls.js';
import { Problems } from '../ui/notices.js';
import { Overrides } from './overrides.js';
import { nameOfCopy, rebaseRules } from './rebasing.js';
import { createContext, findNamedFile, linkRuleSet, replaceRules, writeRulesIn } from './rule-files.js';

interface RuledScenario {
  /** With its rule set written in. */
  readonly file: SourceFile;
  readonly scenario: Scenario;
  /** The rule set, without the scenario's changes. */
  readonly base: RuleBook | undefined;
}

export interface RuleSetChoice extends RuledScenario {
  /** Blank for the scenario's own rules. */
  readonly id: string;
  readonly choose: (id: string) => void;
  readonly ownLabel: string;
  readonly options: readonly (OwnRuleSet & { readonly applied: Result<RuledScenario> })[];
}

/** A refusal says why the two do not go together. */
export function applyRuleSet(given: FoundScenario, ruleSet: OwnRuleSet): Result<RuledScenario> {
  const base = readOwnRuleSet(ruleSet);
  if (!base.ok) return base;
  if (!given.read.ok) return given.read;
  const [ours, theirs] = [base.value.rules.unit, given.read.value.battlefield.rules.unit];
  if (ours !== theirs)
    return refuse(
      `it measures in ${unitName(ours)}, and this scenario in ${unitName(theirs)}. Choose it in the editor, which converts the table.`,
    );
  const { file: name, sources } = linkRuleSet(given, ruleSet);
  const text = replaceRules(given.authored, (data) =>
    rebaseRules(data, createContext(given.ruleFiles), name, base.value),
  );
  const file = { name: given.file.name, content: writeRulesIn(text, sources.ruleFiles) };
  const read = readScenario(file, createContext(sources.ruleFiles).fetch);
  return read.ok ? accept({ file, scenario: read.value, base: base.value }) : read;
}

function describeOwnRules({ authored, ruleFiles }: FoundScenario): Pick<RuleSetChoice, 'base' | 'ownLabel'> {
  const parsed = parseText(authored);
  const rules = parsed.ok ? valueAt(parsed.value.data, ['rules']) : undefined;
  const [file, copy] = [findNamedFile(rules), nameOfCopy(rules)];
  const read = file === undefined ? undefined : resolveRules(file, createContext(ruleFiles));
  const base = read?.ok ? read.value : undefined;
  const detail = copy === undefined ? (base ? `: ${base.rules.name}` : '') : ` copy of ${copy}`;
  return { base, ownLabel: `The scenario's own${detail}` };
}

export function useRuleSetChoice(given: FoundScenario, scenario: Scenario): RuleSetChoice {
  const all = useRuleSets();
  const [wanted, choose] = useState('');
  const own = useMemo(() => describeOwnRules(given), [given]);
  const options = useMemo(
    () => (all ?? []).map((ruleSet) => ({ ...ruleSet, applied: applyRuleSet(given, ruleSet) })),
    [all, given],
  );
  const applied = options.find(({ id }) => id === wanted)?.applied;
  return {
    file: given.file,
    scenario,
    ...own,
    ...(applied?.ok ? { ...applied.value, id: wanted } : { id: '' }),
    choose,
    options,
  };
}

export function RuleSetSelect({ choice }: { readonly choice: RuleSetChoice }): ReactNode {
  const { id, choose, ownLabel, options, base, scenario } = choice;
  const { rules } = scenario.battlefield;
  return (
    <>
      {options.length > 0 && (
        <Field label="Rule set">
          <select value={id} onChange={({ target }) => choose(target.value)}>
            <option value="">{ownLabel}</option>
            {options.map((option) => (
              <option key={option.id} value={option.id} disabled={!option.applied.ok}>
                {option.name}
              </option>
            ))}
          </select>
        </Field>
      )}
      {options.flatMap((option) =>
        problemsOf(option.applied)
          .slice(0, 1)
          .map(({ message }) => (
            <p key={option.id} className="muted small">
              <b>{option.name}</b> cannot be used here. {capitalise(message)}
            </p>
          )),
      )}
      {base && <Overrides isPublic book={{ rules, types: scenario.types }} base={base} />}
      <Problems areQueries problems={queryRules(rules)} />
    </>
  );
}
