// Reads a scenario, finding every problem in one pass: the sound parts of a faulty file are still checked.
import { z } from 'zod';
import { addTypes, standIns } from '../catalogue.js';
import { distinct, isRecord } from '../../base/collections.js';
import { readFile } from '../document.js';
import { foldCase } from '../../model/fields.js';
import { salvage, type Salvaged, validate } from '../../base/validate.js';
import {
  accept,
  acceptUnless,
  collectProblems,
  type Complain,
  problemsOf,
  refuse,
  refuseAll,
  type Result,
  within,
} from '../../base/result.js';
import { checkModifier } from '../../model/rule-set/checks.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import type { SourceFile } from '../encoding.js';
import { type FetchFile, resolveRulesOf, type RulesContext } from '../rule-set/read.js';
import { typeOf } from '../../model/unit-type.js';
import { withFewHints } from '../../base/words.js';
import { checkNames, checkObjectives, checkSides, checkZone } from './force-checks.js';
import type { Battlefield, Scenario } from '../../model/scenario.js';
import { scenarioSchema, type WrittenScenario } from './schema.js';
import { readGround } from './ground-reader.js';
import { sideFrom } from './side-builder.js';
import { checkOutlines, readOutline, readTerrain } from './terrain-reader.js';
import { checkScript, objectiveFrom } from './scripting.js';
import { STAND_IN_IDS } from '../../model/identification.js';
import { checkTimetable, timetableFrom } from './timetables.js';
import { readWorks } from './works-reader.js';

/**
 * Reads and checks a scenario in YAML or JSON.
 * @param fetch - How to get a rule-set file that the scenario names.
 */
export function readScenario(file: SourceFile, fetch?: FetchFile): Result<Scenario> {
  return readFile(file, (data) => scenarioFrom(data, { fetch, chain: [file.name] }), 'scenario');
}

export function scenarioFrom(
  data: unknown,
  context: RulesContext = { fetch: undefined, chain: [] },
): Result<Scenario> {
  return withFewHints(() => checkScenario(data, context));
}

function checkScenario(data: unknown, context: RulesContext): Result<Scenario> {
  if (!isRecord(data))
    return refuse('this is not a scenario, which has "format", "name", "table" and "sides".');
  const book = resolveRulesOf(data, context);
  const schema = scenarioSchema(book.ok ? book.value.rules.unit : 'mm');
  const whole = validate(schema, data);
  const { problems, complain } = collectProblems();
  const written = (whole.ok ? whole.value : salvage(schema, data)) ?? {};
  for (const key of ['weather', 'light'] as const)
    checkTimetable(written[key], written.turns, within([key], complain));
  if (!book.ok) {
    // Kinds, types and lengths all depend on the rule set. Names and outlines do not.
    checkWithoutRules(written, complain);
    return refuseAll([...book.problems, ...problemsOf(whole), ...problems]);
  }

  const { rules } = book.value;
  const battlefield = readBattlefield(written, data, rules, complain);

  const { identification = false } = written;
  const types = addTypes(
    identification ? { ...standIns(), ...book.value.types } : book.value.types,
    schema.shape.types.safeParse(data.types).data ?? {},
    rules,
    complain,
  );
  const typeNames = distinct([
    ...Object.keys(types),
    ...Object.keys(isRecord(data.types) ? data.types : {}).map(foldCase),
  ]);
  const sides = written.sides?.slice(0, 2) ?? [];
  checkSides(sides, { battlefield, types, typeNames, written }, within(['sides'], complain));
  checkObjectives(written, battlefield, within(['objectives'], complain));
  checkScript(written, complain);
  const zones = sides.map((side, index) => readOutline(side?.zone, ['sides', index, 'zone'], complain));
  zones.forEach((zone, index) => {
    if (zone) checkZone(sides[index], zone, battlefield, within(['sides', index], complain));
  });
  const works = sides.map((side, index) =>
    readWorks(side, zones[index], battlefield, within(['sides', index], complain)),
  );
  if (written.outcomes && written.combat !== false)
    complain(['outcomes'], 'players report outcomes only with "combat: false".');
  if (!whole.ok || problems.length > 0) return refuseAll([...problemsOf(whole), ...problems]);

  const { name, combat = true, outcomes = false, turns = null, objectives = [] } = whole.value;
  const built = whole.value.sides.map((side, index) => ({
    ...sideFrom(side, zones[index] ?? null, types, whole.value),
    ...works[index],
  }));
  const used = built
    .flatMap((side) => [side.force, ...side.variants].flatMap(({ units }) => units))
    .map(({ type }) => type)
    .concat(identification ? STAND_IN_IDS : [])
    .map((type) => [type, typeOf(types, { type })] as const);
  return accept({
    name,
    battlefield,
    types: Object.fromEntries(used),
    combat,
    outcomes,
    ...(whole.value.weather && { weather: timetableFrom(whole.value.weather) }),
    ...(whole.value.light && { light: timetableFrom(whole.value.light) }),
    ...(identification && { identification }),
    ...(written.openZones && { openZones: true }),
    turns,
    ...(whole.value.endsEarly && { endsEarly: whole.value.endsEarly }),
    objectives: objectives.map((objective) => objectiveFrom(objective, whole.value)),
    sides: built,
  });
}

/** Reads only the rules and the ground, of a scenario whose other parts may be faulty or missing. */
export function battlefieldFrom(
  data: Readonly<Record<string, unknown>>,
  context: RulesContext,
): Result<Battlefield> {
  const book = resolveRulesOf(data, context);
  if (!book.ok) return book;
  const { table, source, ground, modifiers, terrain } = scenarioSchema(book.value.rules.unit).shape;
  const written = validate(z.object({ table, source, ground, modifiers, terrain }), data);
  if (!written.ok) return written;
  const { problems, complain } = collectProblems();
  const battlefield = readBattlefield(written.value, data, book.value.rules, complain);
  return acceptUnless(problems, battlefield);
}

function readBattlefield(
  written: Salvaged<WrittenScenario>,
  data: Readonly<Record<string, unknown>>,
  rules: RuleSet,
  complain: Complain,
): Battlefield {
  const table = { width: written.table?.width ?? Infinity, depth: written.table?.depth ?? Infinity };
  const terrain = readTerrain(written.terrain ?? [], rules, table, within(['terrain'], complain));
  const ground = readGround(written.ground, within(['ground'], complain));
  const modifiers = written.modifiers?.filter((name) => name !== undefined) ?? [];
  modifiers.forEach((name, index) => {
    checkModifier(rules, name, ['modifiers', index], complain);
  });
  const source = scenarioSchema(rules.unit).shape.source.safeParse(data.source).data;
  return {
    rules,
    table,
    ...(ground && { ground }),
    terrain,
    modifiers,
    ...(written.engineering && { engineering: true }),
    ...(source && { source }),
  };
}

function checkWithoutRules(written: Salvaged<WrittenScenario>, complain: Complain): void {
  const { sides = [], terrain = [] } = written;
  checkNames(sides.slice(0, 2), written, within(['sides'], complain));
  readGround(written.ground, within(['ground'], complain));
  checkOutlines(terrain, within(['terrain'], complain));
  sides.slice(0, 2).forEach((side, index) => readOutline(side?.zone, ['sides', index, 'zone'], complain));
}
