// A closed outline packed as x, y, x, y…, for the questions that are asked of it millions of times.
// A point on an outline is inside it.
import { type Line, squaredGap } from './line.js';
import { EPSILON } from './numbers.js';
import { discAround, type Point } from './point.js';
import { type Span, union } from './span.js';

export type Outline = readonly number[];

/** A part of a line, and what it lies in. */
export interface SpanIn<Piece> extends Span {
  readonly piece: Piece;
}

export function packOutline(corners: readonly Point[]): Outline {
  // A plain list lies beside its owner in memory, where a typed one is a trip further off. Beginning with
  // NaN has the engine store every outline alike, even one of whole numbers.
  const outline = [NaN];
  for (const corner of corners) outline.push(corner[0], corner[1]);
  return outline.slice(1);
}

/** For a long outline: the x, y and radius of a disc round each run of its edges, most of which a line misses. */
export type Runs = Float64Array;

const EDGES_IN_A_RUN = 8;
const FEWEST_RUNS = 3;

/** An outline with any holes in it. */
export interface Region {
  /**
   * One chain that goes out to each hole, round it and back the same way. It gives the right spans of a line,
   * but only the rings can say what is inside, or how far it is to an edge.
   */
  readonly outline: Outline;
  /** The outline proper, and then each hole. */
  readonly rings: readonly Outline[];
  readonly runs: Runs | undefined;
}

export function packRegion(corners: readonly Point[], holes: readonly (readonly Point[])[] = []): Region {
  const chain = [
    ...corners,
    ...holes.flatMap((hole) => [...corners.slice(0, 1), ...hole, ...hole.slice(0, 1)]),
  ];
  const outline = packOutline(chain);
  const rings = holes.length > 0 ? [corners, ...holes].map(packOutline) : [outline];
  return { outline, rings, runs: chain.length > FEWEST_RUNS * EDGES_IN_A_RUN ? findRuns(chain) : undefined };
}

/** Each edge is the one that ends at its corner. */
function findRuns(corners: readonly Point[]): Runs {
  const closed = [...corners.slice(-1), ...corners];
  const runs: number[] = [];
  for (let first = 0; first < corners.length; first += EDGES_IN_A_RUN) {
    const { x, y, radius } = discAround(closed.slice(first, first + EDGES_IN_A_RUN + 1), 10 * EPSILON);
    runs.push(x, y, radius);
  }
  return Float64Array.from(runs);
}

/** A point on an edge may fall either way. */
export function isInRings(rings: readonly Outline[], x: number, y: number): boolean {
  let inside = false;
  for (const ring of rings) inside = inside !== encloses(ring, x, y);
  return inside;
}

/** From inside or outside. */
export function gapToRings(rings: readonly Outline[], x: number, y: number): number {
  let nearest = Infinity;
  for (const ring of rings) nearest = Math.min(nearest, gapToEdge(ring, x, y));
  return nearest;
}

/** A point on the outline itself may fall either way. */
function encloses(outline: Outline, x: number, y: number): boolean {
  let inside = false;
  let ax = outline[outline.length - 2] ?? 0;
  let ay = outline[outline.length - 1] ?? 0;
  for (let index = 0; index < outline.length; index += 2) {
    const bx = outline[index] ?? 0;
    const by = outline[index + 1] ?? 0;
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    ax = bx;
    ay = by;
  }
  return inside;
}

/** From inside or outside. */
function gapToEdge(outline: Outline, x: number, y: number): number {
  let nearest = Infinity;
  let ax = outline[outline.length - 2] ?? 0;
  let ay = outline[outline.length - 1] ?? 0;
  for (let index = 0; index < outline.length; index += 2) {
    const bx = outline[index] ?? 0;
    const by = outline[index + 1] ?? 0;
    nearest = Math.min(nearest, squaredGap(x - ax, y - ay, bx - ax, by - ay));
    ax = bx;
    ay = by;
  }
  return Math.sqrt(nearest);
}

/**
 * Adds to `found`, in order, the parts of a line that lie in an outline or run along it.
 * `first` and `end` pick one outline out of several that are packed together.
 */
export function addSpansInside<Piece>(
  line: Line,
  outline: Outline,
  piece: Piece,
  found: SpanIn<Piece>[],
  runs?: Runs,
  first = 0,
  end = outline.length,
): void {
  const before = found.length;
  const touches = addSpansBeside(line, outline, runs, first, end, 1, piece, found);
  if (!touches && !abut(found, before)) return;
  // Corners that lie on the line are counted to its left and then to its right: together, the closed shape.
  if (touches) addSpansBeside(line, outline, runs, first, end, -1, piece, found);
  for (const { from, to } of union(found.splice(before))) found.push({ from, to, piece });
}

/** Whether any of the spans from this one on begins where the last ended. */
function abut(spans: readonly Span[], first: number): boolean {
  for (let index = first + 1; index < spans.length; index++)
    if ((spans[index]?.from ?? 0) <= (spans[index - 1]?.to ?? 0) + EPSILON) return true;
  return false;
}

/** Lists that are reused from line to line, and grown to fit the largest outline. */
const scratch = { edges: new Int32Array(64), cuts: new Float64Array(64) };

/** Returns whether any corner lies on the line. */
function addSpansBeside<Piece>(
  line: Line,
  outline: Outline,
  runs: Runs | undefined,
  first: number,
  end: number,
  hand: number,
  piece: Piece,
  found: SpanIn<Piece>[],
): boolean {
  const length = end - first;
  if (scratch.cuts.length < length) {
    scratch.edges = new Int32Array(length);
    scratch.cuts = new Float64Array(length);
  }
  const { edges, cuts } = scratch;
  const { x, y, dx, dy } = line;
  const leftX = hand * dy;
  const leftY = hand * dx;
  const slack = EPSILON;

  // Which edges cross is counted and not branched on, since a processor cannot guess it.
  let count = 0;
  let touches = 0;
  let wasBeside = Number(
    ((outline[end - 2] ?? 0) - x) * leftX - ((outline[end - 1] ?? 0) - y) * leftY > slack,
  );
  const stride = runs ? 2 * EDGES_IN_A_RUN : length;
  for (let start = first, run = 0; start < end; start += stride, run += 3) {
    // A run that is missed lies on one side, with the corner before it.
    if (
      runs &&
      Math.abs(((runs[run] ?? 0) - x) * dy - ((runs[run + 1] ?? 0) - y) * dx) > (runs[run + 2] ?? 0)
    )
      continue;
    for (let corner = start, last = Math.min(start + stride, end); corner < last; corner += 2) {
      const aside = ((outline[corner] ?? 0) - x) * leftX - ((outline[corner + 1] ?? 0) - y) * leftY;
      const isBeside = Number(aside > slack);
      touches |= Number(Math.abs(aside) <= slack);
      edges[count] = corner;
      count += isBeside ^ wasBeside;
      wasBeside = isBeside;
    }
  }

  for (let index = 0; index < count; index++) {
    const corner = edges[index] ?? 0;
    const before = (corner === first ? end : corner) - 2;
    const ax = (outline[before] ?? 0) - x;
    const ay = (outline[before + 1] ?? 0) - y;
    const bx = (outline[corner] ?? 0) - x;
    const by = (outline[corner + 1] ?? 0) - y;
    const asideA = snap(ax * leftX - ay * leftY);
    const start = ax * dx + ay * dy;
    const cut = start + ((bx * dx + by * dy - start) * asideA) / (asideA - snap(bx * leftX - by * leftY));
    let place = index;
    for (; place > 0 && (cuts[place - 1] ?? 0) > cut; place--) cuts[place] = cuts[place - 1] ?? 0;
    cuts[place] = cut;
  }
  for (let index = 1; index < count; index += 2) {
    const from = Math.max(cuts[index - 1] ?? 0, line.from);
    const to = Math.min(cuts[index] ?? 0, line.to);
    if (to > from + EPSILON) found.push({ from, to, piece });
  }
  return touches > 0;
}

function snap(aside: number): number {
  return Math.abs(aside) <= EPSILON ? 0 : aside;
}
