import type { Command } from 'commander';
import type { SourceFile } from '../../formats/encoding.js';
import { deliverSheet } from '../../game/mail.js';
import { recordOf } from '../../game/record.js';
import { playScript } from '../../game/script.js';
import { loadGame, looksLikeGame } from '../../game/storage.js';
import { startGame } from '../../index.js';
import { isRecord } from '../../base/collections.js';
import { locateProblems, parseFile } from '../../formats/document.js';
import { type FileKind, kindOf } from '../../formats/file-kinds.js';
import { validate } from '../../base/validate.js';
import { LIMITS } from '../../model/limits.js';
import { readRuleSetFile } from '../../formats/rule-set/read.js';
import { queryRules } from '../../model/rule-set/checks.js';
import { queryBattlefield } from '../../formats/scenario/queries.js';
import { scenarioFrom } from '../../formats/scenario/read.js';
import type { Scenario } from '../../model/scenario.js';
import { orderSheetSchema, scriptSchema } from '../../formats/script.js';
import { shippedScenario } from '../../formats/shipped.js';
import { readForcesSheet } from '../../formats/spreadsheet/forces.js';
import { importForcesAsText } from '../../formats/spreadsheet/import-forces.js';
import { isSheet, type SheetKind, sheetKindOf } from '../../formats/spreadsheet/layouts.js';
import { readTypesSheet } from '../../formats/spreadsheet/types.js';
import type { Problem } from '../../base/result.js';
import { capitalise, count, listOf } from '../../base/words.js';
import { fetchBeside, readFileOrShipped, loadRuleBook, loadScenario } from '../files.js';
import { readGameFile } from '../game-file.js';
import { jsonOption, rulesOption, addExamples } from '../options.js';
import { print, printJson } from '../output.js';
import { fail, must, RefusalError } from '../refusal.js';
import { chooseSender } from '../seats.js';
import { readRuleBookFile } from '../types-file.js';

interface Flags {
  readonly scenario?: string;
  readonly game?: string;
  readonly as?: string;
  readonly rules: string;
  readonly json?: boolean;
}

interface Finding {
  readonly kind: FileKind | SheetKind;
  readonly summary: string;
  /** What is allowed, but looks like a slip. */
  readonly queries?: readonly Problem[];
}

export function addCheck(program: Command): void {
  addExamples(
    program.command('check'),
    'check ambush.yaml',
    'check british-1.yaml --game game.json --as british',
  )
    .description(
      'check a scenario, script, rule set, order sheet, saved game or CSV file, and list every problem',
    )
    .argument('<file>', 'the file, or - for standard input')
    .option('--scenario <scenario>', 'for a script or a CSV file: also try it on this scenario')
    .option('--game <game>', 'for an order sheet: also try it on this game, which is not changed')
    .option('--as <side>', 'with --game: who sent the sheet')
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action(check);
}

function check(path: string, flags: Flags): void {
  try {
    const file = readFileOrShipped(path, shippedScenario, LIMITS.gameFileBytes);
    const { kind, summary, queries = [] } = examine(file, flags);
    if (flags.json) printJson({ ok: true, kind, problems: [], ...(queries.length > 0 && { queries }) });
    else if (queries.length > 0)
      print(`${file.name} is a usable ${summary}, but check this:`, ...queries.map(describeQuery));
    else print(`${file.name} is a sound ${summary}.`);
  } catch (error) {
    if (flags.json && error instanceof RefusalError) printJson({ ok: false, problems: error.problems });
    throw error;
  }
}

function describeQuery({ line, message }: Problem): string {
  return `  ${line === undefined ? capitalise(message) : `Line ${line}: ${message}`}`;
}

function checkSavedGame(file: SourceFile): Finding {
  const { scenario, state } = recordOf(must(loadGame(file)));
  return { kind: 'game', summary: `saved game: ${scenario.name}, after ${count(state.world.turn, 'turn')}` };
}

function summariseScenario({ name, battlefield, objectives, sides }: Scenario): string {
  const forces = sides.map(({ id, force, variants }) => {
    const more = variants.length > 0 ? ` (plus one of ${count(variants.length, 'variant')})` : '';
    return `${count(force.units.length, 'unit')} for ${id}${more}`;
  });
  const heights = battlefield.ground?.heights;
  const parts = [
    ...(heights ? [`a grid of ${heights[0]?.length ?? 0} × ${heights.length} heights`] : []),
    count(battlefield.terrain.length, 'feature'),
    count(objectives.length, 'objective'),
    ...forces,
  ];
  return `scenario: ${name}, under ${battlefield.rules.name}, with ${listOf(parts)}`;
}

function checkSpreadsheet(file: SourceFile, { scenario, rules }: Flags): Finding {
  const home = scenario === undefined ? undefined : readFileOrShipped(scenario, shippedScenario);
  const base = loadRuleBook(rules);
  if (sheetKindOf(file) !== 'force-list') {
    const types = must(readTypesSheet(file, home ? must(readRuleBookFile(home, base)) : base));
    return { kind: 'unit-types', summary: `list of ${count(Object.keys(types).length, 'unit type')}` };
  }
  if (home) must(importForcesAsText(home, file, fetchBeside));
  else must(readForcesSheet(file, base.rules.unit));
  const more = ', in form. Add --scenario to check its sides, types and places too';
  return { kind: 'force-list', summary: `force list${home ? '' : more}` };
}

function examine(file: SourceFile, flags: Flags): Finding {
  if (looksLikeGame(file)) return checkSavedGame(file);
  if (isSheet(file)) return checkSpreadsheet(file, flags);
  const parsed = must(parseFile(file));
  const { data } = parsed;
  const has = (...keys: string[]): boolean => isRecord(data) && keys.some((key) => Object.hasOwn(data, key));

  // A file that is too broken to be sure of is taken for what its other keys suggest.
  const kind =
    kindOf(data) ??
    (has('name', 'rules', 'combat')
      ? 'scenario'
      : has('terrain', 'types')
        ? 'rule-set'
        : has('turns')
          ? 'script'
          : undefined);

  if (kind === 'game') return checkSavedGame(file);
  if (kind === 'scenario') {
    const scenario = must(
      locateProblems(parsed, scenarioFrom(data, { fetch: fetchBeside, chain: [file.name] })),
    );
    return {
      kind: 'scenario',
      summary: summariseScenario(scenario),
      queries: parsed.locate(queryBattlefield(scenario.battlefield)),
    };
  }
  if (kind === 'rule-set') {
    const { rules } = must(readRuleSetFile(file, { fetch: fetchBeside, chain: [] }));
    return {
      kind: 'rule-set',
      summary: `rule set: ${rules.name}`,
      queries: parsed.locate(queryRules(rules)),
    };
  }
  if (kind === 'script') {
    if (flags.scenario !== undefined)
      must(playScript(must(startGame(loadScenario(flags.scenario), { seed: 'check' })), file));
    else must(locateProblems(parsed, validate(scriptSchema('mm'), data)));
    return {
      kind: 'script',
      summary:
        flags.scenario === undefined
          ? 'script, in form. Add --scenario to check its names and paths too'
          : 'script',
    };
  }
  if (kind === undefined && !has('format', 'deploy', 'outcomes'))
    fail('this is not a scenario, script, rule set, order sheet or saved game.', file.name);
  const game = flags.game === undefined ? undefined : readGameFile(flags.game);
  if (game) must(deliverSheet(game, file, chooseSender(game, flags.as)));
  else must(locateProblems(parsed, validate(orderSheetSchema('mm'), data)));
  return {
    kind: 'order-sheet',
    summary:
      flags.game === undefined
        ? 'order sheet, in form. The umpire can add --game to check its names and paths too'
        : 'order sheet',
  };
}
