// The unit types that a file holds: a scenario, a rule set, a file of `types` alone, or a spreadsheet.
import { z } from 'zod';
import { catalogue, addTypes } from '../formats/catalogue.js';
import { isRecord, lookUp, mapValues } from '../base/collections.js';
import { parseFile, readFile } from '../formats/document.js';
import type { SourceFile } from '../formats/encoding.js';
import { fileHeader } from '../model/fields.js';
import { kindOf } from '../formats/file-kinds.js';
import { validate } from '../base/validate.js';
import { acceptUnless, collectProblems, type Problem, refuse, type Result } from '../base/result.js';
import { resolveRules, resolveRulesOf, type RuleBook } from '../formats/rule-set/read.js';
import { asWritten, dropCitations } from '../formats/spreadsheet/citations.js';
import { isSheet } from '../formats/spreadsheet/layouts.js';
import { readTypesSheet, type WrittenTypes } from '../formats/spreadsheet/types.js';
import { typesField, type UnitType, type WrittenType } from '../model/unit-type.js';
import { fetchBeside } from './files.js';

/** A file of types alone names no rule set, so it is laid over `base`. */
export function readRuleBookFile(file: SourceFile, base: RuleBook): Result<RuleBook> {
  if (isSheet(file)) {
    const types = readTypesSheet(file, base);
    return types.ok ? addWrittenTypes(base, { types: types.value }) : types;
  }
  const context = { fetch: fetchBeside, chain: [file.name] };
  return readFile(file, (data) => {
    const kind = kindOf(data);
    if (kind === 'rule-set') return resolveRules(data, context);
    if (!isRecord(data) || (kind !== 'scenario' && !Object.hasOwn(data, 'types')))
      return refuse(
        'this is not a scenario, a rule set or a YAML file with "types:", nor a CSV file of types.',
      );
    if (kind !== 'scenario') return addWrittenTypes(base, data);
    const book = resolveRulesOf(data, context);
    return book.ok ? addWrittenTypes(book.value, { types: data.types ?? {} }) : book;
  });
}

/** Those that a rule book adds to the catalogue, or changes. */
export function ownTypes({ types }: RuleBook): UnitType[] {
  return Object.values(types).filter((type) => type !== lookUp(catalogue(), type.id));
}

/** As the file writes them, where it does. Those that it takes from a rule set are given in full. */
export function typesAsWritten(
  types: readonly UnitType[],
  book: RuleBook,
  base: RuleBook,
  file?: SourceFile,
): WrittenTypes {
  const own = file ? readWrittenTypes(file, book, base) : {};
  const all = types.map((type) => {
    const written = lookUp(own, type.id);
    // A scenario may amend what its rule set has amended already.
    const isAmendment = written?.extends === undefined && Object.hasOwn(catalogue(), type.id);
    return [
      type.id,
      written && (!isAmendment || (file && isSheet(file))) ? written : asWritten(type),
    ] as const;
  });
  return mapValues(Object.fromEntries(all), (type, id) => dropCitations(id, type, catalogue()));
}

function readWrittenTypes(file: SourceFile, book: RuleBook, base: RuleBook): WrittenTypes {
  const parsed = isSheet(file) ? undefined : parseFile(file);
  const data = parsed?.ok && isRecord(parsed.value.data) ? parsed.value.data.types : {};
  const read = parsed ? validate(typesField(book.rules.unit), data ?? {}) : readTypesSheet(file, base);
  return read.ok ? read.value : {};
}

function addWrittenTypes({ rules, types }: RuleBook, data: unknown): Result<RuleBook> {
  const schema = z.strictObject({
    ...fileHeader,
    format: fileHeader.format.optional(),
    types: typesField(rules.unit),
  });
  const written = validate(schema, data);
  if (!written.ok) return written;
  const { problems, complain } = collectProblems();
  const all = addTypes(types, written.value.types, rules, complain);
  return acceptUnless(
    problems.filter((problem) => !isCataloguesOwnSource(problem, written.value.types)),
    { rules, types: all },
  );
}

/** Users may not cite the catalogue's sources for their figures, but its own files must be readable too. */
function isCataloguesOwnSource({ path }: Problem, written: Readonly<Record<string, WrittenType>>): boolean {
  const [, id = '', part, field = ''] = path.map(String);
  const cited = lookUp(written, id)?.origins?.[field];
  return part === 'origins' && cited === lookUp(catalogue(), id)?.origins[field];
}
