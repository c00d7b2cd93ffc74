// The best scheme so far, and the means of bettering it: rivals race over the same sketches, and the worst drop out early.
import { sum } from '../../geometry/numbers.js';
import { imagine, type Imagined } from '../belief/imagine.js';
import type { Piece, Task } from '../sketch/piece.js';
import type { Scheme, Sketch } from '../sketch/sketch.js';
import type { Studio } from '../sketch/studio.js';
import { foresee } from './foresight.js';
import { applyForesight, planReply, type Style, STYLES } from './replies.js';

export interface Case extends Imagined {
  readonly style: Style;
  readonly sketch: Sketch;
}

/** A rival must be better by so many points, and by this share of the error in that. */
const [LEAST_GAIN, CAUTION] = [0.05, 0.8];

/** A veteran's thought is dear, so a few are shared among three sketches in four. The rest allow for surprises. */
const FORESIGHTS = 3;

/** Enough to look about before a race. */
const LEAST_EFFORT = 200;

export class Search {
  readonly cases: readonly Case[];
  /** Its own pieces, for what they are. Each sketch plays its own. */
  readonly pieces: readonly Piece[];
  scheme: Scheme = { tasks: [], calls: [] };
  private values: number[] = [];
  private offset = 0;

  /** `effort` is the number of turns that it may yet play. */
  constructor(
    readonly studio: Studio,
    layouts: number,
    public effort: number,
  ) {
    const { view, random } = studio.outlook;
    const worlds = Array.from({ length: layouts }, () => imagine(view, random));
    const foresights = worlds.slice(0, FORESIGHTS).map((imagined) => foresee(studio.outlook, imagined));
    this.cases = worlds.map((imagined, index) => {
      const style = STYLES[index % STYLES.length] ?? 'spreads';
      const foresight = index % 4 === 3 ? undefined : foresights[Math.floor(index / 4) % foresights.length];
      const sketch = studio.draw(imagined, (enemy) => {
        const tasks = planReply(studio.frame, enemy, style, random);
        return foresight ? applyForesight(studio.frame, enemy, tasks, foresight) : tasks;
      });
      return { ...imagined, style, sketch };
    });
    this.pieces = this.cases[0]?.sketch.camps[0].pieces ?? [];
  }

  /** Lets a step have a share of the effort that is left. Each gets at least its first race. */
  spend(share: number, step: (search: Search) => unknown): void {
    const kept = (1 - share) * this.effort;
    this.effort = Math.max(this.effort - kept, LEAST_EFFORT);
    step(this);
    this.effort += kept;
  }

  adopt(scheme: Scheme): void {
    this.scheme = scheme;
    this.values = [];
  }

  taskOf({ index }: Piece): Task {
    return this.scheme.tasks[index] ?? {};
  }

  /** The present scheme, with other tasks for some pieces. */
  vary(pieces: readonly Piece[], change: (task: Task, piece: Piece) => Task): Scheme {
    const tasks = [...this.scheme.tasks];
    for (const piece of pieces) tasks[piece.index] = change(this.taskOf(piece), piece);
    return { tasks, calls: this.scheme.calls };
  }

  valuesOf(scheme: Scheme): number[] {
    return this.cases.map((_, index) =>
      scheme === this.scheme ? this.presentValue(index) : this.play(scheme, index),
    );
  }

  /** Adopts the best of the rivals, if it is better than the present scheme. `first` is the length of the first heat. */
  race(rivals: readonly Scheme[], first: number = STYLES.length, leastGain = LEAST_GAIN): boolean {
    const count = this.cases.length;
    if (this.effort <= 0 || rivals.length === 0) return false;
    this.offset += STYLES.length;
    let field = rivals.map((scheme) => ({ scheme, values: [] as number[], gains: [] as number[], gain: 0 }));
    for (const heat of [first, 3 * first, count]) {
      for (const entry of field) {
        for (let run = entry.gains.length; run < Math.min(heat, count); run++) {
          const index = (this.offset + run) % count;
          const value = (entry.values[index] = this.play(entry.scheme, index));
          entry.gains.push(value - this.presentValue(index));
        }
        entry.gain = sum(entry.gains, (gain) => gain) / entry.gains.length;
      }
      field.sort((a, b) => b.gain - a.gain);
      // One that has made no difference at all is the same scheme in other words.
      field =
        heat === first
          ? field
              .filter(({ gains }) => gains.some((gain) => gain !== 0))
              .slice(0, Math.ceil(field.length / 3))
          : field.filter(({ gain }) => gain > 0).slice(0, 2);
    }
    const [best] = field;
    if (!best) return false;
    const error = Math.sqrt(sum(best.gains, (gain) => (gain - best.gain) * (gain - best.gain))) / count;
    if (best.gain < leastGain + CAUTION * error) return false;
    this.scheme = best.scheme;
    this.values = best.values;
    return true;
  }

  /** Plays the present scheme on some of the sketches, showing each turn as it ends. */
  watch(cases: number, turns: number, see: (sketch: Sketch, turn: number) => void): void {
    for (const { sketch } of this.cases.slice(0, cases)) {
      this.effort -= Math.min(turns, sketch.turns);
      sketch.play(
        this.scheme,
        (turn) => {
          see(sketch, turn);
        },
        turns,
      );
    }
  }

  /** Leaves its pieces as the coming turn would, if no enemy that is only imagined got in their way. */
  rehearse(): void {
    this.cases[0]?.sketch.play(this.scheme, undefined, 1, true);
  }

  private presentValue(index: number): number {
    return (this.values[index] ??= this.play(this.scheme, index));
  }

  private play(scheme: Scheme, index: number): number {
    const sketch = this.cases[index]?.sketch;
    this.effort -= sketch?.turns ?? 0;
    return sketch?.play(scheme) ?? 0;
  }
}
