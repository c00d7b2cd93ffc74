// Works out what the files that a user has picked are.
import { decode, type SourceFile } from '../../formats/encoding.js';
import type { Game } from '../../game/record.js';
import { loadGame, looksLikeGame } from '../../game/storage.js';
import { isRecord } from '../../base/collections.js';
import { parseFile } from '../../formats/document.js';
import { kindOf } from '../../formats/file-kinds.js';
import { accept, refuse, type Result } from '../../base/result.js';
import type { FetchFile } from '../../formats/rule-set/read.js';
import { readScenario } from '../../formats/scenario/read.js';
import { findNamedFile, writeRulesIn } from '../rule-sets/rule-files.js';
import type { OwnScenario } from '../shelf/scenarios.js';

export type OpenedFile =
  | { readonly kind: 'game'; readonly game: Game }
  | ({ readonly kind: 'scenario' } & Omit<OwnScenario, 'id' | 'updated'>);

/** One saved game, or one scenario with any rule sets that it names. */
export function openFiles(files: readonly SourceFile[]): Result<OpenedFile> {
  const others = files.filter((file) => looksLikeGame(file) || kindOf(fieldsOf(file)) !== 'rule-set');
  const scenarios = others.filter((file) => looksLikeGame(file) || kindOf(fieldsOf(file)) === 'scenario');
  // A rule set with a slip in its syntax cannot be told for one, and is reported when the scenario names it.
  const [main, second] = scenarios.length > 0 ? scenarios : others;
  if (!main) return refuse('this is a rule set. Pick it together with the scenario that names it.');
  if (second && scenarios.length > 1) return refuse('open one scenario or saved game at a time.');
  if (looksLikeGame(main)) {
    const game = loadGame(main);
    return game.ok ? accept({ kind: 'game', game: game.value }) : game;
  }
  const fetch: FetchFile = (path) => {
    const file = files.find(({ name }) => name === path.split(/[/\\]/).at(-1));
    return file ? accept(file) : refuse('pick it together with the scenario, or drop both on the page.');
  };
  const scenario = readScenario(main, fetch);
  if (!scenario.ok) return scenario;
  const [{ name }, authored] = [scenario.value, decode(main.content)];
  if (findNamedFile(fieldsOf(main).rules) === undefined)
    return accept({ kind: 'scenario', name, text: authored });
  const ruleFiles = Object.fromEntries(
    files.filter((file) => file !== main).map((file) => [file.name, decode(file.content)]),
  );
  return accept({ kind: 'scenario', name, text: writeRulesIn(authored, ruleFiles), authored, ruleFiles });
}

function fieldsOf(file: SourceFile): Readonly<Record<string, unknown>> {
  const parsed = parseFile(file);
  return parsed.ok && isRecord(parsed.value.data) ? parsed.value.data : {};
}
