// Turns a file's bytes into text. Node 20's own TextDecoder takes Windows-1252 for Latin-1, so a library does it.
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { accept, refuseAll, type Result } from '../base/result.js';
import { count, quote } from '../base/words.js';
import { LIMITS } from '../model/limits.js';

/** A file's content, with the name by which problems call it. */
export interface SourceFile {
  readonly name: string;
  readonly content: string | Uint8Array;
  /** How to read bytes that are not Unicode, such as `windows-1250`. Unless given, `windows-1252`. */
  readonly encoding?: string | undefined;
}

/** The encoding in which a file is read. Anything but UTF-8 or UTF-16 is a guess, unless the file names it. */
export function encodingOf({
  content,
  encoding = 'windows-1252',
}: Pick<SourceFile, 'content' | 'encoding'>): string {
  if (typeof content === 'string') return 'utf-8';
  return getBOMEncoding(content) ?? (isUtf8(content) && !content.includes(0) ? 'utf-8' : encoding);
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** With any kind of line end made plain. The encoding must be a known one: see `whyNotEncoding`. */
export function decode(content: SourceFile['content'], encoding?: string): string {
  const text =
    typeof content === 'string' ? content : legacyHookDecode(content, encodingOf({ content, encoding }));
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

/** The lines whose reading rests on the encoding, for a person to judge. None in Unicode, or in what is not text. */
export function doubtfulLines(file: Pick<SourceFile, 'content' | 'encoding'>): string[] {
  if (encodingOf({ content: file.content }).startsWith('utf-')) return [];
  const text = decode(file.content, file.encoding);
  return text.includes('\0') ? [] : text.split('\n').filter((line) => /\P{ASCII}/u.test(line));
}

export function whyNotEncoding(label: string): string | undefined {
  return (normalizeEncoding(label) ?? 'replacement') === 'replacement'
    ? `${quote(label)} is not an encoding. Name one such as windows-1250, windows-1251 or macintosh.`
    : undefined;
}

export function tooLarge(limit: number): string {
  return `the file is larger than the limit of ${count(limit / 1e6, 'MB', 'MB')}.`;
}

export function refuseFile({ name }: SourceFile, message: string, line?: number): Result<never> {
  return refuseAll([{ file: name, line, path: [], message }]);
}

/** @param remedy - What to do with a file that is not text at all. */
export function readText(file: SourceFile, remedy: string): Result<string> {
  const { content, encoding } = file;
  if (content.length > LIMITS.fileBytes) return refuseFile(file, tooLarge(LIMITS.fileBytes));
  const unknown = encoding === undefined ? undefined : whyNotEncoding(encoding);
  if (unknown) return refuseFile(file, unknown);
  const text = decode(content, encoding);
  if (text.includes('\0') || text.startsWith('{\\rtf')) {
    const other = text.includes('\0') ? ', or it is UTF-16 with no byte-order mark' : '';
    return refuseFile(file, `this is not a plain text file${other}. ${remedy}, in UTF-8.`);
  }
  const lost = typeof content === 'string' || isUtf8(content) ? -1 : text.indexOf('\ufffd');
  if (lost < 0) return accept(text);
  const message = `this line has a letter that is not ${encodingOf(file)}. Type it again, and save the file as UTF-8.`;
  return refuseFile(file, message, lineAt(text, lost));
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
