// One observer drawing line after line, where all that matters about a blocked line is that it is blocked.
// Its answers are those of `lineOfSight`, and it gets most of them sooner: lines that lie close together are
// mostly blocked by the same few features, and so plainly that the exact ground is not needed.
import { type Line, lineBetween } from '../../geometry/line.js';
import { EPSILON } from '../../geometry/numbers.js';
import type { Point } from '../../geometry/point.js';
import { sortByStart } from '../../geometry/span.js';
import { distinct } from '../../model/collections.js';
import { addCrossings, type Crossing, type Piece } from '../../terrain/pieces.js';
import { type LineEnd, lineOfSight, type OpenLine, type Scene, topOf } from './line-of-sight.js';
import { type Ray, Screening } from './screening.js';

const screening = new Screening();

export class Lookout {
  private readonly top: number;
  /** The nearest features that were enough to block the last line that features plainly blocked. */
  private screens: readonly Piece[] = [];
  private wasOpen = false;

  constructor(
    private readonly scene: Scene,
    private readonly observer: LineEnd,
  ) {
    this.top = topOf(scene, observer);
  }

  /** Undefined if it is blocked. */
  lineTo(target: LineEnd): OpenLine | undefined {
    // After an open line the next is likely to be open too, and the short cuts would be wasted.
    if (!this.wasOpen && this.isPlainlyBlocked(target)) return undefined;
    const line = lineOfSight(this.scene, this.observer, target);
    this.wasOpen = line.block === null;
    return line.block === null ? line : undefined;
  }

  /** Raises the line and lowers the ground as far as either could be out, so that it is never wrongly true. */
  private isPlainlyBlocked(target: LineEnd): boolean {
    const { terrain } = this.scene;
    const line = lineBetween(this.observer.at, target.at);
    const top = topOf(this.scene, target);
    if (line.to <= EPSILON || this.top + top === Infinity) return false;
    const ray = { base: this.top, rate: (top - this.top) / line.to };
    if (this.isBehindSameScreens(line, ray, target.at) || terrain.heights.buries(line, this.top, top))
      return true;

    // The nearest screens are the ones to remember, since they hide the most.
    const crossings = terrain.screensAlong(line);
    sortByStart(crossings);
    const needed = this.screensNeeded(crossings, ray, target.at);
    if (needed > 0) this.screens = distinct(crossings.slice(0, needed).map(({ piece }) => piece));
    return needed > 0;
  }

  private isBehindSameScreens(line: Line, ray: Ray, end: Point): boolean {
    const crossings: Crossing[] = [];
    for (const piece of this.screens) addCrossings(piece, line, crossings);
    return crossings.length > 0 && this.screensNeeded(crossings, ray, end) > 0;
  }

  /** How many of the crossings, from the first, it takes to block the line. Zero if all of them do not. */
  private screensNeeded(crossings: readonly Crossing[], ray: Ray, end: Point): number {
    const { rules, terrain } = this.scene;
    screening.begin(rules, this.observer.at, end);
    let passed = 0;
    for (const crossing of crossings) {
      passed++;
      if (screening.pass(ray, terrain.floorUnder(crossing.piece), crossing) && screening.block())
        return passed;
    }
    return 0;
  }
}
