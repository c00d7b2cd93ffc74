// A scenario on the shelf, and on its way to and from a file.
import { isRecord, lookUp } from '../../../base/collections.js';
import { parseFile } from '../../../formats/document.js';
import { decode, type SourceFile } from '../../../formats/encoding.js';
import { wrongKind } from '../../../formats/file-kinds.js';
import { LIMITS } from '../../../model/limits.js';
import { accept, type Problem, refuse, refuseAll, type Result } from '../../../base/result.js';
import { fileName } from '../../browser/files.js';
import { randomKey } from '../../browser/random.js';
import type { OwnScenario, RuleSources } from '../../shelf/scenarios.js';
import { rewriteYaml } from '../../../formats/yaml/rewrite.js';
import { put } from './data.js';
import { readDraft, type Draft, titleOf } from './draft.js';
import { findNamedFile, type RuleFiles, writeRulesIn } from '../../rule-sets/rule-files.js';

export interface StoredDraft extends OwnScenario {
  /** The file that it was opened from. */
  readonly original?: SourceFile | undefined;
}

export function getAuthoredText({ authored, text }: StoredDraft): string {
  return authored ?? text;
}

type DraftSources = RuleSources & Pick<StoredDraft, 'original'>;

export function packDraft(rest: DraftSources & Pick<StoredDraft, 'id'>, draft: Draft): StoredDraft {
  const text = writeRulesIn(draft.text, rest.ruleFiles);
  const authored = text === draft.text ? undefined : draft.text;
  return { ...rest, text, authored, name: titleOf(draft), updated: Date.now() };
}

export function createStoredDraft(text: string, rest: DraftSources = {}): StoredDraft {
  return packDraft({ ...rest, id: randomKey(6) }, readDraft(text, rest.ruleFiles));
}

/** The id of the user's own rule set that it refers to, if it does. */
export function findLinkedRuleSet({ ruleSets = {} }: RuleSources, { data }: Draft): string | undefined {
  return lookUp(ruleSets, findNamedFile(data.rules) ?? '');
}

/** The same scenario under a name that tells it from the first. */
export function copyScenario(text: string, { ruleFiles, ruleSets }: RuleSources = {}): StoredDraft {
  const draft = readDraft(text, ruleFiles);
  const name = `${titleOf(draft).slice(0, LIMITS.nameLength - 7)} (copy)`;
  const renamed = draft.isLegible
    ? rewriteYaml(text, draft.data, put(draft.data, ['name'], name))
    : undefined;
  return createStoredDraft(renamed?.ok ? renamed.value : text, { ruleFiles, ruleSets });
}

/** One scenario, with any rule-set files that it names. A slip in its YAML is no bar: it can be mended here. */
export function openScenarioFiles(files: readonly SourceFile[]): Result<StoredDraft> {
  const refusals: Problem[] = [];
  const scenarios = files.filter((file) => {
    const parsed = parseFile(file);
    if (!parsed.ok) {
      const isMendable =
        parsed.problems.every(({ line }) => line) && /^\W*(sides|table)\W*:/m.test(decode(file.content));
      if (!isMendable) refusals.push(...parsed.problems);
      return isMendable;
    }
    const { data } = parsed.value;
    const isScenario = isRecord(data) && ['table', 'sides'].some((key) => key in data);
    const message = wrongKind(data, 'scenario') ?? 'this is not a scenario, which has a "table" and "sides".';
    if (!isScenario) refusals.push({ file: file.name, path: [], message });
    return isScenario;
  });
  const [original, another] = scenarios;
  if (another) return refuse('open one scenario at a time, with any rule-set files that it names.');
  if (!original) return refuseAll(refusals);
  const ruleFiles = readRuleFiles(files.filter((file) => file !== original));
  return accept(createStoredDraft(decode(original.content), { original, ruleFiles }));
}

export function readRuleFiles(files: readonly SourceFile[]): RuleFiles {
  return Object.fromEntries(files.map(({ name, content }) => [name, decode(content)]));
}

/** An untouched file comes back byte for byte. A changed one is UTF-8, with the line ends that it came with.
 * One of the user's own rule sets is written in as it now stands, since it has no file to lie beside this one. */
export function exportScenario({ original, ...sources }: DraftSources, draft: Draft): SourceFile {
  const text = findLinkedRuleSet(sources, draft) ? writeRulesIn(draft.text, sources.ruleFiles) : draft.text;
  if (!original) return { name: fileName(titleOf(draft), 'yaml'), content: text };
  if (decode(original.content) === text) return original;
  const bytes =
    typeof original.content === 'string' ? new TextEncoder().encode(original.content) : original.content;
  const content = bytes.includes(0x0d) ? text.replaceAll('\n', '\r\n') : text;
  return { name: original.name.replace(/\.json$/i, '.yaml'), content };
}
