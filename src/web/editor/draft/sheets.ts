// Unit types and force lists, to and from a spreadsheet.
import { isSame } from '../../../base/collections.js';
import { parseFile } from '../../../formats/document.js';
import type { SourceFile } from '../../../formats/encoding.js';
import { foldCase } from '../../../model/fields.js';
import { validate } from '../../../base/validate.js';
import { accept, type FieldPath, refuse, type Result } from '../../../base/result.js';
import { scenarioSchema, type WrittenScenario } from '../../../formats/scenario/schema.js';
import { writeForcesSheet, type WrittenForce } from '../../../formats/spreadsheet/forces.js';
import { importForces, importForcesAsText } from '../../../formats/spreadsheet/import-forces.js';
import { readTypesSheet, writeTypesSheet } from '../../../formats/spreadsheet/types.js';
import { typesField } from '../../../model/unit-type.js';
import { type Data, put, recordAt, startsWith } from './data.js';
import { listPlatoons } from './forces.js';
import type { Draft } from './draft.js';

/** A value that cannot be read would be missing from the sheet, so it must be mended first. */
export function exportForcesSheet({ data, written, book }: Draft): Result<string> {
  const whole = validate(scenarioSchema(book.rules.unit), data);
  const units: FieldPath[] = [0, 1].flatMap((side) => listPlatoons(written, side).map(({ path }) => path));
  if (!whole.ok && whole.problems.some(({ path }) => units.some((platoon) => startsWith(path, platoon))))
    return refuse('a platoon has a value that cannot be read. Mend it first: see Problems.');
  const sides = (written.sides ?? []).map((side) => ({ ...side, platoons: side?.platoons ?? [] }));
  return accept(writeForcesSheet(sides as WrittenForce[], book.rules.unit));
}

export function importForcesSheet({ text, data, context }: Draft, sheet: SourceFile): Result<Data> {
  // This way keeps the spelling of what stays, but takes only a scenario that comes out sound.
  const sound = importForcesAsText({ name: 'scenario', content: text }, sheet, context.fetch);
  const parsed = sound.ok ? parseFile({ name: 'scenario', content: sound.value }) : undefined;
  if (parsed?.ok) return accept(recordAt(parsed.value.data, []));
  return importForces(data as WrittenScenario, sheet, context.fetch);
}

export function exportTypesSheet({ data, book }: Draft): Result<string> {
  const types = validate(typesField(book.rules.unit), data.types ?? {});
  return types.ok ? accept(writeTypesSheet(types.value, book)) : types;
}

/** Each row adds a type, or replaces the scenario's own type of that id. */
export function importTypesSheet({ data, book, written }: Draft, sheet: SourceFile): Result<Data> {
  const read = readTypesSheet(sheet, book);
  if (!read.ok) return read;
  const keys = Object.keys(recordAt(data, ['types']));
  const changed = Object.entries(read.value).filter(([id, type]) => !isSame(written.types?.[id], type));
  return accept(
    changed.reduce(
      (whole, [id, type]) => put(whole, ['types', keys.find((key) => foldCase(key) === id) ?? id], type),
      data,
    ),
  );
}
