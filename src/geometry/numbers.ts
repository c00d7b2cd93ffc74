/** Lengths and angles closer than this are equal, so that rounding noise never decides a ruling. */
export const EPSILON = 1e-6;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Rounds to the nearest multiple of `step`, halves up. */
export function roundTo(value: number, step: number): number {
  return tidy(Math.floor(value / step + 0.5 + EPSILON) * step);
}

/** Drops binary noise, so that 3 × 0.1 reads 0.3. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

export function sum<T>(items: readonly T[], measure: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += measure(item);
  return total;
}

/** The item that measures least, or the first of those that do. */
export function least<T>(items: Iterable<T>, measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestMeasure = Infinity;
  for (const item of items) {
    const measured = measure(item);
    if (best === undefined || measured < bestMeasure) {
      best = item;
      bestMeasure = measured;
    }
  }
  return best;
}

/** The smallest of 1, 2, 5, 10, 20… (or a tenth of these, and so on) that is at least this much. */
export function roundStep(atLeast: number): number {
  let decade = 1e-6;
  while (decade * 10 < atLeast) decade *= 10;
  const multiple = [1, 2, 5].find((times) => times * decade >= atLeast) ?? 10;
  return Number((multiple * decade).toPrecision(1));
}
