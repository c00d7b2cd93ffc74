// The square world of web maps, from [0, 0] at its north-west corner to [1, 1]. Angles on it are true.
import { clamp } from '../geometry/numbers.js';
import type { Point } from '../geometry/point.js';
import type { GeoPoint } from '../formats/geo/sources.js';

/** The latitude of its top edge. */
export const FARTHEST_LATITUDE = 85.05;
/** Its side, in the metres of EPSG:3857. */
export const WORLD_METRES = 2 * Math.PI * 6_378_137;

const RADIANS = Math.PI / 180;

export function toMercator([lon, lat]: GeoPoint): Point {
  const angle = clamp(lat, -FARTHEST_LATITUDE, FARTHEST_LATITUDE) * RADIANS;
  return [lon / 360 + 0.5, 0.5 - Math.asinh(Math.tan(angle)) / (2 * Math.PI)];
}

export function fromMercator([x, y]: Point): GeoPoint {
  return [(x - 0.5) * 360, Math.atan(Math.sinh((0.5 - y) * 2 * Math.PI)) / RADIANS];
}
