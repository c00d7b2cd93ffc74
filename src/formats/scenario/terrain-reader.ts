import { EPSILON, sum } from '../../geometry/numbers.js';
import { withoutRepeats } from '../../geometry/path.js';
import { boundsOf, type Point, samePlace } from '../../geometry/point.js';
import { contains, crossEachOther, crossesItself, signedArea } from '../../geometry/polygon.js';
import { lookUp } from '../../base/collections.js';
import type { Salvaged } from '../../base/validate.js';
import { tooMuchTerrain } from '../yaml/faults.js';
import { unitName } from '../../model/lengths.js';
import { LIMITS } from '../../model/limits.js';
import { type Complain, type FieldPath, within } from '../../base/result.js';
import type { RuleSet, TerrainKind } from '../../model/rule-set/rule-set.js';
import { count, noSuch } from '../../base/words.js';
import type { Feature, Table } from '../../model/scenario.js';
import type { WrittenFeature } from './schema.js';

type Written = Salvaged<WrittenFeature>;

/** Returns the features that are sound, and complains of the rest. */
export function readTerrain(
  written: readonly (Written | undefined)[],
  rules: RuleSet,
  table: Table,
  complain: Complain,
): Feature[] {
  if (written.length > LIMITS.features) return [];
  if (sum(written, countPoints) > LIMITS.terrainPoints) {
    complain([], tooMuchTerrain());
    return [];
  }
  return written.flatMap(
    (feature, index) => (feature && readFeature(feature, rules, table, within([index], complain))) ?? [],
  );
}

function countPoints(feature: Written | undefined): number {
  return (feature?.outline ?? feature?.line ?? []).length + countHolePoints(feature?.holes);
}

function countHolePoints(holes: Written['holes'] = []): number {
  return sum(holes, (hole) => hole?.length ?? 0);
}

/** All that can be told of the terrain without its rule set. */
export function checkOutlines(written: readonly (Written | undefined)[], complain: Complain): void {
  written.forEach((feature, index) => readOutline(feature?.outline, [index, 'outline'], complain));
}

function readFeature(
  written: Written,
  rules: RuleSet,
  table: Table,
  complain: Complain,
): Feature | undefined {
  if (written.kind === undefined) return undefined;
  const kind = lookUp(rules.terrain, written.kind);
  if (!kind) {
    complain(['kind'], noSuch('terrain kind', written.kind, Object.keys(rules.terrain)));
    return undefined;
  }
  checkFields(written, written.kind, kind, complain);

  const shape = kind.shape?.value ?? 'outline';
  const points =
    shape === 'line' ? readLine(written.line, complain) : readOutline(written.outline, ['outline'], complain);
  if (!points) return undefined;
  const { west, north, east, south } = boundsOf(points, (written.width ?? kind.width?.value ?? 0) / 2);
  if (east < 0 || south < 0 || west > table.width || north > table.depth) {
    complain(
      [shape],
      `this ${written.kind} lies wholly off the table. Bare numbers are in ${unitName(rules.unit)}.`,
    );
  }
  const { name, width, height = written.depth, slope, bank, cost } = written;
  const holes = shape === 'line' ? [] : readHoles(written.holes, points, complain);
  return {
    kind: written.kind,
    name,
    points,
    ...(holes.length > 0 && { holes }),
    width,
    height,
    slope,
    bank,
    cost,
  };
}

function readHoles(written: Written['holes'] = [], outline: readonly Point[], complain: Complain): Point[][] {
  if (countHolePoints(written) > LIMITS.featurePoints) {
    complain(['holes'], `these are over the limit of ${count(LIMITS.featurePoints, 'point')} in all.`);
    return [];
  }
  const holes: Point[][] = [];
  written.forEach((corners, index) => {
    const hole = readOutline(corners, ['holes', index], complain);
    if (!hole) return;
    if (!liesWithin(hole, outline)) complain(['holes', index], 'this hole is not wholly inside its outline.');
    else if (holes.some((other) => overlap(hole, other)))
      complain(['holes', index], 'this hole overlaps another. Make the two into one.');
    else holes.push(hole);
  });
  return holes;
}

function liesWithin(inner: readonly Point[], outer: readonly Point[]): boolean {
  return !crossEachOther(inner, outer) && inner.every((corner) => contains(outer, corner));
}

function overlap(first: readonly Point[], second: readonly Point[]): boolean {
  return crossEachOther(first, second) || liesWithin(first, second) || liesWithin(second, first);
}

/** Which of a feature's keys suit a kind. */
export function fieldsOfKind(
  kind: TerrainKind,
): Record<Exclude<keyof WrittenFeature, 'kind' | 'name'>, boolean> {
  const isLine = kind.shape?.value === 'line';
  const relief = kind.relief?.value;
  const sight = kind.sight?.value ?? 'none';
  return {
    outline: !isLine,
    holes: !isLine,
    line: isLine,
    width: isLine,
    height: relief === 'rises' || sight !== 'none',
    depth: relief === 'falls',
    slope: relief !== undefined,
    bank: sight === 'bocage',
    cost: kind.cost !== undefined,
  };
}

function checkFields(written: Written, id: string, kind: TerrainKind, complain: Complain): void {
  const [applies, relief] = [fieldsOfKind(kind), kind.relief?.value];
  const fields = Object.keys(applies) as (keyof typeof applies)[];
  const takes = fields.filter((field) => applies[field]);
  for (const field of fields) {
    // A faulty value is there as undefined, and has had its own complaint.
    const isGiven = Object.hasOwn(written, field);
    const isNeeded =
      field === 'outline' ||
      field === 'line' ||
      field === 'slope' ||
      (field !== 'holes' && relief !== undefined && !kind.height);
    if (written[field] !== undefined && !applies[field])
      complain([field], `${id} takes no "${field}", only ${takes.join(', ')}.`);
    if (!isGiven && applies[field] && isNeeded) complain([], `this ${id} needs its "${field}".`);
  }
}

function soundPoints(written: readonly (Point | undefined)[] | undefined): Point[] | undefined {
  if (!written || written.length > LIMITS.featurePoints || !written.every((point) => point !== undefined))
    return undefined;
  return withoutRepeats(written);
}

export function readLine(written: Written['line'], complain: Complain): Point[] | undefined {
  const points = soundPoints(written);
  if (points?.length === 1 && written?.length !== 1)
    complain(['line'], 'this line has no length: all its points are the same.');
  return points && points.length > 1 ? points : undefined;
}

export function readOutline(
  written: Written['outline'],
  path: FieldPath,
  complain: Complain,
): Point[] | undefined {
  const points = soundPoints(written);
  if (!points || (written?.length ?? 0) < 3) return undefined;
  const [first, last] = [points[0], points.at(-1)];
  if (first && last && samePlace(first, last)) points.pop();
  if (crossesItself(points))
    complain(path, 'this outline crosses itself. List its corners in order, going round it.');
  else if (Math.abs(signedArea(points)) <= EPSILON)
    complain(path, 'this outline encloses nothing: its points lie in a line.');
  else return points;
  return undefined;
}
