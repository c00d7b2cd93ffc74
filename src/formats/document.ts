// Turns the bytes of a YAML or JSON file into plain data, and finds the line of any value in it again.
import { once } from 'es-toolkit';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type YAMLMap,
} from 'yaml';
import { cached, isList, isRecord, lookUp } from '../base/collections.js';
import { LIMITS } from '../model/limits.js';
import { accept, type FieldPath, type Problem, refuseAll, type Result } from '../base/result.js';
import { printable, withFewHints } from '../base/words.js';
import { foldCase } from '../model/fields.js';
import { lineAt, readText, refuseFile, type SourceFile } from './encoding.js';
import { type FileKind, wrongKind } from './file-kinds.js';
import { parsePlainJson } from './plain-json.js';
import { examineStructure, scanForFault, type Structure, syntaxFault } from './yaml/faults.js';

export interface ParsedFile {
  readonly name: string;
  readonly data: unknown;
  /** Gives each problem its file, line and field. */
  readonly locate: (problems: readonly Problem[]) => Problem[];
}

export function parseFile(file: SourceFile): Result<ParsedFile> {
  const read = readText(file, 'Save it as plain YAML or JSON');
  if (!read.ok) return read;
  const text = cleanPastedText(read.value);
  const data = parsePlainJson(text);
  if (!data) return parseYaml(file, text);
  // Only the YAML parser knows lines, and only a problem needs one.
  const parseForLines = once(() => parseYaml(file, text));
  const locate = (problems: readonly Problem[]): Problem[] => {
    if (problems.length === 0) return [];
    const parsed = parseForLines();
    return parsed.ok ? parsed.value.locate(problems) : [...parsed.problems];
  };
  return accept({ name: file.name, data, locate });
}

function parseYaml(file: SourceFile, text: string): Result<ParsedFile> {
  const { name } = file;
  const early = scanForFault(text);
  if (early) return refuseFile(file, early.message, lineAt(text, early.offset));

  const lines = new LineCounter();
  const document = parseDocument(text, {
    lineCounter: lines,
    // Named, so that a "%YAML 1.1" line cannot turn y into true, or a name into a date.
    schema: 'core',
    resolveKnownTags: false,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const lineOf = (offset: number): number => lines.linePos(offset).line;
  // One slip in the syntax upsets all that follows it, so only the first is worth reporting.
  const slip = document.errors[0];
  if (slip) {
    const { message, offset } = syntaxFault(slip, text);
    return refuseFile(file, message, lineOf(offset));
  }
  const { faults, targets } = examineStructure(document);
  if (faults.length > 0) {
    return refuseAll(
      faults.map(({ message, offset }) => ({ file: name, line: lineOf(offset), path: [], message })),
    );
  }

  const data: unknown = document.toJS({ maxAliasCount: -1 });
  if (data === null || data === undefined) return refuseFile(file, 'the file is empty.');
  const locate = (problems: readonly Problem[]): Problem[] =>
    problems
      .map((problem) =>
        problem.file === undefined
          ? {
              ...problem,
              file: name,
              line: lineOf(offsetOf(document, targets, problem.path)),
              field: fieldName(data, problem.path),
            }
          : problem,
      )
      .sort((a, b) => Number(a.file === name) - Number(b.file === name) || (a.line ?? 0) - (b.line ?? 0));
  return accept({ name, data, locate });
}

/** Parses a file and reads its data, locating whatever the reader refuses. */
export function readFile<T>(
  file: SourceFile,
  read: (data: unknown) => Result<T>,
  wanted?: FileKind,
): Result<T> {
  const parsed = parseFile(file);
  if (!parsed.ok) return parsed;
  const result = withFewHints(() => read(parsed.value.data));
  // One line about the wrong file says more than a complaint about each of its keys.
  const message = !result.ok && wanted && wrongKind(parsed.value.data, wanted);
  return message ? refuseFile(file, message) : locateProblems(parsed.value, result);
}

export function locateProblems<T>(file: ParsedFile, result: Result<T>): Result<T> {
  return result.ok ? result : refuseAll(file.locate(result.problems));
}

/** Undoes what mail, chat and web pages do to text: odd spaces, and a code fence round it. Lines keep their numbers. */
export function cleanPastedText(text: string): string {
  const spaced = plainSpaces(text);
  return spaced.trimStart().startsWith('```') ? spaced.replace(/^```\w* *$/gm, '') : spaced;
}

export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, ' ').replace(/[\u200b\ufeff]/g, '');
}

const pairsByKey = cached(
  ({ items }: YAMLMap) =>
    new Map(
      items.flatMap((pair) =>
        isScalar(pair.key) ? [[foldCase(String(pair.key.value)), pair] as const] : [],
      ),
    ),
);

/** Where the value at a path starts, or the nearest thing that holds it. */
function offsetOf(document: Document, targets: Structure['targets'], path: FieldPath): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const step of path) {
    if (isAlias(node)) node = targets.get(node);
    let marker: unknown;
    if (isMap(node)) {
      const pair = pairsByKey(node).get(foldCase(String(step)));
      [marker, node] = [pair?.key, pair?.value];
    } else if (isSeq(node) && typeof step === 'number') {
      marker = node = node.items[step];
    }
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** Calls an entry of a list by its id where it has one, and else by its number, from 1. */
export function fieldName(data: unknown, path: FieldPath): string {
  let name = '';
  let value = data;
  for (const step of path) {
    if (typeof step === 'number') {
      value = isList(value) ? value[step] : undefined;
      const id = isRecord(value) ? (value.id ?? value.platoon ?? value.company ?? value.unit) : undefined;
      name += `[${typeof id === 'string' || typeof id === 'number' ? String(id).slice(0, LIMITS.nameLength) : step + 1}]`;
    } else {
      value = isRecord(value) ? lookUp(value, step) : undefined;
      name += `${name && '.'}${step.slice(0, LIMITS.nameLength)}`;
    }
  }
  return printable(name);
}
