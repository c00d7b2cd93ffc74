// Small pieces of English that refusals and reports share.
import { distance as editDistance } from 'fastest-levenshtein';
import { least } from '../geometry/numbers.js';
import type { Point } from '../geometry/point.js';

/** Control characters and direction overrides, which a terminal or a page would act on. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '\ufffd');
}

/** JSON leaves some of those characters bare. Escaped, they mean the same to a program. */
export function printableJson(json: string): string {
  return json.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function quote(text: string): string {
  const shown = printable(text.length > 60 ? `${text.slice(0, 60)}…` : text);
  return `"${shown.replace(/\s/g, ' ')}"`;
}

export function listOf(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.slice(-1).join('')}`;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

/** The noun alone, to follow a `figure`. */
export function nounFor(amount: number, noun: string, plural = `${noun}s`): string {
  return figure(amount) === '1' ? noun : plural;
}

/** At most two decimals, with a true minus sign. */
export function figure(value: number): string {
  return String(Math.round(value * 100) / 100 + 0).replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}

/** A point as it would be typed in a file. */
export function place([x, y]: Point): string {
  return `[${Math.round(x * 10) / 10 + 0}, ${Math.round(y * 10) / 10 + 0}]`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Enough for every problem that is listed, at a few hundred names each. */
const MOST_COMPARISONS = 50_000;
let comparisonsLeft = Infinity;

/** For the reading of one file or command: one that is wrong in a great many places soon gets no more hints. */
export function withFewHints<T>(read: () => T): T {
  const outside = comparisonsLeft;
  comparisonsLeft = MOST_COMPARISONS;
  try {
    return read();
  } finally {
    comparisonsLeft = outside;
  }
}

/** A file's keyword as a label: `soft-sand` is "Soft sand". */
export function inWords(keyword: string): string {
  return keyword === 'half-track' ? 'Half-track' : capitalise(keyword.replaceAll('-', ' '));
}

/** What a person calls something. One that was given no name has its id put into words: "Sherman 3", "MG 1", "Mark IV A". */
export function nameOf({ id, name = id }: { readonly id: string; readonly name?: string }): string {
  if (name !== id || !/^[a-z\d_-]+$/.test(id)) return name;
  const words = id
    .split(/(?<!half)[-_]+/)
    .map((word) =>
      /^(?:[^aeiouy\d]+|[ivx]+|[a-z]|[a-z]{1,2}\d\w*)$/.test(word) ? word.toUpperCase() : word,
    );
  return capitalise(words.join(' '));
}

/** What to add after naming something unknown: the likeliest of the known names, or a short list of them. */
export function hint(name: string, names: readonly string[]): string {
  comparisonsLeft -= names.length;
  if (comparisonsLeft < 0) return '';
  const bare = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[\s_/.-]/g, '')
      .slice(0, 80);
  const typed = bare(name);
  const letters = (text: string): string => Array.from(text).sort().join('');
  const gap = (candidate: string): number => {
    const other = bare(candidate);
    const edits = editDistance(typed, other);
    const isPart =
      Math.min(typed.length, other.length) > 3 && (other.includes(typed) || typed.includes(other));
    if (edits === 2 && letters(typed) === letters(other)) return 1;
    const firstWord = bare(candidate.split('-')[0] ?? '');
    const isNearFirstWord = firstWord.length > 3 && editDistance(typed, firstWord) === 1;
    return isPart || isNearFirstWord ? Math.min(edits, (isPart ? 1 : 1.25) + edits / 100) : edits;
  };
  const nearest = least(names, gap);
  if (nearest !== undefined && gap(nearest) <= Math.max(1.5, typed.length / 3)) {
    return ` Did you mean ${quote(nearest)}?`;
  }
  return names.length > 0 && names.length <= 16 ? ` Choose from ${listOf(names, 'or')}.` : '';
}

export function noSuch(what: string, name: string, names: readonly string[]): string {
  return `there is no ${what} ${quote(name)}.${hint(name, names)}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
