// The foot of a map of real ground: where it lies, and the credit that its data's licences ask for.
import { figure } from '../../base/words.js';
import type { GroundSource } from '../../model/ground-source.js';
import { wrapWords } from '../lettering.js';
import { group, type Markup, text } from '../svg.js';

/** Blank if nothing is known of it. */
function describeSite({ centre, bearing }: GroundSource = {}): string {
  const angle = (degrees: number, [plus, minus]: string): string =>
    `${Number(Math.abs(degrees).toFixed(4))}°\u00a0${(degrees < 0 ? minus : plus) ?? ''}`;
  return [
    centre && `Real ground, centred on ${angle(centre[0], 'NS')}, ${angle(centre[1], 'EW')}.`,
    bearing && `The top edge is north in play, and really faces ${figure(bearing)}°. The star is true north.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** It has no height on a map of made-up ground. */
export function drawSource(
  source: GroundSource | undefined,
  width: number,
  size: number,
): { markup: Markup; height: number } {
  const lines = [describeSite(source), ...(source?.credits ?? [])].flatMap((words) =>
    wrapWords(words, size, width),
  );
  const leading = Math.round(size * 1.35);
  const drawn = lines.map((line, index) => text([0, leading * (index + 1)], {}, line));
  return {
    markup: group({ 'data-layer': 'source', 'font-size': size }, drawn),
    height: lines.length && leading * lines.length + size / 2,
  };
}
