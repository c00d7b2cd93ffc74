// The user's own rule sets, as they now stand in any tab.
import { isEqual } from 'es-toolkit';
import { useEffect } from 'react';
import type { Result } from '../../base/result.js';
import { readRuleSetFile, type RuleBook } from '../../formats/rule-set/read.js';
import { useWatched, Watched } from '../browser/watched.js';
import { refreshRuleFiles } from '../rule-sets/rule-files.js';
import { announceChange, dropStash, recoverStash, stash, watchChanges } from './changes.js';
import { ownScenarios } from './scenarios.js';
import { Shelf, type Shelved } from './shelf.js';

/** A rule set of the user's own, as the YAML that the command line reads. It extends a preset. */
export interface OwnRuleSet extends Shelved {
  readonly name: string;
  readonly text: string;
}

type RuleSetText = Pick<OwnRuleSet, 'name' | 'text'>;

const shelf = new Shelf<OwnRuleSet>('rule-sets');
const latest = new Watched<readonly OwnRuleSet[] | undefined>(undefined);

export function readOwnRuleSet({ name, text }: RuleSetText): Result<RuleBook> {
  return readRuleSetFile({ name, content: text }, { fetch: undefined, chain: [] });
}

export async function loadRuleSets(): Promise<readonly OwnRuleSet[]> {
  await recoverStash('rule-sets', shelf);
  const all = await shelf.all();
  if (!isEqual(all, latest.get())) latest.set(all);
  return all;
}

/** Undefined until the shelf has been read. */
export function useRuleSets(): readonly OwnRuleSet[] | undefined {
  useEffect(() => {
    void loadRuleSets();
    return watchChanges('rule-sets', () => void loadRuleSets());
  }, []);
  return useWatched(latest);
}

/** The change shows at once, and is made to the set as it is stored, so that another tab's figures stay. */
export async function changeRuleSet(
  shown: Omit<OwnRuleSet, 'updated'>,
  change: (ruleSet: RuleSetText) => Partial<RuleSetText> = () => ({}),
): Promise<void> {
  const apply = (was: OwnRuleSet): OwnRuleSet => ({
    ...was,
    ...change(was),
    updated: Math.max(Date.now(), was.updated + 1),
  });
  const expected = apply({ updated: 0, ...shown });
  latest.set([expected, ...(latest.get() ?? []).filter(({ id }) => id !== shown.id)]);
  stash('rule-sets', expected);
  await shelf.update(shown.id, (stored) => (stored ? apply(stored) : expected));
  if (!shelf.isUnsaved(shown.id)) dropStash('rule-sets', expected);
  announceChange('rule-sets');
}

/** The scenarios that use it keep its last figures. */
export async function removeRuleSet(ruleSet: OwnRuleSet): Promise<void> {
  latest.set(latest.get()?.filter(({ id }) => id !== ruleSet.id));
  for (const { id, ruleSets = {} } of await ownScenarios.all()) {
    if (Object.values(ruleSets).includes(ruleSet.id))
      await ownScenarios.update(id, (own) => own && { ...own, ruleFiles: refreshRuleFiles(own, [ruleSet]) });
  }
  await shelf.remove(ruleSet.id);
  announceChange('rule-sets');
}
