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

/** The part of a span where `base + rate × distance` is not negative. */
export function wherePositive(span: Span | null, base: number, rate: number): Span | null {
  if (!span) return null;
  const atStart = base + rate * span.from;
  const atEnd = base + rate * span.to;
  if (atStart >= 0 && atEnd >= 0) return span;
  if (atStart < 0 && atEnd < 0) return null;
  const root = -base / rate;
  return atStart < 0 ? { from: root, to: span.to } : { from: span.from, to: root };
}

/** Cuts a span at both ends of every mark, leaving no slivers. */
export function cutAt(whole: Span, marks: readonly Span[]): Span[] {
  const cuts: number[] = [];
  for (const mark of marks) cuts.push(mark.from, mark.to);
  const parts: Span[] = [];
  let from = whole.from;
  for (const cut of cuts.sort((a, b) => a - b)) {
    if (cut <= from + EPSILON || cut >= whole.to - EPSILON) continue;
    parts.push({ from, to: cut });
    from = cut;
  }
  parts.push({ from, to: whole.to });
  return parts;
}

export function middleOf(span: Span): number {
  return (span.from + span.to) / 2;
}

export function holds(span: Span, along: number): boolean {
  return span.from <= along && along <= span.to;
}
