// From the table to the paper. Everything is drawn in pixels from the table's north-west corner, so that
// lines and letters have the same weight whatever the table's size or unit.
import { clamp } from '../geometry/numbers.js';
import type { Point } from '../geometry/point.js';
import { mapScale } from '../model/grid-squares.js';
import type { Battlefield } from '../model/scenario.js';

export interface Sheet {
  /** Pixels in one unit of the rule set. */
  readonly scale: number;
  /** Of the table, in pixels. */
  readonly width: number;
  readonly height: number;
  /** How large trees, houses and symbols are drawn: about 1 where a road is 10 pixels wide. */
  readonly grain: number;
}

export function sheetOf(battlefield: Battlefield): Sheet {
  const { rules, table } = battlefield;
  const scale = mapScale(battlefield);
  // Rule sets in inches or centimetres read 10 mm as one unit.
  const grain = clamp(rules.unit === 'mm' ? scale : scale / 10, 0.85, 1.5);
  return { scale, width: table.width * scale, height: table.depth * scale, grain };
}

export function onPaper({ scale }: Sheet, [x, y]: Point): Point {
  return [x * scale, y * scale];
}

export function onTable({ scale }: Sheet, [x, y]: Point): Point {
  return [x / scale, y / scale];
}
