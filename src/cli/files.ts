// Reading users' files, within the limits, with the system's errors in plain words.
import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { doubtfulLines, encodingOf, type SourceFile, tooLarge, whyNotEncoding } from '../formats/encoding.js';
import { LIMITS } from '../model/limits.js';
import { accept, refuse, refuseAll, type Result } from '../base/result.js';
import { type FetchFile, resolveRules, type RuleBook } from '../formats/rule-set/read.js';
import { readScenario } from '../formats/scenario/read.js';
import type { Scenario } from '../model/scenario.js';
import { SHIPPED_SCENARIOS, shippedScenario } from '../formats/shipped.js';
import { hint, messageOf, printable, quote } from '../base/words.js';
import { fail, must } from './refusal.js';

const NO_PERMISSION =
  'you do not have permission for this file or its folder. Change that, or work on a copy somewhere else.';

const SYSTEM_WORDS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder.',
  ENOTDIR: 'there is no such file or folder.',
  EISDIR: 'this is a folder, not a file.',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: 'its folder is read-only. Work on a copy somewhere else.',
  ENOSPC: 'the disk is full. Free some space and try again.',
  EDQUOT: 'the disk is full. Free some space and try again.',
  EFBIG: 'the disk will not take so large a file. Work on a copy somewhere else.',
  ENAMETOOLONG: 'this name is too long. Choose a shorter one.',
};

export function getErrorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function describeError(error: unknown): string {
  return SYSTEM_WORDS[getErrorCode(error)] ?? `the system says: ${messageOf(error)}.`;
}

let namedEncoding: string | undefined;
const warnedOf = new Set<string>();

/** For every file that this command goes on to read. */
export function setEncoding(label: string): void {
  const why = whyNotEncoding(label);
  if (why) fail(why, '--encoding');
  namedEncoding = label;
}

/** Says so where the encoding is a guess, with a word by which to judge it. */
function applyEncoding(name: string, content: Buffer): SourceFile {
  const file = { name, content, encoding: namedEncoding };
  const [line] = namedEncoding === undefined && !warnedOf.has(name) ? doubtfulLines(file) : [];
  if (line === undefined) return file;
  warnedOf.add(name);
  const sample = /[^,;\t:"]{0,25}\P{ASCII}[^,;\t:"]{0,25}/u.exec(line)?.[0].trim() ?? line;
  process.stderr.write(
    `${printable(name)} is not Unicode, so it was read as ${encodingOf(file)}: ${quote(sample)}. If that is wrong, name its encoding, as in --encoding windows-1250, or save it as UTF-8.\n`,
  );
  return file;
}

/** A file of text. `-` is standard input. */
export function tryToRead(path: string, limit: number = LIMITS.fileBytes): Result<SourceFile> {
  const file = readBytes(path, limit, tooLarge(limit));
  return file.ok ? accept(applyEncoding(file.value.name, file.value.content)) : file;
}

/** Reads in pieces, so that a pipe or an endless device is held to the limit too. */
export function readBytes(
  path: string,
  limit: number,
  overLimit: string,
): Result<{ name: string; content: Buffer }> {
  const name = path === '-' ? 'standard input' : path;
  const refusal = (message: string): Result<never> => refuseAll([{ file: name, path: [], message }]);
  const pieces: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = path === '-' ? 0 : openSync(path, 'r');
    if (fstatSync(descriptor).size > limit) return refusal(overLimit);
    const piece = Buffer.allocUnsafe(1 << 16);
    for (let size = 0; size <= limit;) {
      const read = readWhenReady(descriptor, piece);
      if (read === 0) return accept({ name, content: Buffer.concat(pieces) });
      pieces.push(Buffer.from(piece.subarray(0, read)));
      size += read;
    }
    return refusal(overLimit);
  } catch (error) {
    return refusal(describeError(error));
  } finally {
    if (descriptor) closeSync(descriptor);
  }
}

/** The program at the other end of a pipe may have set it not to wait. */
function readWhenReady(descriptor: number, piece: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, piece);
    } catch (error) {
      if (getErrorCode(error) !== 'EAGAIN') throw error;
      pause(20);
    }
  }
}

export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Ordinary files only: a scenario that named the keyboard or a pipe would wait for ever. */
export const fetchBeside: FetchFile = (name, namedIn) => {
  const path = isAbsolute(name) ? name : join(dirname(namedIn), name);
  if (existsSync(path) && !statSync(path).isFile()) return refuse('this is not an ordinary file.');
  return tryToRead(path === '-' ? './-' : path);
};

/** A file of that name comes first, and then whatever Hulldown ships under it. */
export function readFileOrShipped(
  path: string,
  shipped: (name: string) => SourceFile | undefined,
  limit?: number,
): SourceFile {
  if (path === '-' || existsSync(path)) return must(tryToRead(path, limit));
  const names = SHIPPED_SCENARIOS.filter((name) => shipped(name));
  return shipped(path) ?? fail(`there is no such file.${/[./\\]/.test(path) ? '' : hint(path, names)}`, path);
}

export function loadScenario(path: string): Scenario {
  return must(readScenario(readFileOrShipped(path, shippedScenario), fetchBeside));
}

export function loadRuleBook(name: string): RuleBook {
  return must(resolveRules(name, { fetch: fetchBeside, chain: [] }), '--rules');
}
