// Places and facings as someone with a tape measure wants them.
import { compass, windName } from '../geometry/compass.js';
import { roundTo } from '../geometry/numbers.js';
import type { Point } from '../geometry/point.js';
import type { LengthUnit } from '../model/lengths.js';
import type { Battlefield } from '../model/scenario.js';
import type { Edge } from '../model/victory.js';

/** The finest marks that a tape is read to. */
export const TAPE_MARKS: Readonly<Record<LengthUnit, number>> = { mm: 1, cm: 0.1, in: 1 / 8 };
const EIGHTHS = ['', '⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'];
/** A model is not turned more finely by eye. */
export const FACING_STEP = 5;

export interface TapeMeasurement {
  readonly edge: Edge;
  /** In the table's unit, rounded to a mark of the tape. */
  readonly distance: number;
  /** "12⅜ in" */
  readonly text: string;
}

export function tapeText(length: number, unit: LengthUnit): string {
  return `${tapeFigure(length, unit)} ${unit}`;
}

export function tapeFigure(length: number, unit: LengthUnit): string {
  const read = roundTo(length, TAPE_MARKS[unit]);
  if (unit !== 'in') return String(read);
  const whole = Math.floor(read);
  const part = EIGHTHS[Math.round((read - whole) * 8)] ?? '';
  return `${whole === 0 && part !== '' ? '' : whole}${part}`;
}

/** From the nearer of the west and east edges, then the nearer of the north and south. */
export function tapeTo({ rules: { unit }, table }: Battlefield, [x, y]: Point): TapeMeasurement[] {
  const nearer = (along: number, length: number, start: Edge, end: Edge): TapeMeasurement => {
    const [edge, gap] = along <= length / 2 ? [start, along] : [end, length - along];
    return { edge, distance: roundTo(gap, TAPE_MARKS[unit]), text: tapeText(gap, unit) };
  };
  return [nearer(x, table.width, 'west', 'east'), nearer(y, table.depth, 'north', 'south')];
}

/** Where a model ends up that is measured in by `tapeTo`. */
export function roundToTape({ rules: { unit }, table }: Battlefield, [x, y]: Point): Point {
  const round = (along: number, length: number): number =>
    along <= length / 2
      ? roundTo(along, TAPE_MARKS[unit])
      : length - roundTo(length - along, TAPE_MARKS[unit]);
  return [round(x, table.width), round(y, table.depth)];
}

export function placeText(tape: readonly TapeMeasurement[]): string {
  return tape.map(({ text, edge }) => `${text} from the ${edge} edge`).join(', ');
}

export interface Facing {
  readonly degrees: number;
  /** "east", or "70° (about east)" */
  readonly text: string;
}

export function facingByEye(exact: number): Facing {
  const degrees = compass(roundTo(exact, FACING_STEP));
  return {
    degrees,
    text: degrees % 45 === 0 ? windName(degrees) : `${degrees}° (about ${windName(degrees)})`,
  };
}
