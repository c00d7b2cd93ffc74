import { sum } from '../geometry/numbers.js';
import type { Bounds } from '../geometry/point.js';
import { INK } from './inks.js';
import { type Attributes, type Markup, text } from './svg.js';

export const SERIF = "Georgia, 'Liberation Serif', 'Times New Roman', serif";
export const SANS = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** Clears a little paper round each letter. */
export const HALO: Attributes = {
  stroke: INK.margin,
  'stroke-width': 3.2,
  'stroke-opacity': 0.9,
  'paint-order': 'stroke',
};

/** An estimate for bold type, since there is no font here to measure. */
export function textWidth(words: string, size: number): number {
  return size * sum(Array.from(words), emsOf);
}

/** Cuts words short with an ellipsis where they would not fit. */
export function fitText(words: string, size: number, width: number): string {
  if (textWidth(words, size) <= width) return words;
  let left = width / size - 1;
  const kept = Array.from(words).filter((letter) => (left -= emsOf(letter)) >= 0);
  return `${kept.join('')}…`;
}

/** Lines that each fit. Only a word that is too long for a line of its own is broken. */
export function wrapWords(words: string, size: number, width: number): string[] {
  const longestWord = new RegExp(`[^ ]{1,${Math.max(1, Math.floor(width / size / 0.6))}}`, 'gu');
  const lines: string[] = [];
  for (const [word] of words.matchAll(longestWord)) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function emsOf(letter: string): number {
  if (" iIjl.,:;'!|".includes(letter)) return 0.29;
  if ('frt-()'.includes(letter)) return 0.36;
  if ('mwMW@%…'.includes(letter)) return 0.88;
  if (letter >= '\u2e80') return 1;
  return letter === letter.toLowerCase() ? 0.58 : 0.72;
}

/** One line of bold lettering, in the box that was found for it. */
export function drawCaption(
  { west, east, south }: Bounds,
  words: string,
  size: number,
  fill: string,
): Markup {
  const face = { 'font-size': size, 'font-weight': 'bold', 'text-anchor': 'middle', fill };
  return text([(west + east) / 2, south - 3], { ...face, ...HALO }, words);
}
