// Which part of the table is on the screen. It moves the drawn table with a transform, and asks for it to
// be drawn again only once a zoom has come to rest.
import { debounce } from 'es-toolkit';
import { clamp } from '../../geometry/numbers.js';
import type { Bounds, Point } from '../../geometry/point.js';
import type { Table } from '../../model/scenario.js';
import { Watched } from '../browser/watched.js';

const SETTLE_MS = 140;
/** In pixels, round a table that is shown whole. */
const MARGIN = 26;
/** The longest side of the table at the closest zoom, in pixels. */
const CLOSEST = 7000;

export class Camera {
  /** Pixels in one unit of the table, as it was last drawn. Zero until the board has a size. */
  readonly drawnScale = new Watched(0);
  private scale = 0;
  /** The table's north-west corner, from the board's. */
  private corner: Point = [0, 0];
  private size: Point = [0, 0];
  private isWhole = true;
  private readonly redrawSoon = debounce(() => this.drawnScale.set(this.scale), SETTLE_MS);

  /** `place` is given the transform of a table that is drawn at `shownAt`. */
  constructor(
    private table: Table,
    private readonly place: (transform: string) => void,
  ) {}

  private shownAt = 0;

  /** The table is now on the page at this scale. */
  drawnAt(scale: number): void {
    this.shownAt = scale;
    this.apply();
  }

  get middle(): Point {
    return [this.size[0] / 2, this.size[1] / 2];
  }

  /** The part of the table that is in view, unless that is the whole. */
  get closeUp(): Bounds | undefined {
    const [[west, north], [east, south]] = [this.onTable([0, 0]), this.onTable(this.size)];
    return this.isWhole ? undefined : { west, north, east, south };
  }

  onTable([x, y]: Point): Point {
    return [(x - this.corner[0]) / this.scale, (y - this.corner[1]) / this.scale];
  }

  onBoard([x, y]: Point): Point {
    return [this.corner[0] + x * this.scale, this.corner[1] + y * this.scale];
  }

  resize(size: Point, table: Table): void {
    if (size[0] === 0 || size[1] === 0) return;
    const centre = this.onTable(this.middle);
    [this.size, this.table] = [size, table];
    if (this.isWhole) this.showAll();
    else this.centreOn(centre, this.scale);
  }

  /** Gives the function that comes back to this view. */
  bookmark(): () => void {
    const [centre, scale, isWhole] = [this.onTable(this.middle), this.scale, this.isWhole];
    return () => (isWhole ? this.showAll() : this.centreOn(centre, scale));
  }

  showAll(): void {
    this.centreOn([this.table.width / 2, this.table.depth / 2], this.wholeScale());
    this.isWhole = true;
  }

  /** Comes no farther out than the whole table, and no closer than `closest`. */
  frame({ west, north, east, south }: Bounds, closest: number): void {
    const scale = Math.min(closest, this.scaleFor(east - west, south - north, 2 * MARGIN));
    if (scale <= this.wholeScale() * 1.1) this.showAll();
    else this.centreOn([(west + east) / 2, (north + south) / 2], scale);
  }

  /** Moves only if some of it is out of view, and zooms out only if it must. */
  reveal(bounds: Bounds): void {
    const [[left, top], [right, bottom]] = [this.onTable([0, 0]), this.onTable(this.size)];
    const { west, north, east, south } = bounds;
    if (west < left || north < top || east > right || south > bottom) this.frame(bounds, this.scale);
  }

  pan([dx, dy]: Point): void {
    this.corner = [this.corner[0] + dx, this.corner[1] + dy];
    this.isWhole = false;
    this.apply();
  }

  /** The ground under `about` stays there. */
  zoom(times: number, about = this.middle): void {
    const [x, y] = this.onTable(about);
    this.scale = this.limit(this.scale * times);
    this.corner = [about[0] - x * this.scale, about[1] - y * this.scale];
    this.isWhole = false;
    this.apply();
    this.redrawSoon();
  }

  private centreOn([x, y]: Point, scale: number): void {
    this.scale = this.limit(scale);
    // As far as may be, the board is filled with table and not with what lies beyond its edge.
    const along = (at: number, length: number, room: number): number => {
      const spare = room - length * this.scale;
      return spare > -MARGIN ? spare / 2 : clamp(room / 2 - at * this.scale, spare - MARGIN, MARGIN);
    };
    this.corner = [along(x, this.table.width, this.size[0]), along(y, this.table.depth, this.size[1])];
    this.isWhole = false;
    this.apply();
    this.drawnScale.set(this.scale);
  }

  private scaleFor(width: number, depth: number, margin: number): number {
    const room = (length: number): number => Math.max(length - 2 * margin, length / 2);
    return Math.min(room(this.size[0]) / width, room(this.size[1]) / depth);
  }

  private wholeScale(): number {
    return this.scaleFor(this.table.width, this.table.depth, MARGIN);
  }

  private limit(scale: number): number {
    return clamp(scale, this.wholeScale() * 0.8, CLOSEST / Math.max(this.table.width, this.table.depth));
  }

  /** Some of the table always stays under the middle of the board. */
  private apply(): void {
    const [across, down] = this.middle;
    this.corner = [
      clamp(this.corner[0], across - this.table.width * this.scale, across),
      clamp(this.corner[1], down - this.table.depth * this.scale, down),
    ];
    const [x, y] = this.corner.map(Math.round);
    if (this.shownAt > 0)
      this.place(`translate(${x ?? 0}px, ${y ?? 0}px) scale(${this.scale / this.shownAt})`);
  }
}
