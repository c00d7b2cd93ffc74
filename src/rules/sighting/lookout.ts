// One observer drawing line after line, where all that matters about a blocked line is that it is blocked.
// Its answers are those of `lineOfSight`, and it gets most of them sooner: lines that lie close together are
// mostly blocked by the same few features, and so plainly that the exact ground is not needed.
import { lineBetween } from '../../geometry/line.js';
import { EPSILON } from '../../geometry/numbers.js';
import { distance, type Point } from '../../geometry/point.js';
import { sortByStart } from '../../geometry/span.js';
import type { Core } from '../../terrain/core.js';
import { type LineEnd, lineOfSight, type OpenLine, type Scene, topOf } from './line-of-sight.js';
import { Screening } from './screening.js';

/** The nearest hide the most, and so are the ones worth remembering. */
const MOST_CORES = 8;

const screening = new Screening();

export class Lookout {
  private readonly top: number;
  /** Of the features along the last line that was searched, nearest first. */
  private cores: readonly Core[] = [];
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
    const { rules, terrain } = this.scene;
    const top = topOf(this.scene, target);
    if (this.top + top === Infinity) return false;
    if (this.isBehindCores(target.at, top)) return true;
    const line = lineBetween(this.observer.at, target.at);
    if (line.to <= EPSILON) return false;
    if (terrain.heights.buries(line, this.top, top)) return true;

    const ray = { base: this.top, rate: (top - this.top) / line.to };
    const cores: Core[] = [];
    const crossings = terrain.screensAlong(line);
    sortByStart(crossings);
    screening.begin(rules, this.observer.at, target.at);
    for (const crossing of crossings) {
      const { ground, core } = terrain.leastOf(crossing.piece);
      if (screening.pass(ray, ground, crossing) && core) cores.push(core);
      if (cores.length >= MOST_CORES && screening.block()) break;
    }
    this.cores = cores;
    return screening.block() !== undefined;
  }

  private isBehindCores(end: Point, endTop: number): boolean {
    const { builtUpDepth, foliageDepth } = this.scene.rules.sighting;
    const start = this.observer.at;
    const length = distance(start, end);
    const dx = (end[0] - start[0]) / length;
    const dy = (end[1] - start[1]) / length;
    const rate = (endTop - this.top) / length;
    let builtUpLeft = builtUpDepth.value + 2 * EPSILON;
    let foliageLeft = foliageDepth.value + 2 * EPSILON;
    // Only what lies past all that has been counted is counted, so that overlaps never count twice.
    let counted = 0;
    for (const { x, y, radius, top, isBuiltUp } of this.cores) {
      const aside = (x - start[0]) * dy - (y - start[1]) * dx;
      if (!(Math.abs(aside) < radius)) continue;
      const nearest = (x - start[0]) * dx + (y - start[1]) * dy;
      const halfChord = Math.sqrt(radius * radius - aside * aside);
      const from = Math.max(counted, nearest - halfChord);
      const to = Math.min(length, nearest + halfChord);
      if (to <= from || this.top + rate * (rate > 0 ? to : from) > top) continue;
      counted = to;
      if (isBuiltUp) builtUpLeft -= to - from;
      else foliageLeft -= to - from;
      if (builtUpLeft < 0 || foliageLeft < 0) return true;
    }
    return false;
  }
}
