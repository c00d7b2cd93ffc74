// How steep a grid of heights is to move over. The table is cut into small squares, and each has the mean grade
// of the ground round it, over the length in which the gentlest hill makes its least rise. So a ripple is no
// hill, and a slope depends on the place and the heading alone, however a path is cut into legs and turns.
import type { Line } from '../geometry/line.js';
import { clamp } from '../geometry/numbers.js';
import { middleOf, type Span } from '../geometry/span.js';
import type { RuleSet } from '../model/rule-set/rule-set.js';
import type { Table } from '../model/scenario.js';
import { cutAtWholes } from './grid-walk.js';
import type { HeightGrid } from './height-grid.js';

/** Over its span, the ground rises by `rate` metres in a unit of length. */
export interface Grade extends Span {
  readonly rate: number;
}

const MOST_SQUARES = 250_000;

export class Grades {
  /** From the middle of a square to the ground that is measured for it. */
  private readonly reach: number;
  private readonly size: number;
  private readonly columns: number;
  private readonly rows: number;
  /** The eastward and the southward rate of each square, which are NaN until it is first asked about. */
  private readonly rates: Float64Array;

  constructor(
    private readonly table: Table,
    private readonly grid: HeightGrid,
    { movement, scale }: RuleSet,
  ) {
    const { width, depth } = table;
    const length = movement.hillRise.value / movement.hillGrade.value / scale.metresPerUnit.value;
    this.reach = Math.min(length, width, depth) / 2;
    this.size = Math.max(
      this.reach,
      Math.sqrt((width * depth) / MOST_SQUARES),
      (width + depth) / MOST_SQUARES,
    );
    this.columns = Math.ceil(width / this.size);
    this.rows = Math.ceil(depth / this.size);
    this.rates = new Float64Array(2 * this.columns * this.rows).fill(NaN);
  }

  /** The grid's grades added to one of the hills', in order. */
  along({ x, y, dx, dy }: Line, hills: Grade): Grade[] {
    const { size, rates } = this;
    return cutAtWholes(hills, [x / size, dx / size], [y / size, dy / size]).map((part) => {
      const middle = middleOf(part);
      const square = this.findSquare((x + dx * middle) / size, (y + dy * middle) / size);
      const rate = (rates[square] ?? 0) * dx + (rates[square + 1] ?? 0) * dy;
      return { from: part.from, to: part.to, rate: rate + hills.rate };
    });
  }

  private findSquare(across: number, down: number): number {
    const column = clamp(Math.floor(across), 0, this.columns - 1);
    const row = clamp(Math.floor(down), 0, this.rows - 1);
    const square = 2 * (row * this.columns + column);
    if (!Number.isNaN(this.rates[square])) return square;
    const { grid, reach, size, table } = this;
    const x = clamp((column + 0.5) * size, reach, table.width - reach);
    const y = clamp((row + 0.5) * size, reach, table.depth - reach);
    let [east, south] = [0, 0];
    for (const aside of [-reach, 0, reach]) {
      east += grid.heightAt(x + reach, y + aside) - grid.heightAt(x - reach, y + aside);
      south += grid.heightAt(x + aside, y + reach) - grid.heightAt(x + aside, y - reach);
    }
    this.rates.set([east / (6 * reach), south / (6 * reach)], square);
    return square;
  }
}
