// From patches and strokes, in paces, to the features of a scenario in the rule set's unit.
import { distinct } from '../../base/collections.js';
import { sum, tidy } from '../../geometry/numbers.js';
import { pathLength } from '../../geometry/path.js';
import { boundsOf, type Point } from '../../geometry/point.js';
import { contains, crossEachOther, crossesItself, signedArea } from '../../geometry/polygon.js';
import { LIMITS } from '../../model/limits.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import type { WrittenFeature } from '../../formats/scenario/schema.js';
import { removeLoops } from '../landscape/shapes.js';
import { type Patch, TIDYING } from './areas.js';
import { type Stroke, widthOnTable } from './lines.js';
import { fillBounds, measureArea, overlap, type Region, ringsOf, simplifyRegion } from './regions.js';
import type { Sheet } from './survey.js';

/** In square paces: a scrap that simplifying has pinched off. */
const SCRAP = 30;

function toUnits(points: readonly Point[], { pace }: Sheet): Point[] {
  return points.map(([x, y]) => [tidy(x * pace), tidy(y * pace)]);
}

export function writePatches(patches: readonly Patch[], sheet: Sheet): WrittenFeature[] {
  const kinds = Object.keys(TIDYING);
  return patches
    .toSorted(
      (a, b) =>
        kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || measureArea(b.region) - measureArea(a.region),
    )
    .flatMap(({ kind, name, region }) =>
      outlineRegion(region, TIDYING[kind].tolerance).map(([outline = [], ...holes], index) => ({
        kind,
        name: index === 0 ? name : undefined,
        outline: toUnits(outline, sheet),
        holes: holes.length > 0 ? holes.map((hole) => toUnits(hole, sheet)) : undefined,
      })),
    );
}

/** Sound outlines with their holes, the largest first. What has too many corners for one feature is cut in two. */
function outlineRegion(region: Region, tolerance: number): (readonly Point[])[][] {
  // A small patch would be simplified to a triangle.
  const parts = simplifyRegion(region, Math.min(tolerance, Math.sqrt(Math.abs(measureArea(region))) / 10));
  if (parts.some((rings) => sum(rings, ({ length }) => length) > LIMITS.featurePoints))
    return halve(region).flatMap((half) => outlineRegion(half, tolerance));
  const sizeOf = (ring: readonly Point[] = []): number => Math.abs(signedArea(ring));
  const isSound = (ring: readonly Point[]): boolean => sizeOf(ring) > SCRAP && !crossesItself(ring);
  return parts
    .flatMap((rings) => {
      const [outline = [], ...holes] = rings.map(removeLoops);
      const kept: (readonly Point[])[] = [];
      for (const hole of holes.filter(isSound)) {
        const isClear = ![outline, ...kept].some((other) => crossEachOther(hole, other));
        if (isClear && hole.every((corner) => contains(outline, corner))) kept.push(hole);
      }
      return isSound(outline) ? [[outline, ...kept]] : [];
    })
    .sort((a, b) => sizeOf(b[0]) - sizeOf(a[0]));
}

function halve(region: Region): Region[] {
  const bounds = boundsOf(ringsOf(region).flat());
  const { west, north, east, south } = bounds;
  const [x, y] = [Math.round((west + east) / 2), Math.round((north + south) / 2)];
  // They overlap, so that no crack opens between them when each is simplified.
  const halves =
    east - west > south - north ? [{ east: x + 3 }, { west: x - 3 }] : [{ south: y + 3 }, { north: y - 3 }];
  return halves.map((half) => overlap(region, fillBounds({ ...bounds, ...half })));
}

export function writeStrokes(strokes: readonly Stroke[], rules: RuleSet, sheet: Sheet): WrittenFeature[] {
  const kinds = strokes.map(({ kind }) => kind);
  const order = new Map(distinct(kinds).map((kind, index) => [kind, index]));
  const named = new Set<string | undefined>();
  return strokes
    .map((stroke) => ({ ...stroke, length: pathLength(stroke.points), rank: order.get(stroke.kind) ?? 0 }))
    .sort((a, b) => a.rank - b.rank || b.length - a.length)
    .map((stroke) => {
      const { kind, name, points } = stroke;
      const isFirst = !named.has(name);
      named.add(name);
      return {
        kind,
        name: isFirst ? name : undefined,
        width: widthOnTable(stroke, rules, sheet),
        line: toUnits(points, sheet),
      };
    });
}
