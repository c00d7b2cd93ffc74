import { useCallback, useEffect, useMemo, useState } from 'react';
import { accept, type Result } from '../../base/result.js';
import { decode, type SourceFile } from '../../formats/encoding.js';
import { readScenario } from '../../formats/scenario/read.js';
import { shippedScenario } from '../../formats/shipped.js';
import type { Scenario } from '../../model/scenario.js';
import { useLoaded } from '../browser/loaded.js';
import { readQuickId } from '../quick/address.js';
import { makeBattle } from '../quick/make.js';
import { refreshRuleFiles, type RuleFiles, writeRulesIn } from '../rule-sets/rule-files.js';
import { recoverStash, watchChanges } from './changes.js';
import { loadRuleSets, type OwnRuleSet, useRuleSets } from './rule-sets.js';
import { type OwnScenario, ownScenarios } from './scenarios.js';

export interface FoundScenario {
  /** It stands alone, with its rule set's present figures. */
  readonly file: SourceFile;
  readonly read: Result<Scenario>;
  /** The text that names its rule set, and the files that it may name. */
  readonly authored: string;
  readonly ruleFiles: RuleFiles;
}

export async function loadOwnScenario(id: string): Promise<OwnScenario | undefined> {
  await recoverStash('scenarios', ownScenarios);
  return ownScenarios.get(id);
}

export function resolveScenario(own: OwnScenario, ruleSets: readonly OwnRuleSet[]): FoundScenario {
  const [authored, ruleFiles] = [own.authored ?? own.text, refreshRuleFiles(own, ruleSets)];
  const file = { name: own.name, content: writeRulesIn(authored, ruleFiles) };
  return { file, read: readScenario(file), authored, ruleFiles };
}

function findFile(file: SourceFile): FoundScenario {
  return { file, read: readScenario(file), authored: decode(file.content), ruleFiles: {} };
}

/** Undefined if the id is not a quick battle's, or names a ground that this browser lacks. */
export async function makeQuickBattle(id: string): Promise<Result<SourceFile> | undefined> {
  const request = readQuickId(id);
  if (request?.ground === undefined) return request && makeBattle({ ...request, ground: undefined });
  const own = await loadOwnScenario(request.ground);
  const ground = own ? resolveScenario(own, await loadRuleSets()).file : shippedScenario(request.ground);
  return ground && makeBattle({ ...request, ground });
}

async function findUnshelved(id: string): Promise<FoundScenario | null> {
  const shipped = shippedScenario(id);
  const made = shipped ? accept(shipped) : await makeQuickBattle(id);
  if (!made) return null;
  return made.ok
    ? findFile(made.value)
    : { file: { name: id, content: '' }, read: made, authored: '', ruleFiles: {} };
}

/**
 * Follows changes made in other tabs. Undefined while it loads, and null if this browser has no such scenario.
 * @param id - A shipped scenario's name, or the id of one of the user's own or of a quick battle.
 */
export function useScenario(id: string): FoundScenario | null | undefined {
  const first = useLoaded(useCallback(async () => (await loadOwnScenario(id)) ?? findUnshelved(id), [id]));
  const [later, setLater] = useState<OwnScenario>();
  useEffect(() => watchChanges('scenarios', () => void loadOwnScenario(id).then(setLater)), [id]);
  const [found, ruleSets] = [later?.id === id ? later : first, useRuleSets()];
  return useMemo(() => {
    if (found === undefined || !ruleSets) return undefined;
    return found && 'text' in found ? resolveScenario(found, ruleSets) : found;
  }, [found, ruleSets]);
}
