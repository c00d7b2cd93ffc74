import { EPSILON } from './numbers.js';

/** A part of a line, as distances from its start. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The same cover with overlapping and touching spans joined, in order. */
export function union(spans: readonly Span[]): readonly Span[] {
  if (spans.length < 2) return spans;
  const joined: { from: number; to: number }[] = [];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && from <= last.to + EPSILON) last.to = Math.max(last.to, to);
    else joined.push({ from, to });
  }
  return joined;
}

/** In place and by insertion, which beats `sort` for the handful of spans that a line has. */
export function sortByStart(spans: Span[]): void {
  for (let index = 1; index < spans.length; index++) {
    for (let place = index; place > 0; place--) {
      const before = spans[place - 1];
      const span = spans[place];
      if (!before || !span || before.from <= span.from) break;
      spans[place - 1] = span;
      spans[place] = before;
    }
  }
}

/** A span that is cut down by one condition after another. One is kept and reused, since a new span for each step would cost more than the sums. */
export class Narrowing implements Span {
  from = NaN;
  to = NaN;

  reset(from: number, to: number): void {
    this.from = from;
    this.to = to;
  }

  /** Keeps the part where `base + rate × distance` is not negative, and says whether there is any. */
  keep(base: number, rate: number): boolean {
    const isOutAtStart = base + rate * this.from < 0;
    const isOutAtEnd = base + rate * this.to < 0;
    if (isOutAtStart === isOutAtEnd) return !isOutAtStart;
    if (isOutAtStart) this.from = -base / rate;
    else this.to = -base / rate;
    return true;
  }
}

/** Cuts a span at both ends of every mark, leaving no slivers. */
export function cutAt(whole: Span, ...marks: (readonly Span[])[]): Span[] {
  const cuts: number[] = [];
  for (const list of marks) {
    for (const { from, to } of list) {
      if (from > whole.from) insertInOrder(cuts, from);
      if (to < whole.to) insertInOrder(cuts, to);
    }
  }
  const parts: Span[] = [];
  let from = whole.from;
  for (const cut of cuts) {
    if (cut <= from + EPSILON || cut >= whole.to - EPSILON) continue;
    parts.push({ from, to: cut });
    from = cut;
  }
  parts.push({ from, to: whole.to });
  return parts;
}

function insertInOrder(values: number[], value: number): void {
  let place = values.length;
  for (; place > 0 && (values[place - 1] ?? 0) > value; place--) values[place] = values[place - 1] ?? 0;
  values[place] = value;
}

export function middleOf(span: Span): number {
  return (span.from + span.to) / 2;
}

export function holds(span: Span, along: number): boolean {
  return span.from <= along && along <= span.to;
}
