// Unit types as a spreadsheet: a row for each.
import { omit } from 'es-toolkit';
import { addTypes } from '../catalogue.js';
import { mapValues } from '../../base/collections.js';
import { keyword } from '../../model/fields.js';
import { validate } from '../../base/validate.js';
import { problemsOf, type Result } from '../../base/result.js';
import type { SourceFile } from '../encoding.js';
import type { RuleBook } from '../rule-set/read.js';
import { type WrittenType, writtenTypeSchema } from '../../model/unit-type.js';
import { quote } from '../../base/words.js';
import { fillCitedFigures, dropCitations } from './citations.js';
import { inheritBlanks } from './inheritance.js';
import { readSheetOf, typesLayout } from './layouts.js';
import { writeSheet } from './sheet.js';

export type WrittenTypes = Record<string, WrittenType>;

/** @param book - The rule set, and the types that these are laid over. */
export function writeTypesSheet(types: Readonly<WrittenTypes>, book: RuleBook): string {
  const full = mapValues(types, (type, id) => {
    const figures = fillCitedFigures(id, type, book.types);
    return { ...figures, id, hasTurret: figures.armour && figures.armour.turret !== undefined };
  });
  return writeSheet(typesLayout(book.rules.unit), Object.values(full));
}

/**
 * Gives what a scenario or a rule set takes as its `types`.
 * @param book - The rule set, and the types that these may extend or amend.
 */
export function readTypesSheet(file: SourceFile, book: RuleBook): Result<WrittenTypes> {
  const sheet = readSheetOf('unit-types', file, book.rules.unit);
  if (!sheet.ok) return sheet;
  const { rows, complain, conclude } = sheet.value;
  const schema = writtenTypeSchema(book.rules.unit).extend({ id: keyword });
  const rowOf = new Map<string, number>();
  const types = new Map<string, WrittenType>();

  inheritBlanks(sheet.value, book.types);
  for (const { number, record } of rows) {
    const read = validate(schema, record);
    for (const { path, message } of problemsOf(read)) complain(number, path, message);
    const id = keyword.safeParse(record.id).data;
    if (id === undefined) continue;
    const earlier = rowOf.get(id);
    if (earlier !== undefined) complain(number, ['id'], `${quote(id)} is already the id in row ${earlier}.`);
    else rowOf.set(id, number);
    if (!read.ok || earlier !== undefined) continue;
    types.set(id, dropCitations(id, omit(read.value, ['id']), book.types));
  }

  const written = Object.fromEntries(types);
  addTypes(book.types, written, book.rules, ([, id = '', ...path], message) => {
    // A type that extends a faulty row is not to blame.
    const parent = types.get(String(id))?.extends ?? '';
    if (!rowOf.has(parent) || types.has(parent)) complain(rowOf.get(String(id)) ?? 0, path, message);
  });
  return conclude(written);
}
