// The least and the greatest height of the hills in each small square of the table, on top of any grid. They
// settle at a glance the many lines that run deep through a hill, and leave near things to the exact profile.
import type { Line } from '../geometry/line.js';
import { clamp, sum } from '../geometry/numbers.js';
import { type Bounds, boundsOf, type Point } from '../geometry/point.js';
import type { Table } from '../model/scenario.js';
import { Grid, type Indexed } from './grid.js';
import type { HeightGrid } from './height-grid.js';
import { heightsNear, type Hill } from './relief.js';

const SQUARES_ACROSS_A_HILL = 48;
const MOST_SQUARES = 400_000;
/** A larger feature is taken to stand as low as the ground could be, which saves surveying the table for it. */
const MOST_UNDER_A_FEATURE = 2_500;
const SQUARES_BETWEEN_PROBES = 5;
const CELLS_BETWEEN_PROBES = 6;
const FEWEST_PROBES = 6;
const MOST_PROBES = 48;
/** In metres, and far more than rounding can move the ground or a sight line. */
const MARGIN = 1e-3;

/** The tallest hill has this many steps, which leaves room for another on top of it. */
const STEPS_TO_A_HILL = 60;
/** Ground this many steps above or below the table has no bound on that side. */
const OFF_THE_SCALE = 127;
const UNSURVEYED = -128;

export class HeightBounds {
  private readonly size: number;
  private readonly perLength: number;
  private readonly columns: number;
  private readonly rows: number;
  /** Metres in a step. A height is one byte of steps, so that a big table's still fit in the processor's cache. */
  private readonly step: number;
  /** Each is `UNSURVEYED` until its square is first asked about. */
  private readonly lows: Int8Array;
  private readonly highs: Int8Array;
  private readonly hills: Grid<Indexed & { readonly hill: Hill }>;
  private readonly isFlat: boolean;
  private readonly deepest: number;

  constructor(
    table: Table,
    hills: readonly Hill[],
    private readonly grid: HeightGrid | undefined,
  ) {
    const { width, depth } = table;
    this.isFlat = hills.length === 0;
    this.deepest = sum(hills, ({ height }) => Math.min(0, height)) - MARGIN;
    this.step = hills.reduce((most, { height }) => Math.max(most, Math.abs(height)), 1) / STEPS_TO_A_HILL;
    const across = this.isFlat ? 0 : sum(hills, ({ disc }) => 2 * disc.radius) / hills.length;
    const size = (this.size = Math.max(
      this.isFlat ? width + depth : across / SQUARES_ACROSS_A_HILL,
      Math.sqrt((width * depth) / MOST_SQUARES),
    ));
    this.perLength = 1 / size;
    this.columns = Math.floor(width / size) + 1;
    this.rows = Math.floor(depth / size) + 1;
    this.lows = new Int8Array(this.columns * this.rows).fill(UNSURVEYED);
    this.highs = new Int8Array(this.columns * this.rows);
    this.hills = new Grid(
      table,
      hills.map((hill) => {
        const { x, y, radius } = hill.disc;
        return { hill, bounds: boundsOf([[x, y]], radius + size), disc: { x, y, radius: radius + size } };
      }),
    );
  }

  /** No less than the ground at a point, and Infinity off the table. */
  ceilingAt(point: Point): number {
    const column = point[0] * this.perLength;
    const row = point[1] * this.perLength;
    if (!(column >= 0 && row >= 0 && column < this.columns && row < this.rows)) return Infinity;
    const steps = this.highs[this.findSquare(column | 0, row | 0)] ?? 0;
    return steps === OFF_THE_SCALE
      ? Infinity
      : steps * this.step + MARGIN + (this.grid?.heightAt(point[0], point[1]) ?? 0);
  }

  /** No more than the ground anywhere on the table within these bounds. */
  floorIn(bounds: Bounds): number {
    return this.floorOfHillsIn(bounds) + (this.grid?.floorIn(bounds) ?? 0);
  }

  private floorOfHillsIn({ west, north, east, south }: Bounds): number {
    const { size, columns, rows } = this;
    const first = clamp(Math.floor(west / size), 0, columns - 1);
    const last = clamp(Math.floor(east / size), 0, columns - 1);
    const top = clamp(Math.floor(north / size), 0, rows - 1);
    const bottom = clamp(Math.floor(south / size), 0, rows - 1);
    if ((last - first) * (bottom - top) > MOST_UNDER_A_FEATURE) return this.deepest;
    let floor = Infinity;
    for (let row = top; row <= bottom; row++) {
      for (let column = first; column <= last; column++)
        floor = Math.min(floor, this.lows[this.findSquare(column, row)] ?? 0);
    }
    return floor === -OFF_THE_SCALE ? this.deepest : floor * this.step - MARGIN;
  }

  /**
   * True only if a straight line between these two heights, in metres, certainly passes under the ground.
   * Each is a ceiling or more, so a line that leaves the table is never buried.
   * @param spread - Asks the same of every line from that start within this angle of it, in radians.
   */
  buries(line: Line, startHeight: number, endHeight: number, spread = 0): boolean {
    const { x, y, dx, dy, to } = line;
    if (startHeight + endHeight === Infinity) return false;
    if (this.grid) return this.buriesOnGrid(this.grid, line, startHeight, endHeight, spread);
    if (this.isFlat) return false;
    const { perLength, lows } = this;
    const probes = clamp((to * perLength) / SQUARES_BETWEEN_PROBES, FEWEST_PROBES, MOST_PROBES) | 0;
    const stride = (to * perLength) / probes;
    const start = (startHeight + MARGIN) / this.step;
    const rise = (endHeight - startHeight) / this.step / probes;
    for (let probe = 1; probe < probes; probe++) {
      const square = this.findSquare(
        (x * perLength + dx * stride * probe) | 0,
        (y * perLength + dy * stride * probe) | 0,
      );
      const low = lows[square] ?? 0;
      const height = start + rise * probe;
      if (low <= height || low === -OFF_THE_SCALE) continue;
      if (spread === 0 || this.floorAcross(line, (to * probe) / probes, spread) > height * this.step)
        return true;
    }
    return false;
  }

  private buriesOnGrid(
    grid: HeightGrid,
    line: Line,
    startHeight: number,
    endHeight: number,
    spread: number,
  ): boolean {
    const { x, y, dx, dy, to } = line;
    const { perLength, lows } = this;
    const probes = clamp((to * grid.perWidth) / CELLS_BETWEEN_PROBES, FEWEST_PROBES, MOST_PROBES) | 0;
    for (let probe = 1; probe < probes; probe++) {
      const range = (to * probe) / probes;
      const east = x + dx * range;
      const south = y + dy * range;
      const height = startHeight + MARGIN + ((endHeight - startHeight) * probe) / probes;
      const low = this.isFlat
        ? 0
        : (lows[this.findSquare((east * perLength) | 0, (south * perLength) | 0)] ?? 0);
      if (grid.heightAt(east, south) + low * this.step <= height || low === -OFF_THE_SCALE) continue;
      if (spread === 0 || this.floorAcross(line, range, spread) > height) return true;
    }
    return false;
  }

  /** No more than the ground anywhere on the arc that a fan of lines reaches at one range. */
  private floorAcross({ x, y, dx, dy }: Line, range: number, spread: number): number {
    const across = range * spread * (Math.abs(dy) + spread);
    const down = range * spread * (Math.abs(dx) + spread);
    const east = x + dx * range;
    const south = y + dy * range;
    return this.floorIn({
      west: east - across,
      east: east + across,
      north: south - down,
      south: south + down,
    });
  }

  private findSquare(column: number, row: number): number {
    const square = row * this.columns + column;
    if (this.lows[square] === UNSURVEYED) this.survey(column, row);
    return square;
  }

  private survey(column: number, row: number): void {
    const [x, y] = [(column + 0.5) * this.size, (row + 0.5) * this.size];
    let [low, high] = [0, 0];
    for (const { hill } of this.hills.around([x, y])) {
      const { least, most } = heightsNear(hill, x, y, this.size * Math.SQRT1_2);
      low += least;
      high += most;
    }
    this.lows[row * this.columns + column] = clamp(
      Math.floor(low / this.step),
      -OFF_THE_SCALE,
      OFF_THE_SCALE,
    );
    this.highs[row * this.columns + column] = clamp(
      Math.ceil(high / this.step),
      -OFF_THE_SCALE,
      OFF_THE_SCALE,
    );
  }
}
