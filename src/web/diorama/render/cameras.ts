// The two cameras. Places on the screen are in pixels from its corner, and all else is in metres and degrees.
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { compass, direction } from '../../../geometry/compass.js';
import { clamp } from '../../../geometry/numbers.js';
import { between, boundsOf, plus, type Point } from '../../../geometry/point.js';
import { cornersOfTable } from '../../../model/scenario.js';
import type { Site } from '../land/site.js';
import type { Spot } from '../mesher.js';

const { degToRad } = MathUtils;

export abstract class Viewer {
  readonly lens = new PerspectiveCamera();
  size: Point = [1, 1];
  /** The compass bearing in which it looks. */
  heading = 0;
  /** Below the level. */
  protected dip = 0;

  constructor(public site: Site) {}

  get middle(): Point {
    return [this.size[0] / 2, this.size[1] / 2];
  }

  abstract turn(by: Point): void;
  abstract pan(by: Point): void;
  abstract zoom(times: number, about?: Point): void;
  abstract showAll(): void;
  /** Brings the lens up to date. */
  abstract aim(): void;

  /** Undefined if it is behind the camera. */
  onScreen(spot: Spot): Point | undefined {
    const seen = new Vector3(...spot).applyMatrix4(this.lens.matrixWorldInverse);
    if (seen.z >= 0) return undefined;
    const { x, y } = seen.applyMatrix4(this.lens.projectionMatrix);
    return [((x + 1) * this.size[0]) / 2, ((1 - y) * this.size[1]) / 2];
  }

  metresPerPixelAt(spot: Spot): number {
    return (
      (2 * Math.tan(degToRad(this.lens.fov / 2)) * this.lens.position.distanceTo(new Vector3(...spot))) /
      this.size[1]
    );
  }

  /** Where the ground is under a place on the screen. For the sky, it is somewhere beyond the table. */
  onGround([x, y]: Point): Point {
    const { relief, width, depth } = this.site;
    const eye = this.lens.position;
    const way = new Vector3((2 * x) / this.size[0] - 1, 1 - (2 * y) / this.size[1], 0.5)
      .unproject(this.lens)
      .sub(eye)
      .normalize();
    const placeAt = (far: number): Point => [eye.x + way.x * far, eye.z + way.z * far];
    const isUnder = (far: number): boolean => eye.y + way.y * far <= relief.heightAt(placeAt(far));
    const farthest = way.y < 0 ? Math.min(-eye.y / way.y, this.lens.far) : Math.hypot(width, depth) * 2;
    let near = way.y < 0 ? clamp((relief.top - eye.y) / way.y, 0, farthest) : 0;
    let step = (farthest - near) / 200;
    for (let tried = 0; tried < 200 && !isUnder(near + step); tried++) near += step;
    for (let halving = 0; halving < 12; halving++) if (!isUnder(near + (step /= 2))) near += step;
    return placeAt(near);
  }

  protected place(eye: Spot, fov: number, near: number, far: number): void {
    Object.assign(this.lens, { fov, near, far, aspect: this.size[0] / this.size[1] });
    this.lens.position.set(...eye);
    this.lens.rotation.set(-degToRad(this.dip), -degToRad(this.heading), 0, 'YXZ');
    this.lens.updateProjectionMatrix();
    this.lens.updateMatrixWorld();
  }
}

const TABLE_FOV = 32;
const USUAL_DIP = 38;
/** As shares of the table's length. */
const RANGES = { nearest: 0.03, farthest: 6 };

export class TableCamera extends Viewer {
  target: Point = [0, 0];
  range = 1;
  protected override dip = USUAL_DIP;

  /** At its target. */
  get metresPerPixel(): number {
    return (2 * Math.tan(degToRad(TABLE_FOV / 2)) * this.range) / this.size[1];
  }

  turn([across, down]: Point): void {
    this.heading = compass(this.heading + across * 0.3);
    this.dip = clamp(this.dip + down * 0.22, 7, 85);
    this.aim();
  }

  pan([across, down]: Point): void {
    const aside = plus(this.target, direction(this.heading + 90), -across * this.metresPerPixel);
    this.target = plus(
      aside,
      direction(this.heading),
      (down * this.metresPerPixel) / Math.max(0.3, Math.sin(degToRad(this.dip))),
    );
    this.aim();
  }

  zoom(times: number, about = this.middle): void {
    const [x, z] = this.onGround(about);
    const range = this.limit(this.range / times);
    this.target = between(
      [clamp(x, 0, this.site.width), clamp(z, 0, this.site.depth)],
      this.target,
      range / this.range,
    );
    this.range = range;
    this.aim();
  }

  showAll(): void {
    [this.heading, this.dip] = [0, this.size[0] < this.size[1] ? 55 : USUAL_DIP + 6];
    this.frame(cornersOfTable(this.site), 0, 0.93);
  }

  /** Fills `share` of the screen with some places, coming no nearer than `nearest`. */
  frame(places: readonly Point[], nearest: number, share = 0.72): void {
    const { west, north, east, south } = boundsOf(places);
    this.target = [(west + east) / 2, (north + south) / 2];
    this.range = this.limit(Math.max(nearest, 3 * Math.hypot(east - west, south - north)));
    // Perspective makes the near side larger, so the fit is found by trying.
    for (let tried = 0; tried < 6; tried++) {
      this.aim();
      const seen = boundsOf(
        places.map((place) => this.onScreen(this.site.relief.spotAt(place)) ?? this.middle),
      );
      this.pan([
        this.middle[0] - (seen.west + seen.east) / 2,
        this.middle[1] - (seen.north + seen.south) / 2,
      ]);
      const filled = Math.max(
        (seen.east - seen.west) / this.size[0],
        (seen.south - seen.north) / this.size[1],
      );
      this.range = this.limit(Math.max(nearest, this.range * (filled / share) ** 0.8));
    }
    this.aim();
  }

  shows(place: Point): boolean {
    const [x, y] = this.onScreen(this.site.relief.spotAt(place)) ?? [-1, -1];
    return Math.abs(x / this.size[0] - 0.5) < 0.46 && Math.abs(y / this.size[1] - 0.5) < 0.44;
  }

  /** Gives the function that comes back to this view. */
  bookmark(): () => void {
    const { target, range, heading, dip } = this;
    return () => Object.assign(this, { target, range, heading, dip }).aim();
  }

  aim(): void {
    const { relief, width, depth, bulk } = this.site;
    this.target = [clamp(this.target[0], 0, width), clamp(this.target[1], 0, depth)];
    const [x, z] = plus(this.target, direction(this.heading), -this.range * Math.cos(degToRad(this.dip)));
    const y = relief.heightAt(this.target) + this.range * Math.sin(degToRad(this.dip));
    this.place(
      [x, Math.max(y, relief.heightAt([x, z]) + 8 * bulk), z],
      TABLE_FOV,
      this.range / 20,
      this.range + 3 * (width + depth),
    );
  }

  private limit(range: number): number {
    const length = Math.max(this.site.width, this.site.depth);
    return clamp(range, RANGES.nearest * length, RANGES.farthest * length);
  }
}

const TURRET_FOV = 36;
export const BINOCULARS = 7;
const STRONGEST = 24;

export class TurretCamera extends Viewer {
  magnification = 1;
  /** Where the unit stands, and how far above the ground its top is. */
  stand = { at: [0, 0] as Point, height: 2, facing: 0 };

  turn([across, down]: Point): void {
    const perPixel = this.lens.fov / this.size[1];
    this.heading = compass(this.heading - across * perPixel);
    this.dip = clamp(this.dip - down * perPixel, -30, 30);
    this.aim();
  }

  pan(by: Point): void {
    this.turn(by);
  }

  zoom(times: number): void {
    this.magnification = clamp(this.magnification * times, 1, STRONGEST);
    this.aim();
  }

  showAll(): void {
    [this.heading, this.dip, this.magnification] = [this.stand.facing, 0, 1];
    this.aim();
  }

  lookAt([x, y, z]: Spot): void {
    const eye = this.lens.position;
    this.heading = compass(MathUtils.radToDeg(Math.atan2(x - eye.x, eye.z - z)));
    this.dip = MathUtils.radToDeg(Math.atan2(eye.y - y, Math.hypot(x - eye.x, z - eye.z)));
    this.aim();
  }

  aim(): void {
    const { relief, width, depth } = this.site;
    this.place(
      relief.spotAt(this.stand.at, this.stand.height),
      TURRET_FOV / this.magnification,
      0.45 * this.magnification ** 0.7,
      30_000 + width + depth,
    );
  }
}
