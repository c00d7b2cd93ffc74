// Reads and writes a sheet of any layout: a record for each row, and a row and a column for each problem.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { sortBy } from 'es-toolkit';
import { groupBy, valueAt } from '../../base/collections.js';
import { readLength } from '../../model/lengths.js';
import { LIMITS } from '../../model/limits.js';
import { accept, type FieldPath, type Problem, refuse, refuseAll, type Result } from '../../base/result.js';
import { count, hint, quote } from '../../base/words.js';
import type { SourceFile } from '../encoding.js';
import type { CellSetting } from './cells.js';
import { type Column, columnAt, type Heading, headingReader, type Layout, putAt } from './columns.js';
import { countFilled, type Grid, type GridRow, readGrid } from './grid.js';
import { decimalMarkOf } from './numbers.js';
import { isError } from './text.js';

export interface Row {
  readonly number: number;
  /** What the YAML would say, not yet checked. */
  readonly record: Record<string, unknown>;
}

export interface Sheet {
  readonly rows: readonly Row[];
  /** Of the columns that the file has, as the layout spells them. */
  readonly headings: ReadonlySet<string>;
  /** Notes a problem with the value at a path in a row's record. A cell has one problem at most. */
  readonly complain: (row: number, path: FieldPath, message: string) => void;
  /** The value, unless there have been complaints. */
  readonly conclude: <T>(value: T) => Result<T>;
}

interface Placed extends Heading {
  readonly index: number;
}

type Fault = (row: number, index: number | undefined, message: string, missing?: Column) => void;

/** More unknown headings than any real sheet has columns. */
const MOST_HEADINGS = 500;

/** Columns that players often add. Any other unknown heading may be a slip that would lose figures. */
const ASIDES = /^(remarks?|comments?|notes?|points|pts|cost)$/i;

const TOTAL = /\b(sub-?|sous-)?total(s|e|es)?\b|^(sum|(zwischen)?summe|gesamt\w*|totaal)\b/i;

export function readSheet(file: SourceFile, layout: Layout): Result<Sheet> {
  const read = readGrid(file, layout);
  if (!read.ok) return read;
  const grid = read.value;
  const found = new Map<string, { problem: Problem; row: number; index: number }>();
  const fault: Fault = (row, index, message, missing) => {
    const heading = missing?.heading ?? grid.header.cells[index ?? -1] ?? '';
    const column = [index === undefined ? '' : columnLetters(index), heading && quote(heading)]
      .join(' ')
      .trim();
    const field = `row ${row}${column && `, column ${column}`}`;
    const key = column ? field : field + message;
    const problem = { file: file.name, field, path: heading ? [row, heading] : [row], message };
    if (!found.has(key)) found.set(key, { problem, row, index: index ?? -1 });
  };
  const conclude = <T>(value: T): Result<T> => {
    const inOrder = sortBy([...found.values()], ['row', 'index']);
    return found.size > 0 ? refuseAll(inOrder.map(({ problem }) => problem)) : accept(value);
  };

  const placed = placeColumns(grid, layout, fault);
  const body = grid.body.filter((row) => !isTotal(row, placed));
  checkAbove(grid, placed, fault);
  checkUnheaded(grid.header, body, fault);
  const shaped = conclude(placed);
  if (!shaped.ok) return shaped;

  const numbers = placed
    .filter(({ column }) => column.form.isNumeric)
    .flatMap(({ index }) => body.map(({ cells }) => cells[index] ?? ''));
  const mark = decimalMarkOf(numbers, grid.separator);
  const data = body.filter(({ cells }) => placed.some(({ index }) => cells[index]));
  const rows = data.map(({ number, cells }) => {
    const record = {};
    for (const { column, index, unit = column.unit } of placed) {
      const cell = cells[index] ?? '';
      if (cell === '') continue;
      const value = readCell(cell, column, { mark, unit });
      if (!value.ok) fault(number, index, value.problems[0]?.message ?? '');
      // A faulty cell is still put in, so that its field is not reported missing as well.
      if (!putAt(record, column.path, value.ok ? value.value : cell)) {
        const other = columnAt(layout.columns, column.path.slice(0, 1))?.heading ?? '';
        fault(number, index, `this row also fills in ${quote(other)}. Give one or the other.`);
      }
    }
    return { number, record };
  });
  const complain: Sheet['complain'] = (row, path, message) => {
    const column = columnAt(layout.columns, path);
    const index = placed.find((each) => each.column === column)?.index;
    fault(row, index, message, index === undefined ? column : undefined);
  };
  return accept({ rows, headings: new Set(placed.map(({ column }) => column.heading)), complain, conclude });
}

function readCell(cell: string, { form }: Column, setting: CellSetting): Result<unknown> {
  // Apostrophes may have lengthened it. Its field applies the exact limit.
  if (cell.length > 2 * LIMITS.textLength)
    return refuse(`this is longer than the limit of ${count(LIMITS.textLength, 'character')}.`);
  if (isError(cell))
    return refuse(`${quote(cell)} is a spreadsheet's error, not a value. Type the value again.`);
  if (cell.includes('\ufffd'))
    return refuse(`${quote(cell)} has lost a letter. Type it again, and save the sheet as CSV UTF-8.`);
  return form.read(cell, setting);
}

/** In the layout's order, whatever the file's. */
function placeColumns({ header }: Grid, layout: Layout, fault: Fault): Placed[] {
  const readHeading = headingReader(layout);
  const known = layout.columns.map((column) => column.heading);
  const placed = new Map<Column, Placed>();
  const named = [...header.cells.entries()].filter(([, cell]) => cell !== '' && !cell.startsWith('#'));
  for (const [index, cell] of named.slice(0, MOST_HEADINGS)) {
    const heading = readHeading(cell);
    if (!heading && ASIDES.test(cell)) continue;
    const twin = heading && placed.get(heading.column);
    const message = !heading
      ? `${layout.called} has no such column.${hint(cell, known)} To keep a column of your own, start its heading with #.`
      : twin
        ? `column ${columnLetters(twin.index)} is ${quote(heading.column.heading)} too. Keep one.`
        : unitFault(heading);
    if (message) fault(header.number, index, message);
    if (heading && !twin) placed.set(heading.column, { ...heading, index });
  }
  for (const column of layout.columns) {
    if (column.isNeeded && !placed.has(column))
      fault(header.number, undefined, `${layout.called} needs a column headed ${quote(column.heading)}.`);
  }
  return layout.columns.flatMap((column) => placed.get(column) ?? []);
}

function unitFault({ column, unit }: Heading): string | undefined {
  if (unit === undefined || unit === column.unit) return undefined;
  if (column.form.converts)
    return readLength(`1 ${unit}`, 'mm') === undefined
      ? `${quote(unit)} is not a unit of length.`
      : undefined;
  return column.unit ? `this column is in ${column.unit}, not ${quote(unit)}.` : 'this column has no unit.';
}

/** Nothing that looks like data may be passed over in silence. */
function checkAbove({ above, header }: Grid, placed: readonly Placed[], fault: Fault): void {
  const needed = placed.filter(({ column }) => column.isNeeded);
  for (const { number, cells } of above) {
    const isFull =
      countFilled(cells) >= Math.min(countFilled(header.cells), 4) && cells.length >= header.cells.length;
    if (isFull && needed.every(({ index }) => cells[index]))
      fault(
        number,
        undefined,
        `this looks like data, but is above the headings in row ${header.number}. Move it below them.`,
      );
  }
}

/** One problem for each column, at its first cell. */
function checkUnheaded(header: GridRow, body: readonly GridRow[], fault: Fault): void {
  const strays = body.flatMap(({ number, cells }) =>
    cells.flatMap((cell, index) => (cell === '' || header.cells[index] ? [] : { number, index, cell })),
  );
  for (const [index, [first, ...others]] of groupBy(strays, (stray) => stray.index)) {
    if (!first) continue;
    const more =
      others.length > 0
        ? `, as ${others.length > 1 ? 'are' : 'is'} ${count(others.length, 'cell')} below it`
        : '';
    const slip =
      index >= header.cells.length
        ? ' If the row has slipped instead, put quotation marks round the cell that holds the separator.'
        : '';
    fault(
      first.number,
      index,
      `${quote(first.cell)} is in a column with no heading${more}. Give it one in row ${header.number}, starting with # if Hulldown should pass it over.${slip}`,
    );
  }
}

/** A row that is labelled as a total, and is of no type. */
function isTotal({ cells }: GridRow, placed: readonly Placed[]): boolean {
  const cellsOf = (mark: 'isNeeded' | 'isKind'): string[] =>
    placed.flatMap(({ column, index }) => (column[mark] ? (cells[index] ?? '') : []));
  return (
    [cells.find((cell) => cell !== '') ?? '', ...cellsOf('isNeeded')].some((cell) => TOTAL.test(cell)) &&
    cellsOf('isKind').every((cell) => /^([\d.,]*|\d+ \w+|totals?:?)$/i.test(cell))
  );
}

/** A, B, ... Z, AA. */
function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

/** With the byte-order mark by which Excel knows UTF-8. */
export function writeSheet({ columns }: Layout, records: readonly unknown[]): string {
  const headings = columns.map(({ heading, unit }) => (unit ? `${heading} (${unit})` : heading));
  const rows = records.map((record) => columns.map(({ path, form }) => form.write(valueAt(record, path))));
  return stringify([headings, ...rows], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\n]/ });
}
