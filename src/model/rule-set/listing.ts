import type { Figure } from '../figure.js';
import { RULE_SET, type RuleSet } from './rule-set.js';
import { type FigureSpec, mapFigures } from './spec.js';

export interface PlacedFigure {
  readonly path: readonly string[];
  readonly figure: Figure<unknown>;
  readonly spec: FigureSpec<unknown>;
}

export interface ListedFigure extends Figure<unknown> {
  /** Where a rule-set file replaces it, such as `sighting.modifiers.moving`. */
  readonly key: string;
  readonly about: string;
  readonly isLength: boolean;
}

export function placedFigures(rules: RuleSet): PlacedFigure[] {
  const placed: PlacedFigure[] = [];
  mapFigures(RULE_SET, rules, (figure, spec, path) => {
    placed.push({ path, figure, spec });
    return figure;
  });
  return placed;
}

export function listFigures(rules: RuleSet): ListedFigure[] {
  return placedFigures(rules).map(({ path, figure: { value, origin }, spec: { about, isLength } }) => ({
    key: path.join('.'),
    value,
    origin,
    about,
    isLength,
  }));
}
