import { EPSILON } from './numbers.js';
import type { Span } from './span.js';

/** Adds up spans of a line, counting overlaps once. It is made to be cleared and used again. */
export class Cover {
  /** From, to, from, to…, in the order of their starts. */
  private ends = new Float64Array(64);
  private filled = 0;

  clear(): void {
    this.filled = 0;
  }

  get isEmpty(): boolean {
    return this.filled === 0;
  }

  /** By insertion, which beats a sort for the handful of spans that a line has. */
  add(from: number, to: number): void {
    if (this.filled === this.ends.length) this.grow();
    const { ends } = this;
    let place = this.filled;
    for (; place > 0 && (ends[place - 2] ?? 0) > from; place -= 2) {
      ends[place] = ends[place - 2] ?? 0;
      ends[place + 1] = ends[place - 1] ?? 0;
    }
    ends[place] = from;
    ends[place + 1] = to;
    this.filled += 2;
  }

  length(): number {
    if (this.filled === 0) return 0;
    const { ends } = this;
    let total = 0;
    let from = ends[0] ?? 0;
    let to = ends[1] ?? 0;
    for (let index = 2; index < this.filled; index += 2) {
      const next = ends[index] ?? 0;
      if (next > to + EPSILON) {
        total += to - from;
        from = next;
      }
      to = Math.max(to, ends[index + 1] ?? 0);
    }
    return total + (to - from);
  }

  /** From the start of the first span to the end of the last. Ask only if there is one. */
  extent(): Span {
    let to = -Infinity;
    for (let index = 1; index < this.filled; index += 2) to = Math.max(to, this.ends[index] ?? 0);
    return { from: this.ends[0] ?? 0, to };
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.ends.length);
    larger.set(this.ends);
    this.ends = larger;
  }
}

const shared = new Cover();

/** The length covered, counting overlaps once. */
export function coveredLength(spans: readonly Span[]): number {
  shared.clear();
  for (const { from, to } of spans) shared.add(from, to);
  return shared.length();
}
