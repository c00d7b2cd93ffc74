import { z } from 'zod';
import { distanceToSegments, segmentsOf } from '../geometry/path.js';
import { EPSILON } from '../geometry/numbers.js';
import { boundsOf, type Point } from '../geometry/point.js';
import { contains } from '../geometry/polygon.js';
import { cached } from '../base/collections.js';
import { LIGHTS, timetableSchema, WEATHERS } from './conditions.js';
import { longestLength } from './fields.js';
import { forceSchema } from './force.js';
import { groundSourceSchema } from './ground-source.js';
import type { LengthUnit } from './lengths.js';
import { LIMITS } from './limits.js';
import { type RuleSet, terrainKindOf } from './rule-set/rule-set.js';
import { resolvedRuleSetSchema } from './rule-set/schema.js';
import { flag, type Infer, names, number, points, schemaOf, size, tally, text } from './schema.js';
import { supportSchema } from './support.js';
import { unitTypeSchema } from './unit-type.js';
import { earlyEndSchema, EDGES, exitSchema, objectiveSchema } from './victory.js';
import { allowanceSchema, compareWorks, stripWork, type Work, workSchema } from './works.js';

/** A piece of terrain. A figure that it does not give is its kind's. */
export interface Feature extends Infer<typeof featureSchema> {}
const featureSchema = schemaOf<Feature>()(() => ({
  kind: text,
  name: text.optional(),
  /** Its outline, not closed, or its centre line: its kind says which. */
  points: points.min(2).max(LIMITS.featurePoints),
  /** Outlines inside its own, where it is not. */
  holes: z.array(points.min(3).max(LIMITS.featurePoints)).max(LIMITS.featurePoints).optional(),
  width: size.optional(),
  /** In metres. For a gully, its depth. */
  height: size.optional(),
  /** How far inside its outline a hill or gully reaches its full height. */
  slope: size.optional(),
  bank: size.optional(),
  cost: z.union([number.min(0), z.literal('turn')]).optional(),
}));

export interface Table extends Infer<typeof tableSchema> {}
const tableSchema = schemaOf<Table>()((unit: LengthUnit) => ({
  width: number.positive().max(longestLength(unit)),
  depth: number.positive().max(longestLength(unit)),
}));

/** In metres: lower than the Dead Sea, and higher than Everest. */
export const ALTITUDES = { min: -500, max: 9000 } as const;

/** The lie of the land, to which hills and gullies add. */
export interface GroundGrid extends Infer<typeof groundGridSchema> {}
const groundGridSchema = schemaOf<GroundGrid>()(() => ({
  /** In metres: rows from north to south, spread evenly from corner to corner of the table. */
  heights: z
    .array(z.array(number.min(ALTITUDES.min).max(ALTITUDES.max)).min(2))
    .min(2)
    .refine((rows) => rows.every(({ length }) => length === rows[0]?.length), 'its rows differ in length.')
    .refine((rows) => rows.length * (rows[0]?.length ?? 0) <= LIMITS.heights, 'it has too many heights.'),
}));

/** The ground and the rules, which both sides know in full. */
export interface Battlefield extends Infer<typeof battlefieldSchema> {}
const battlefieldSchema = schemaOf<Battlefield>()((unit: LengthUnit) => ({
  rules: resolvedRuleSetSchema(unit),
  table: tableSchema(unit),
  ground: groundGridSchema().optional(),
  terrain: z.array(featureSchema()).max(LIMITS.features),
  /** Named sighting modifiers that apply to every target, such as dusk. */
  modifiers: names,
  /** Whether troops may dig in, and crews free a turret, during play. */
  engineering: flag.optional(),
  source: groundSourceSchema().optional(),
}));

export interface SideName extends Infer<typeof sideNameSchema> {}
const sideNameSchema = schemaOf<SideName>()(() => ({
  id: text,
  name: text,
  nation: text.nullable(),
}));

export interface Side extends Infer<typeof sideSchema> {}
const sideSchema = schemaOf<Side>()(() => ({
  ...sideNameSchema.fields(),
  briefing: text.nullable(),
  /** Where its unplaced units may be put. */
  zone: points.nullable(),
  force: forceSchema(),
  /** More platoons, of which the seed adds one set to the force. */
  variants: z.array(forceSchema()),
  support: z.array(supportSchema()),
  edge: z.enum(EDGES).nullable(),
  exit: exitSchema().nullable(),
  /** The mines and works that the scenario lays for it. */
  works: z.array(workSchema()).optional(),
  allowance: allowanceSchema().optional(),
  /** The percentage of its strength whose loss ends the game in its defeat. */
  breakPoint: number.optional(),
}));

/** A scenario that has been checked, with its rule set and the types that it uses filled in. */
export interface Scenario extends Infer<typeof storedScenarioSchema> {}
export const storedScenarioSchema = schemaOf<Scenario>()((unit: LengthUnit) => ({
  name: text,
  battlefield: battlefieldSchema(unit),
  types: z.record(text, unitTypeSchema(unit)),
  combat: flag,
  /** Whether each turn waits for the players to report the outcomes of fire. */
  outcomes: flag,
  /** Whether sighting tells only a unit's class. If so, `types` holds the stand-ins too. */
  identification: z.literal(true).optional(),
  /** Whether each side is told the other's zone and edge. */
  openZones: z.literal(true).optional(),
  turns: tally.nullable(),
  /** Timetables, which neither side is given. Without them it is a clear day throughout. */
  weather: timetableSchema(WEATHERS).optional(),
  light: timetableSchema(LIGHTS).optional(),
  endsEarly: earlyEndSchema().optional(),
  objectives: z.array(objectiveSchema()),
  sides: z.array(sideSchema()).length(2),
}));

/** The outlines of the minefields that it marks for all to see. */
export function openFieldsOf({ sides }: Scenario): Work[] {
  const fields = sides.flatMap(({ works = [] }) => works.filter(({ open }) => open));
  return fields.map(stripWork).sort(compareWorks);
}

export function isOnTable({ width, depth }: Table, [x, y]: Point): boolean {
  return x >= -EPSILON && y >= -EPSILON && x <= width + EPSILON && y <= depth + EPSILON;
}

/** Clockwise from the north-west. */
export function cornersOfTable({ width, depth }: Table): Point[] {
  return [
    [0, 0],
    [width, 0],
    [width, depth],
    [0, depth],
  ];
}

/** Zero for an outline. */
export function widthOf(rules: RuleSet, feature: Feature): number {
  const kind = terrainKindOf(rules, feature.kind);
  return kind.shape?.value === 'line' ? (feature.width ?? kind.width?.value ?? 0) : 0;
}

const boundsOfFeature = cached(({ points }: Feature) => boundsOf(points, 0));

export function covers(rules: RuleSet, feature: Feature, point: Point): boolean {
  const width = widthOf(rules, feature);
  const { west, north, east, south } = boundsOfFeature(feature);
  const [x, y] = point;
  if (Math.max(west - x, x - east, north - y, y - south) > width / 2 + EPSILON) return false;
  if (width === 0) return contains(feature.points, point, feature.holes);
  return distanceToSegments(point, segmentsOf(feature.points)) <= width / 2 + EPSILON;
}
