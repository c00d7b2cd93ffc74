// Puts a force list into a scenario, and blames whatever does not fit there on its row.
import { omit } from 'es-toolkit';
import { isList, isRecord, valueAt } from '../../base/collections.js';
import { locateProblems, parseFile, readFile } from '../document.js';
import { foldCase, name as nameField } from '../../model/fields.js';
import { validate } from '../../base/validate.js';
import type { LengthUnit } from '../../model/lengths.js';
import {
  accept,
  type FieldPath,
  type Problem,
  problemsOf,
  refuse,
  refuseAll,
  type Result,
} from '../../base/result.js';
import type { SourceFile } from '../encoding.js';
import { type FetchFile, resolveRulesOf, type RulesContext } from '../rule-set/read.js';
import { scenarioFrom } from '../scenario/read.js';
import { scenarioSchema, type WrittenScenario } from '../scenario/schema.js';
import { noSuch } from '../../base/words.js';
import { rewriteForces } from './force-text.js';
import { type ForceSheet, readForceRows, type WrittenForce } from './forces.js';

interface Imported {
  readonly data: object;
  readonly unit: LengthUnit;
  /** By side, in the scenario's order. Undefined for one that the list leaves alone. */
  readonly forces: readonly (WrittenForce | undefined)[];
}

/**
 * Each side that the list names has its platoons and variants replaced.
 * Faults that the scenario has elsewhere are no bar, so that it can be unfinished.
 */
export function importForces(
  scenario: WrittenScenario,
  list: SourceFile,
  fetch?: FetchFile,
): Result<WrittenScenario> {
  const imported = importInto(scenario, list, { fetch, chain: [] });
  return imported.ok ? accept(imported.value.data as WrittenScenario) : imported;
}

/** The same for a scenario's text, whose comments and layout are kept. The outcome must be a sound scenario. */
export function importForcesAsText(
  scenario: SourceFile,
  list: SourceFile,
  fetch?: FetchFile,
): Result<string> {
  const context = { fetch, chain: [scenario.name] };
  const parsed = parseFile(scenario);
  if (!parsed.ok) return parsed;
  const imported = locateProblems(parsed.value, importInto(parsed.value.data, list, context));
  if (!imported.ok) return imported;
  const { data, unit, forces } = imported.value;
  const whole = locateProblems(parsed.value, scenarioFrom(data, context));
  return whole.ok ? rewriteForces(scenario, parsed.value.data, forces, unit) : whole;
}

/** A sound scenario as it is written, and the unit of its lengths. */
export function readWrittenScenario(
  file: SourceFile,
  fetch?: FetchFile,
): Result<{ written: WrittenScenario; unit: LengthUnit }> {
  return readFile(
    file,
    (data) => {
      const scenario = scenarioFrom(data, { fetch, chain: [file.name] });
      if (!scenario.ok) return scenario;
      const { unit } = scenario.value.battlefield.rules;
      const written = validate(scenarioSchema(unit), data);
      return written.ok ? accept({ written: written.value, unit }) : written;
    },
    'scenario',
  );
}

function importInto(data: unknown, list: SourceFile, context: RulesContext): Result<Imported> {
  if (!isRecord(data) || !isList(data.sides) || !data.sides.every(isRecord))
    return refuse('this is not a scenario with "sides" to put forces in.');
  const book = resolveRulesOf(data, context);
  if (!book.ok) return book;
  const { unit } = book.value.rules;
  const [ids = [], names = []] = ['id', 'name'].map((key) =>
    (data.sides as unknown[]).map((side) => nameField.safeParse(valueAt(side, [key])).data ?? ''),
  );
  const sideCalled = (cell: string): string => {
    const among = (known: string[]): string | undefined =>
      ids[known.findIndex((each) => foldCase(each) === foldCase(cell))];
    return ids.includes(cell) ? cell : (among(ids) ?? among(names) ?? cell);
  };
  const read = readForceRows(list, unit, sideCalled);
  if (!read.ok) return read;
  const sheet = read.value;
  for (const force of sheet.forces.filter(({ id }) => !ids.includes(id)))
    sheet.complain(sheet.rowOf.get(force) ?? 0, ['side'], noSuch('side', force.id, ids));

  const forces = ids.map((id) => sheet.forces.find((force) => force.id === id));
  const sides = data.sides.map((side, index) => {
    const force = forces[index];
    return force ? { ...omit(side, ['variants']), ...force } : side;
  });
  const imported = { data: { ...data, sides }, unit, forces };
  const formed = sheet.conclude(imported);
  if (!formed.ok) return formed;

  const before = new Set(problemsOf(scenarioFrom(data, context)).map(({ message }) => message));
  const elsewhere = problemsOf(scenarioFrom(imported.data, context)).filter(
    (problem) => !blameRow(problem, imported.data, sheet) && !before.has(problem.message),
  );
  const checked = sheet.conclude(imported);
  return elsewhere.length > 0 ? refuseAll([...problemsOf(checked), ...elsewhere]) : checked;
}

/** False if the problem lies in nothing that came from the sheet. */
function blameRow({ path, message }: Problem, data: object, { rowOf, complain }: ForceSheet): boolean {
  for (let depth = path.length; depth > 0; depth--) {
    const row = rowOf.get(valueAt(data, path.slice(0, depth)));
    if (row === undefined) continue;
    const isUnit = path[depth - 2] === 'units';
    // The one fault of a unit as a whole is that it has no place.
    const inner: FieldPath = depth === path.length && isUnit ? ['at'] : path.slice(depth);
    complain(
      row,
      [isUnit ? 'unit' : 'platoon', ...inner],
      message.replace('Give it "at" or "aboard"', 'Fill in X and Y, or Aboard'),
    );
    return true;
  }
  return false;
}
