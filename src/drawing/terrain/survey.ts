// The summed ground, traced into contours and areas of light and shade. Hills are taken exactly. A grid is
// softened over a few pixels, which rounds the corners of its triangles.
import { LRUCache } from 'lru-cache';
import { roundStep, tidy } from '../../geometry/numbers.js';
import { dropWiggles } from '../../geometry/path.js';
import { between, distance, type Point } from '../../geometry/point.js';
import type { Battlefield } from '../../model/scenario.js';
import { terrainOf } from '../../terrain/terrain.js';
import { onTable, type Sheet } from '../sheet.js';
import {
  centreOfSample,
  hillsOf,
  interpolate,
  paperPoint,
  type Raster,
  rasterFor,
  type Ring,
  ringsOf,
  sample,
  soften,
} from './raster.js';

export interface Contour {
  /** In metres. */
  readonly level: number;
  /** Whether the rings enclose lower ground, as they do below a level table. Otherwise it is higher. */
  readonly isHollow: boolean;
  /** On the paper. Those that leave the table close a little beyond its edge. */
  readonly rings: readonly Ring[];
}

export interface Survey {
  /** Metres between contours. */
  readonly interval: number;
  readonly contours: readonly Contour[];
  /** Whether the heights are a grid's, which a reader cannot count up from the table. */
  readonly isGrid: boolean;
  /** Ground that faces away from a north-west light, for each of several steepnesses. */
  readonly shades: readonly (readonly Ring[])[];
  /** The same for a grid's ground that faces it. */
  readonly lights: readonly (readonly Ring[])[];
  /** A grid's hilltops, the highest first. */
  readonly peaks: readonly Point[];
}

interface Relief {
  readonly raster: Raster;
  readonly heights: number[];
  /** Only where there are hills, between whose samples the ground may bend sharply. */
  readonly heightAt: ((point: Point) => number) | undefined;
  /** The level from which contours are counted, up and down. */
  readonly datum: number;
  readonly lowest: number;
  readonly highest: number;
}

const MOST_CONTOURS = { hills: 12, grid: 24 };
const SHADED_GRADES = [0.008, 0.02, 0.035, 0.055, 0.085, 0.14];
/** As shares of a grade that few of a grid's slopes pass, so that a plain and a mountain both show their shape. */
const SHADED_SHARES = [0.08, 0.18, 0.3, 0.43, 0.57, 0.72, 0.9, 1.15];
const LIT_SHARES = [0.15, 0.35, 0.6, 0.9];
const GENTLEST_FULL_SHADE = 0.1;
/** In pixels: a peak is the highest ground within this, and is this far from the table's edge. */
const [PEAK_REACH, PEAK_MARGIN] = [110, 20];

/** So that an edit to a wood or a road, or a shower of rain, does not have the ground surveyed again. */
const recent = new LRUCache<string, Survey>({ max: 4 });

/** Undefined for a flat table. */
export function surveyOf(battlefield: Battlefield, sheet: Sheet): Survey | undefined {
  const { ground, rules } = battlefield;
  const hills = hillsOf(battlefield);
  if (!ground && hills.length === 0) return undefined;
  const kinds = hills.map(({ kind }) => rules.terrain[kind]);
  const key = JSON.stringify([sheet, rules.scale, hills, kinds, ground]);
  const survey = recent.get(key) ?? makeSurvey(battlefield, sheet);
  recent.set(key, survey);
  return survey;
}

/** The contours at any interval, in metres. */
export function contoursOf(battlefield: Battlefield, sheet: Sheet, interval: number): Contour[] {
  return traceContours(reliefOf(battlefield, sheet), interval);
}

function makeSurvey(battlefield: Battlefield, sheet: Sheet): Survey {
  const relief = reliefOf(battlefield, sheet);
  const { raster, heights, lowest, highest } = relief;
  const isGrid = battlefield.ground !== undefined;
  const interval = roundStep(Math.max(0.5, (highest - lowest) / MOST_CONTOURS[isGrid ? 'grid' : 'hills']));
  const metresPerCell = (raster.cell / sheet.scale) * battlefield.rules.scale.metresPerUnit.value;
  const falls = fallsOf(raster, heights, metresPerCell);
  const steepness = Float64Array.from(isGrid ? falls : [], Math.abs).sort();
  const full = Math.max(GENTLEST_FULL_SHADE, steepness[Math.floor(0.95 * steepness.length)] ?? 0);
  const rises = falls.map((fall) => -fall);
  const steeperThan = (values: number[], grade: number): Ring[] =>
    ringsOf(raster, values, grade, true).map((ring) =>
      dropWiggles(
        ring.map((vertex) => paperPoint(raster, vertex)),
        0.8,
      ),
    );
  return {
    interval,
    contours: traceContours(relief, interval),
    isGrid,
    shades: (isGrid ? SHADED_SHARES.map((share) => share * full) : SHADED_GRADES).map((grade) =>
      steeperThan(falls, grade),
    ),
    lights: isGrid ? LIT_SHARES.map((share) => steeperThan(rises, share * full)) : [],
    peaks: isGrid ? findPeaks(relief, sheet, interval) : [],
  };
}

function reliefOf(battlefield: Battlefield, sheet: Sheet): Relief {
  const hills = hillsOf(battlefield);
  const raster = rasterFor(hills, sheet);
  const terrain = terrainOf(battlefield);
  const { grid } = terrain;
  const gridAt = (point: Point): number => grid?.heightAt(...onTable(sheet, point)) ?? 0;
  const softened = grid && soften(raster, sample(raster, gridAt), 4);
  const heightAt = (point: Point): number =>
    terrain.heightAt(onTable(sheet, point)) +
    (softened ? interpolate(raster, softened, point) - gridAt(point) : 0);
  const heights = softened && hills.length === 0 ? softened : sample(raster, heightAt);
  const lowest = heights.reduce((a, b) => Math.min(a, b), grid ? Infinity : 0);
  const highest = heights.reduce((a, b) => Math.max(a, b), grid ? -Infinity : 0);
  return {
    raster,
    heights,
    heightAt: hills.length > 0 ? heightAt : undefined,
    datum: grid ? lowest : 0,
    lowest,
    highest,
  };
}

function traceContours(
  { raster, heights, heightAt, datum, lowest, highest }: Relief,
  interval: number,
): Contour[] {
  const trace = (sign: number, extreme: number): Contour[] => {
    const values = heights.map((height) => height * sign);
    const first = Math.floor(tidy((sign * datum) / interval)) + 1;
    return Array.from({ length: Math.floor(tidy(extreme / interval)) - first + 1 }, (_, index) => {
      // A hair short, so that a plateau at exactly this level is enclosed.
      const threshold = (first + index) * interval - 1e-6;
      const place = (vertex: Point): Point =>
        heightAt
          ? refineCrossing(raster, vertex, (point) => heightAt(point) * sign >= threshold)
          : paperPoint(raster, vertex);
      const rings = ringsOf(raster, values, threshold, !heightAt).map((ring) =>
        dropWiggles(ring.map(place), 0.15),
      );
      return { level: tidy((first + index) * interval * sign), isHollow: sign < 0, rings };
    });
  };
  return [...trace(1, highest), ...trace(-1, -lowest)];
}

/**
 * Finds where the contour really passes between two samples. Interpolating would give a saw edge at every
 * break of slope, and along the whole of a narrow gully.
 */
function refineCrossing(raster: Raster, [x, y]: Point, isWithin: (point: Point) => boolean): Point {
  const [dx, dy] = Number.isInteger(x) ? [0.5, 0] : [0, 0.5];
  let near = paperPoint(raster, [x - dx, y - dy]);
  let far = paperPoint(raster, [x + dx, y + dy]);
  const nearIsWithin = isWithin(near);
  for (let halving = 0; halving < 5; halving++) {
    const middle = between(near, far, 0.5);
    if (isWithin(middle) === nearIsWithin) near = middle;
    else far = middle;
  }
  return between(near, far, 0.5);
}

/** The grade at which the ground falls to the south-east, at each sample. */
function fallsOf(raster: Raster, heights: readonly number[], metresPerCell: number): number[] {
  const diagonal = raster.columns + 1;
  return heights.map((height, index) => {
    const column = index % raster.columns;
    if (column === 0 || column === raster.columns - 1) return 0;
    const fall = (heights[index - diagonal] ?? height) - (heights[index + diagonal] ?? height);
    return fall / (2 * Math.SQRT2 * metresPerCell);
  });
}

/** Each stands at least half an interval above some of the ground near it. */
function findPeaks({ raster, heights }: Relief, { width, height }: Sheet, interval: number): Point[] {
  const { columns, rows, cell } = raster;
  const reach = Math.round(PEAK_REACH / cell);
  const isPeak = (metres: number, index: number): boolean => {
    if ([-1, 1, -columns, columns].some((step) => (heights[index + step] ?? Infinity) > metres)) return false;
    if (metres === heights[index - 1] || metres === heights[index - columns]) return false;
    const [column, row] = [index % columns, Math.floor(index / columns)];
    let least = metres;
    for (let y = Math.max(0, row - reach); y <= Math.min(rows - 1, row + reach); y++) {
      const near = heights.slice(
        y * columns + Math.max(0, column - reach),
        y * columns + Math.min(columns, column + reach + 1),
      );
      if (Math.max(...near) > metres) return false;
      least = Math.min(least, ...near);
    }
    return metres - least >= interval / 2;
  };
  const found = heights
    .flatMap((metres, index) => (isPeak(metres, index) ? { metres, at: centreOfSample(raster, index) } : []))
    .filter(({ at: [x, y] }) => Math.min(x, y, width - x, height - y) > PEAK_MARGIN)
    .sort((a, b) => b.metres - a.metres)
    .map(({ at }) => at);
  return found.filter((at, index) =>
    found.slice(0, index).every((other) => distance(at, other) > PEAK_REACH),
  );
}
