// Resolves the `rules` of a scenario: a preset, a file, or changes written in place.
import { isRecord } from '../../base/collections.js';
import { readFile } from '../document.js';
import { foldCase } from '../../model/fields.js';
import { validate } from '../../base/validate.js';
import { LIMITS } from '../../model/limits.js';
import {
  accept,
  acceptUnless,
  collectProblems,
  refuse,
  refuseAll,
  type Result,
  under,
} from '../../base/result.js';
import { catalogue, addTypes } from '../catalogue.js';
import type { UnitTypes } from '../../model/unit-type.js';
import { hint, noSuch, quote } from '../../base/words.js';
import { checkRules } from '../../model/rule-set/checks.js';
import type { SourceFile } from '../encoding.js';
import { mergeRules } from './merge.js';
import { DEFAULT_PRESET, preset, PRESET_NAMES } from './presets.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import { ruleChangesSchema } from '../../model/rule-set/schema.js';

/** Fetches a file that another names, or says why it cannot. */
export type FetchFile = (name: string, namedIn: string) => Result<SourceFile>;

/** A rule set, and the unit types that go with it. */
export interface RuleBook {
  readonly rules: RuleSet;
  readonly types: UnitTypes;
}

export interface RulesContext {
  readonly fetch: FetchFile | undefined;
  /** The files being read, outermost first. */
  readonly chain: readonly string[];
}

export function resolveRules(given: unknown, context: RulesContext): Result<RuleBook> {
  if (typeof given === 'string') return resolveNamedRules(given, context);
  if (!isRecord(given))
    return refuse('this should name a preset or a rule-set file, or be { extends: panzer-war, ... }.');
  if (typeof given.extends !== 'string')
    return refuse(`say which preset this extends.${hint('', PRESET_NAMES)}`, ['extends']);
  const base = resolveNamedRules(given.extends, context);
  if (!base.ok) return refuseAll(under(['extends'], base.problems));
  const changes = validate(ruleChangesSchema(base.value.rules.unit), given);
  if (!changes.ok) return changes;

  const { problems, complain } = collectProblems();
  const name =
    changes.value.name ?? `${base.value.rules.name.replace(/, amended$/, '').slice(0, 70)}, amended`;
  const rules = mergeRules({ ...base.value.rules, name }, changes.value, { isPreset: false, complain });
  checkRules(rules, complain);
  const types = addTypes(base.value.types, changes.value.types ?? {}, rules, complain);
  return acceptUnless(problems, { rules, types });
}

/** The rule book of a scenario's data, with any problem placed in the scenario. */
export function resolveRulesOf(
  { rules }: Readonly<Record<string, unknown>>,
  context: RulesContext,
): Result<RuleBook> {
  const book = resolveRules(rules ?? DEFAULT_PRESET, context);
  return book.ok ? book : refuseAll(under(['rules'], book.problems));
}

function resolveNamedRules(name: string, { fetch, chain }: RulesContext): Result<RuleBook> {
  const presetName = foldCase(name);
  if (PRESET_NAMES.includes(presetName)) return accept({ rules: preset(presetName), types: catalogue() });
  const looksLikeFile = /[./\\]/.test(name);
  const file = fetch?.(name, chain.at(-1) ?? '');
  if (!file?.ok) {
    if (!looksLikeFile) return refuse(noSuch('preset', name, PRESET_NAMES));
    return refuse(
      `the rule set ${quote(name)} cannot be read: ${file?.problems[0]?.message ?? 'no files can be fetched here.'}`,
    );
  }
  if (chain.includes(file.value.name)) return refuse(`${quote(name)} leads back to itself.`);
  if (chain.length > LIMITS.ruleSetChain)
    return refuse(`rule sets extend one another past the limit of ${LIMITS.ruleSetChain} files.`);
  return readRuleSetFile(file.value, { fetch, chain });
}

export function readRuleSetFile(file: SourceFile, { fetch, chain }: RulesContext): Result<RuleBook> {
  return readFile(
    file,
    (data) =>
      isRecord(data)
        ? resolveRules(data, { fetch, chain: [...chain, file.name] })
        : refuse('this is not a rule set, which starts with "format: 1" and "extends:".'),
    'rule-set',
  );
}
