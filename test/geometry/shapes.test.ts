import { coveredLength } from '../../src/geometry/cover.js';
import { describe, expect, it } from 'vitest';
import { lineBetween, spanInCircle, spanNearSegment } from '../../src/geometry/line.js';
import { roundTo, tidy } from '../../src/geometry/numbers.js';
import { splitPath } from '../../src/geometry/path.js';
import { contains, crossesItself, spansInside } from '../../src/geometry/polygon.js';
import { cutAt } from '../../src/geometry/span.js';

const pair = (span) => span && [tidy(span.from), tidy(span.to)];
const level = (y) => lineBetween([-10, y], [40, y]);
const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
const HORSESHOE = points('0,0 10,0 10,20 20,20 20,0 30,0 30,30 0,30');

describe.each([
  ['clockwise', HORSESHOE],
  ['anticlockwise', HORSESHOE.toReversed()],
])('a horseshoe drawn %s', (_, outline) => {
  it.each([
    ['an arm', [5, 5], true],
    ['the bay', [15, 5], false],
    ['an edge', [10, 5], true],
    ['a corner', [30, 30], true],
    ['a point level with two corners', [-5, 20], false],
    ['a point just outside', [30.001, 5], false],
  ])('knows whether it holds %s', (_, point, isInside) => {
    expect(contains(outline, point)).toBe(isInside);
  });

  it.each([
    [
      'through both arms',
      level(10),
      [
        [10, 20],
        [30, 40],
      ],
    ],
    [
      'along their tips',
      level(0),
      [
        [10, 20],
        [30, 40],
      ],
    ],
    ['along the floor of the bay', level(20), [[10, 40]]],
    ['along the base', level(30), [[10, 40]]],
    ['past it', level(31), []],
    ['wholly within it', lineBetween([2, 25], [28, 25]), [[0, 26]]],
    ['that only touches a corner', lineBetween([-5, 5], [5, -5]), []],
  ])('cuts a line %s', (_, line, spans) => {
    expect(spansInside(line, outline).map(pair)).toEqual(spans);
  });
});

it('tells a bow tie from a concave outline', () => {
  expect([points('0,0 10,10 10,0 0,10'), HORSESHOE].map(crossesItself)).toEqual([true, false]);
});

it.each([
  ['across it', level(10), [15, 25]],
  ['through its round end', level(23), [16, 24]],
  ['past that end', level(26), null],
  ['down its middle', lineBetween([10, -10], [10, 40]), [5, 35]],
  ['down its very edge', lineBetween([15, -10], [15, 40]), [10, 30]],
])('measures a line against a strip: %s', (_, line, span) => {
  expect(pair(spanNearSegment(line, [10, 0], [10, 20], 5))).toEqual(span);
});

it('measures a chord, within the length of the line', () => {
  expect(
    [
      [0, 3],
      [40, 0],
      [0, 6],
      [50, 0],
    ].map((centre) => pair(spanInCircle(level(0), centre, 5))),
  ).toEqual([[6, 14], [45, 50], null, null]);
});

it('counts overlaps once, and cuts no slivers', () => {
  const spans = [
    [5, 9],
    [0, 2],
    [1, 3],
    [3 + 1e-9, 4],
  ].map(([from, to]) => ({ from, to }));
  expect(coveredLength(spans)).toBe(8);
  expect(cutAt({ from: 2, to: 6 }, spans).map(pair)).toEqual([
    [2, 3],
    [3, 4],
    [4, 5],
    [5, 6],
  ]);
});

it.each([
  [0, '0,0', 2],
  [4, '0,0 4,0', 2],
  [10, '0,0 10,0', 1],
  [15, '0,0 10,0 10,5', 1],
  [99, '0,0 10,0 10,10', 0],
])('splits a path after %d', (length, behind, waypointsLeft) => {
  const split = splitPath([0, 0], points('10,0 10,10'), length);
  expect([split.behind, split.at, split.ahead.length]).toEqual([
    points(behind),
    points(behind).at(-1),
    waypointsLeft,
  ]);
});

it.each([
  [512.5, 1, 513],
  [512.49, 1, 512],
  [51.25, 0.1, 51.3],
  [0.35, 0.1, 0.4],
  [145, 10, 150],
])('rounds %d to the nearest %d, halves up', (value, step, rounded) => {
  expect(roundTo(value, step)).toBe(rounded);
});
