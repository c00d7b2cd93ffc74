import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canBeTable, projection, straighten } from '../../src/web/editor/photo/warp.js';

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** A pinhole camera above the south edge, tilted and turned, which owes nothing to the code under test. */
function camera({ tilt, turn, range }) {
  return ([across, down]) => {
    const [east, north] = [1.5 * (across - 0.5), 0.5 - down];
    const x = east * Math.cos(turn) - north * Math.sin(turn);
    const y = east * Math.sin(turn) + north * Math.cos(turn);
    const distance = range + y * Math.sin(tilt);
    return [0.5 + x / distance, 0.5 - (y * Math.cos(tilt)) / distance];
  };
}

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('four corners are enough to find every point that a camera saw', () => {
  const cameras = fc.record({ tilt: between(0, 1.2), turn: between(-3.2, 3.2), range: between(1.5, 5) });
  fc.assert(
    fc.property(cameras, between(0, 1), between(0, 1), (setting, across, down) => {
      const seen = camera(setting);
      expect(canBeTable(SQUARE.map(seen))).toBe(true);
      const [[x, y], [trueX, trueY]] = [projection(SQUARE.map(seen))(across, down), seen([across, down])];
      expect(Math.hypot(x - trueX, y - trueY)).toBeLessThan(1e-9);
    }),
  );
});

test('a chequered cloth, photographed at a slant, comes out with even squares', () => {
  const seen = camera({ tilt: 0.9, turn: 0.3, range: 2.2 });
  const shade = (across, down) => ((Math.floor(across * 6) + Math.floor(down * 6)) % 2) * 255;
  const photo = { width: 300, height: 200, data: new Uint8ClampedArray(300 * 200 * 4).fill(128) };
  for (let across = 0; across < 1; across += 1 / 700) {
    for (let down = 0; down < 1; down += 1 / 500) {
      const [x, y] = seen([across, down]);
      photo.data[4 * (Math.floor(y * 200) * 300 + Math.floor(x * 300))] = shade(across, down);
    }
  }
  const flat = { width: 18, height: 18, data: new Uint8ClampedArray(18 * 18 * 4) };
  straighten(photo, SQUARE.map(seen), flat);
  for (let pixel = 0; pixel < 18 * 18; pixel++) {
    const wanted = shade(((pixel % 18) + 0.5) / 18, (Math.floor(pixel / 18) + 0.5) / 18);
    // The farthest squares are a few pixels deep, and take a little of their neighbours' shade.
    expect(Math.abs(flat.data[4 * pixel] - wanted)).toBeLessThan(32);
  }
});

test.each([
  [
    'crossed',
    [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ],
  ],
  ['mirrored', SQUARE.toReversed()],
  [
    'caved in',
    [
      [0, 0],
      [1, 0],
      [0.3, 0.3],
      [0, 1],
    ],
  ],
  [
    'in a line',
    [
      [0, 0],
      [0.5, 0],
      [1, 0],
      [0, 1],
    ],
  ],
])('corners that are %s are refused', (_, corners) => {
  expect(canBeTable(corners)).toBe(false);
});
