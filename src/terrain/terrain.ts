// The table, compiled once, answering what lies along a line and around a point. It makes no rulings.
import { once } from 'es-toolkit';
import { distanceToSegment, type Line } from '../geometry/line.js';
import { EPSILON } from '../geometry/numbers.js';
import type { SpanIn } from '../geometry/outline.js';
import type { Point } from '../geometry/point.js';
import { cachedByBattlefield } from '../model/battlefield-hash.js';
import { type RuleSet, terrainKindOf } from '../model/rule-set/rule-set.js';
import type { Battlefield } from '../model/scenario.js';
import { type Core, coreOf } from './core.js';
import { type Grade, Grades } from './grades.js';
import { rampsOver } from './grid-walk.js';
import { Grid } from './grid.js';
import { HeightBounds } from './height-bounds.js';
import { HeightGrid } from './height-grid.js';
import { PieceIndex } from './piece-index.js';
import { bars, type Crossing, distanceTo, type Piece, piecesOf, type Screen, screensOf } from './pieces.js';
import { type Cut, profile, type Ramp } from './profile.js';
import { compileHill, type Hill, hillHeightAt } from './relief.js';

export type { Crossing };

export class Terrain {
  readonly rules: RuleSet;
  readonly grid: HeightGrid | undefined;
  readonly heights: HeightBounds;
  private readonly grades: Grades | undefined;
  private readonly hills: Grid<Hill>;
  private readonly going: PieceIndex;
  private readonly screens: PieceIndex;
  private readonly sharedScreens: readonly Screen[];
  private readonly barriers: () => PieceIndex;
  private readonly cores: () => Grid<Core>;

  constructor({ rules, table, ground, terrain }: Battlefield) {
    // Sorted, so that not even the last bit of a sum depends on the order in which features were listed.
    const features = terrain
      .map((feature) => ({
        feature,
        key: JSON.stringify([
          feature.kind,
          feature.points,
          feature.height,
          feature.slope,
          feature.width,
          ...(feature.holes ?? []),
        ]),
      }))
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
      .map(({ feature }) => feature);
    const hills = features.flatMap(({ kind, points, holes, height, slope = 1 }) => {
      const { relief, height: usual } = terrainKindOf(rules, kind);
      const metres = height ?? usual?.value ?? 0;
      return relief
        ? compileHill({ points, holes }, relief.value === 'rises' ? metres : -metres, slope, table)
        : [];
    });
    const pieces = features.flatMap((feature) => piecesOf(rules, feature));
    this.rules = rules;
    this.grid = ground && new HeightGrid(table, ground);
    this.heights = new HeightBounds(table, hills, this.grid);
    this.grades = this.grid && new Grades(table, this.grid, rules);
    this.hills = new Grid(table, hills);
    this.going = new PieceIndex(
      table,
      pieces.filter(
        ({ kind }) => kind.going ?? kind.speedShare ?? kind.vehicleShare ?? kind.bogs ?? kind.cost,
      ),
    );
    this.barriers = once(
      () =>
        new PieceIndex(
          table,
          pieces.filter(({ kind }) => bars(kind)),
        ),
    );
    const screening = pieces.filter(
      ({ kind, sight }) => sight !== 'none' || (kind.conceals ?? kind.modifier),
    );
    this.screens = new PieceIndex(table, screening);
    this.sharedScreens = screensOf(screening);
    this.cores = once(
      () =>
        new Grid(
          table,
          screening.flatMap((piece) => coreOf(piece, this.heights) ?? []),
        ),
    );
  }

  /** In metres: the grid's own height, or 0 without one, and what hills and gullies add. */
  heightAt(point: Point): number {
    let metres = this.grid?.heightAt(point[0], point[1]) ?? 0;
    for (const hill of this.hills.around(point)) metres += hillHeightAt(hill, point[0], point[1]);
    return metres;
  }

  cutAlong(line: Line): Cut {
    return { line, ramps: profile(line, this.hills.along(line)), grid: this.grid };
  }

  /** The same, with every bend of the grid spelt out. */
  groundAlong(line: Line): readonly Ramp[] {
    const { ramps, grid } = this.cutAlong(line);
    return grid ? ramps.flatMap((ramp) => rampsOver(grid, line, ramp)) : ramps;
  }

  /** How steep it is to move along, in order: hills as they are, and a grid without its ripples. */
  gradesAlong(line: Line): readonly Grade[] {
    const { grades } = this;
    const { ramps } = this.cutAlong(line);
    return grades ? ramps.flatMap((ramp) => grades.along(line, ramp)) : ramps;
  }

  /** The features that affect movement, and where the line is in each. */
  goingAlong(line: Line): Crossing[] {
    return this.going.crossings(line);
  }

  /** Those of them that some units cannot cross. */
  barriersAlong(line: Line): Crossing[] {
    return this.barriers().crossings(line);
  }

  /** The features that affect sight, and where the line is in each. */
  screensAlong(line: Line): Crossing[] {
    return this.screens.crossings(line);
  }

  /** The same, and quicker to read, without telling one feature from another that is like it. */
  sharedScreensAlong(line: Line): SpanIn<Screen>[] {
    return this.screens.crossingsAs(line, this.sharedScreens);
  }

  /** The cores of woods and built-up areas that a line may touch. */
  coresAlong(line: Line): Core[] {
    return this.cores().along(line);
  }

  goingAt(point: Point): Piece[] {
    return this.going.around(point).filter((piece) => distanceTo(piece, point) <= EPSILON);
  }

  /** Whether the centre line of any bocage is within `reach`, which is at most the rule set's. */
  isNearBocage(point: Point, reach: number): boolean {
    return this.screens
      .around(point)
      .some(
        ({ sight, spine }) =>
          sight === 'bocage' && spine && distanceToSegment(point, ...spine.segment) <= reach + EPSILON,
      );
  }

  /** The features that affect sight at a point, counting a built-up area within `margin` of it. */
  screensAt(point: Point, margin: number): Piece[] {
    const found: Piece[] = [];
    for (const piece of this.screens.around(point))
      if (distanceTo(piece, point) <= (piece.sight === 'built-up' ? margin : 0) + EPSILON) found.push(piece);
    return found;
  }
}

export const terrainOf = cachedByBattlefield((battlefield) => new Terrain(battlefield));
