// Sums on spreads of chance over the posts.

/** For each post, the chance that one enemy is there. */
export type Spread = Float64Array;

export function totalOf(spread: ArrayLike<number>, weights?: ArrayLike<number>): number {
  let total = 0;
  for (let node = 0; node < spread.length; node++) total += (spread[node] ?? 0) * (weights?.[node] ?? 1);
  return total;
}

/** Scaled to add up to `total`. One that is empty stays so. */
export function scale(weights: ArrayLike<number>, total = 1): Spread {
  const factor = total / (totalOf(weights) || 1);
  return Float64Array.from(weights).map((weight) => weight * factor);
}

export function multiply(spread: Spread, weights: ArrayLike<number>, floor = 0): Spread {
  return spread.map((chance, node) => chance * (floor + (weights[node] ?? 0)));
}

export function add(spread: Spread, more: Spread, factor = 1): Spread {
  return spread.map((chance, node) => chance + factor * (more[node] ?? 0));
}

/** An index, by its weight. −1 if none has any. */
export function draw(weights: ArrayLike<number>, random: () => number): number {
  let left = random() * totalOf(weights);
  for (let index = 0; index < weights.length; index++) if ((left -= weights[index] ?? 0) < 0) return index;
  return -1;
}
