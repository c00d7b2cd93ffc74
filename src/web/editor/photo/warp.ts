// Straightens a photograph of a table, undoing the camera's perspective.
import { clamp } from '../../../geometry/numbers.js';
import { cross, minus, type Point } from '../../../geometry/point.js';

/** Where the table's north-west, north-east, south-east and south-west corners are in the picture. */
export type Corners = readonly [Point, Point, Point, Point];

/** Red, green, blue and opacity, row by row, as in a canvas. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Seen from above, a rectangle's corners go clockwise and none is caved in. Nothing else can be straightened. */
export function canBeTable(corners: Corners): boolean {
  return corners.every((corner, index) => {
    const [next = corner, after = corner] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return cross(minus(next, corner), minus(after, next)) > 1e-9;
  });
}

/** From shares of the table's width and depth to the picture: the projection that takes a square to the corners. */
export function projection([nw, ne, se, sw]: Corners): (across: number, down: number) => Point {
  const [side, foot] = [minus(ne, se), minus(sw, se)];
  const skew = minus(minus(nw, ne), minus(sw, se));
  // How much farther from the camera the east and the south are.
  const [g, h] = [cross(skew, foot) / cross(side, foot), cross(side, skew) / cross(side, foot)];
  const [a, d] = [ne[0] * (1 + g) - nw[0], ne[1] * (1 + g) - nw[1]];
  const [b, e] = [sw[0] * (1 + h) - nw[0], sw[1] * (1 + h) - nw[1]];
  return (across, down) => {
    const distance = g * across + h * down + 1;
    return [(a * across + b * down + nw[0]) / distance, (d * across + e * down + nw[1]) / distance];
  };
}

/** Fills `flat` with the table seen from straight above. The corners are in shares of the photograph's size. */
export function straighten(photo: Pixels, corners: Corners, flat: Pixels): void {
  const inPhoto = projection(corners);
  const { width, height, data } = photo;
  for (let row = 0, out = 0; row < flat.height; row++) {
    for (let column = 0; column < flat.width; column++) {
      const [across, down] = inPhoto((column + 0.5) / flat.width, (row + 0.5) / flat.height);
      const x = clamp(across * width - 0.5, 0, width - 1);
      const y = clamp(down * height - 0.5, 0, height - 1);
      const [right, lower] = [x % 1, y % 1];
      const top = 4 * (Math.floor(y) * width + Math.floor(x));
      const bottom = top + 4 * width;
      for (let colour = 0; colour < 4; colour++) {
        const above = (data[top + colour] ?? 0) * (1 - right) + (data[top + 4 + colour] ?? 0) * right;
        const below = (data[bottom + colour] ?? 0) * (1 - right) + (data[bottom + 4 + colour] ?? 0) * right;
        flat.data[out++] = above * (1 - lower) + below * lower;
      }
    }
  }
}
