// Every figure that the page shows, with what it is in the preset and how to write it in a file.
import { catalogue } from '../../formats/catalogue.js';
import { lookUp } from '../../base/collections.js';
import type { Figure, Origin } from '../../model/figure.js';
import * as field from '../../model/fields.js';
import { placedFigures } from '../../model/rule-set/listing.js';
import type { RuleBook } from '../../formats/rule-set/read.js';
import type { RuleSet } from '../../model/rule-set/rule-set.js';
import type { UnitType } from '../../model/unit-type.js';
import { sizeOf } from '../../rules/sighting/target.js';
import { armyOf, inWords, formatName, type Wording, describeFigure } from './wording.js';

export interface PageFigure extends Wording {
  readonly path: readonly string[];
  readonly figure: Figure<unknown>;
  /** Undefined for a figure that the rule set adds. */
  readonly preset: Figure<unknown> | undefined;
  readonly field: field.Field<unknown>;
  /** Empty unless it is a length. */
  readonly unit: string;
}

export function listPageFigures({ rules, types }: RuleBook, preset: RuleSet): PageFigure[] {
  const before = new Map(placedFigures(preset).map(({ path, figure }) => [path.join('.'), figure]));
  const lastKey = ({ path }: { readonly path: readonly string[] }): number => Number(path.at(-1));
  const figures = placedFigures(rules)
    .map((placed) => ({
      ...describeFigure(placed),
      path: placed.path,
      figure: placed.figure,
      preset: before.get(placed.path.join('.')),
      field: placed.spec.field(rules.unit),
      unit: placed.spec.isLength ? rules.unit : '',
    }))
    .sort((a, b) => a.rank - b.rank || lastKey(a) - lastKey(b) || 0);
  return [...figures, ...Object.values(types).map(describeSize)];
}

/** Each has the figure of `base` for its `preset`. */
export function listOverrides(book: RuleBook, base: RuleBook): PageFigure[] {
  const theirs = new Map(
    listPageFigures(base, base.rules).map(({ path, figure }) => [path.join('.'), figure]),
  );
  return listPageFigures(book, base.rules)
    .map((entry) => ({ ...entry, preset: theirs.get(entry.path.join('.')) }))
    .filter(({ figure, preset }) => preset && preset.value !== figure.value);
}

export const SIZE_LIMIT = 50;

function describeSize(type: UnitType): PageFigure {
  const shipped = lookUp(catalogue(), type.id);
  return {
    chapter: 'Unit sizes',
    heading: armyOf(type),
    label: formatName(type),
    isCell: true,
    path: ['types', type.id, 'size'],
    figure: sizeOf(type),
    preset: shipped && sizeOf(shipped),
    field: field.integer(-SIZE_LIMIT, SIZE_LIMIT),
    unit: '',
  };
}

export function isPrinted(origin: Origin | undefined): boolean {
  return origin === 'PW' || origin === 'PG';
}

export function isChanged({ figure, preset }: PageFigure): boolean {
  return figure.value !== preset?.value || figure.origin !== preset?.origin;
}

/** Every word typed must be somewhere in what the page says of the figure, or in its key. */
export function matches(entry: PageFigure, search: string): boolean {
  const { chapter, heading, label, path, figure } = entry;
  const said = [chapter, heading, label, path.join('.'), figure.origin].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => said.includes(word));
}

export function describeValue(value: unknown): string {
  return typeof value === 'number' ? formatValue(value) : inWords(formatValue(value));
}

/** A figure as it would be typed. Thirds and the like keep their exact value as fractions. */
export function formatValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'number') return String(value);
  const isWhole = (amount: number): boolean => Math.abs(amount - Math.round(amount)) < 1e-9;
  const parts = isWhole(value * 1e4) ? undefined : [3, 6, 9, 12, 15].find((each) => isWhole(value * each));
  return parts ? `${Math.round(value * parts)}/${parts}` : String(Number(value.toFixed(4)));
}
