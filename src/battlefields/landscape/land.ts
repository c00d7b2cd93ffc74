// A landscape in the making. It is laid out with straight lines, which makes it easy to keep things apart, and
// bent as a whole when it is written. Lengths are in paces, of which a road is ten wide, and x is the longer side.
import type { Segment } from '../../geometry/path.js';
import type { Point } from '../../geometry/point.js';
import type { LOOKS } from '../../model/rule-set/rule-set.js';
import { cornersOfTable } from '../../model/scenario.js';
import type { Random } from './random.js';
import type { Place } from './names.js';
import { type Plot, plotOf } from './plots.js';

export type Look = (typeof LOOKS)[number];

export interface Sketch {
  readonly look: Look;
  readonly points: readonly Point[];
  /** Whether its points only trace a curve, so that any of them may be left out. */
  readonly isCurve?: boolean;
  /** The sort of name that it gets, while such names last. */
  readonly named?: Place;
  readonly width?: number;
  readonly slope?: number;
  /** In metres: the depth, for a gully. */
  readonly height?: number;
}

export interface Land {
  readonly random: Random;
  readonly length: number;
  readonly breadth: number;
  readonly sketches: Sketch[];
}

export interface Road {
  readonly line: Segment;
  readonly width: number;
}

/** The bones of a landscape, on which the rest is hung. */
export interface Country extends Land {
  /** The line of the lowest ground, from edge to edge. */
  readonly valley: Segment;
  /** The first runs the length of the table. */
  readonly roads: readonly Road[];
  /** The first is the chief crossroads. */
  readonly junctions: readonly Point[];
  /** The ground between the roads and the valley. */
  readonly blocks: readonly Plot[];
}

const USUAL_AREA = 1800 * 1200;

export function wholeOf({ length, breadth }: Land): Plot {
  return plotOf(cornersOfTable({ width: length, depth: breadth }), 'edge');
}

export function isInside({ length, breadth }: Land, [x, y]: Point, margin: number): boolean {
  return x >= margin && y >= margin && x <= length - margin && y <= breadth - margin;
}

export function pickPoint({ random, length, breadth }: Land): Point {
  return [random.between(0, length), random.between(0, breadth)];
}

/** How many of something the table should have, given how many suit one of 1,800 by 1,200. */
export function scaleCount(land: Land, usual: number, fewest = 1): number {
  const amount = (usual * land.length * land.breadth) / USUAL_AREA / roominess(land) / roominess(land);
  return Math.max(fewest, Math.floor(amount + land.random.between(0, 1)));
}

/** Scales fields, hills and the gaps between lanes, so that a small table is not bare nor a large one cluttered. */
export function roominess({ length, breadth }: Land): number {
  return Math.min(1.4, 0.5 + 0.5 * Math.sqrt((length * breadth) / USUAL_AREA));
}

export function outlinesOf({ sketches }: Land, ...looks: Look[]): (readonly Point[])[] {
  return sketches.filter(({ look }) => looks.includes(look)).map(({ points }) => points);
}
