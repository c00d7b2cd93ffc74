// One hill along one line: the lowest of the facets that the line meets, ramp by ramp. Much of a game's time
// is spent here, so the facets met are kept in lists of numbers that are reused, and not made into objects.
import type { Line } from '../geometry/line.js';
import { EPSILON } from '../geometry/numbers.js';
import type { SpanIn } from '../geometry/outline.js';
import { Narrowing, type Span } from '../geometry/span.js';
import { FACET, type Hill, valueAt } from './relief.js';

/** Over its span, the ground is `base + rate × distance` metres high. */
export interface Ramp extends Span {
  readonly base: number;
  readonly rate: number;
}

const { size: SIZE, rise: RISE, firstSide: FIRST_SIDE, secondSide: SECOND_SIDE } = FACET;

/** The facets met, in the order of their starts, after the plateau. Heights are shares of the hill's own. */
class Met {
  readonly froms: Float64Array;
  readonly tos: Float64Array;
  readonly bases: Float64Array;
  readonly rates: Float64Array;
  /** The facets whose discs the line meets. */
  readonly near: Int32Array;

  constructor(readonly room: number) {
    this.froms = new Float64Array(room);
    this.tos = new Float64Array(room);
    this.bases = new Float64Array(room);
    this.rates = new Float64Array(room);
    this.near = new Int32Array(room);
  }
}

let reused = new Met(64);
const part = new Narrowing();

/** Adds to `ramps`, in order, those that cover `inside`. */
export function addRampsOver(line: Line, inside: SpanIn<Hill>, ramps: Ramp[]): void {
  const room = inside.piece.facets.length / SIZE + 1;
  if (reused.room < room) reused = new Met(room);
  addLowest(reused, meetFacets(reused, line, inside), inside, ramps);
}

/** Fills `met`, and returns how much of it. */
function meetFacets({ froms, tos, bases, rates, near }: Met, line: Line, inside: SpanIn<Hill>): number {
  const { facets, facetDiscs: discs } = inside.piece;
  const { x, y, dx, dy } = line;
  const slack = EPSILON;
  let nearby = 0;
  for (let disc = 0, facet = 0; disc < discs.length; disc += 3, facet += SIZE) {
    const aside = ((discs[disc] ?? 0) - x) * dy - ((discs[disc + 1] ?? 0) - y) * dx;
    near[nearby] = facet;
    nearby += Number(Math.abs(aside) <= (discs[disc + 2] ?? 0));
  }

  froms[0] = inside.from;
  tos[0] = inside.to;
  bases[0] = 1;
  rates[0] = 0;
  let count = 1;
  for (let index = 0; index < nearby; index++) {
    const facet = near[index] ?? 0;
    // A facet holds between its two sides, below the plateau and above the foot of the hill.
    part.reset(inside.from, inside.to);
    const first = facet + FIRST_SIDE;
    if (!part.keep(valueAt(facets, first, x, y) + slack, rateAlong(facets, first, dx, dy))) continue;
    const second = facet + SECOND_SIDE;
    if (!part.keep(valueAt(facets, second, x, y) + slack, rateAlong(facets, second, dx, dy))) continue;
    const base = valueAt(facets, facet + RISE, x, y);
    const rate = rateAlong(facets, facet + RISE, dx, dy);
    if (!part.keep(1 - base, -rate) || !part.keep(base + slack, rate)) continue;
    const { from, to } = part;
    if (to <= from) continue;
    let place = count++;
    for (; place > 1 && (froms[place - 1] ?? 0) > from; place--) {
      froms[place] = froms[place - 1] ?? 0;
      tos[place] = tos[place - 1] ?? 0;
      bases[place] = bases[place - 1] ?? 0;
      rates[place] = rates[place - 1] ?? 0;
    }
    froms[place] = from;
    tos[place] = to;
    bases[place] = base;
    rates[place] = rate;
  }
  return count;
}

function rateAlong(facets: Float64Array, plane: number, dx: number, dy: number): number {
  return (facets[plane] ?? 0) * dx + (facets[plane + 1] ?? 0) * dy;
}

/** Walks along the lowest of the facets, or the plateau where there is none. */
function addLowest(
  { froms, tos, bases, rates }: Met,
  count: number,
  inside: SpanIn<Hill>,
  ramps: Ramp[],
): void {
  const { height } = inside.piece;
  const slack = EPSILON;
  let covered = inside.from;
  let first = 1;
  for (let from = inside.from; from < inside.to;) {
    const probe = from + slack;
    while (first < count && (tos[first] ?? 0) <= probe) first++;
    let lowest = 0;
    let least = 1;
    for (let facet = first; facet < count && (froms[facet] ?? 0) <= probe; facet++) {
      const share = (bases[facet] ?? 0) + (rates[facet] ?? 0) * probe;
      if (share >= least || (tos[facet] ?? 0) <= probe) continue;
      lowest = facet;
      least = share;
    }
    const base = bases[lowest] ?? 0;
    const rate = rates[lowest] ?? 0;

    // It stays the lowest until it ends, or another starts below it or passes under it.
    let to = tos[lowest] ?? 0;
    for (let facet = first; facet < count && (froms[facet] ?? 0) < to; facet++) {
      if (facet === lowest || (tos[facet] ?? 0) <= probe) continue;
      const start = froms[facet] ?? 0;
      const gap = (bases[facet] ?? 0) - base;
      const closing = rate - (rates[facet] ?? 0);
      if (start > probe && gap - closing * start < 0) to = start;
      else if (closing > 1e-12) {
        const meeting = Math.max(gap / closing, probe);
        if (meeting < to && meeting < (tos[facet] ?? 0)) to = meeting;
      }
    }
    if (to > inside.to - slack) to = inside.to;
    from = to;
    // A sliver becomes part of the next ramp.
    if (to <= covered + slack) continue;
    ramps.push({ from: covered, to, base: base * height, rate: rate * height });
    covered = to;
  }
}
