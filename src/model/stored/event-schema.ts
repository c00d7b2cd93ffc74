// Events as a saved game holds them. The compiler checks each against its type.
import { z } from 'zod';
import { FACES, LOCATIONS } from '../armament.js';
import { HARM_CAUSES, WEAPON_KINDS } from '../combat-events.js';
import { EFFECTS } from '../command.js';
import { DRILLS, type EventKind, type EventOf, type GameEvent, HALTS, SIGHTING_RESULTS } from '../events.js';
import { ORIGINS } from '../figure.js';
import { BANDS, ORDER_KINDS } from '../order.js';
import { DAMAGE, MORALE_RESULTS } from '../rule-set/combat.js';
import { OBSERVER_ROWS } from '../rule-set/rule-set.js';
import { BLOCK_CAUSES, OPEN_LINE_CODES } from '../sums.js';
import { names, point, points, tally, text } from './state-schema.js';
import { model, publicRoll, tableChange } from './table-schema.js';

const figure = z.strictObject({ value: z.number(), origin: z.enum(ORIGINS) });
const reasons = z
  .array(
    z.strictObject({
      code: z.enum(OPEN_LINE_CODES),
      value: z.number(),
      origin: z.enum(ORIGINS).optional(),
      name: text.optional(),
      amount: z.number().optional(),
    }),
  )
  .meta({ id: 'reasons' });
const roll = z.strictObject({ die: tally, helpers: tally, multiplier: figure });
const test = z
  .strictObject({
    observer: text,
    sum: z.strictObject({ reasons, factors: z.number(), distance: figure, range: z.number() }),
    roll: roll.nullable(),
    reach: z.number(),
    passed: z.boolean(),
  })
  .nullable()
  .meta({ id: 'sighting-test' });
const block = z.strictObject({
  cause: z.enum(BLOCK_CAUSES),
  name: text.optional(),
  amount: z.number().optional(),
});
const flag = z.boolean();
const struck = z.strictObject({ location: z.enum(LOCATIONS), face: z.enum(FACES), penetrated: flag });
const strike = struck.extend({ rated: z.number(), power: z.number(), armour: z.number() }).nullable();
const damage = z.strictObject({ die: tally, result: figure.extend({ value: z.enum(DAMAGE) }) }).nullable();
const hiddenReasons = z.array(reasons.element.extend({ code: z.enum([...OPEN_LINE_CODES, 'morale']) }));
const moraleResult = z.enum(MORALE_RESULTS);

export const initiativeSum = z.strictObject({ reasons, total: z.number() });

function kindOf<Kind extends EventKind, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.strictObject({ kind: z.literal(kind), ...shape });
}

const side = text;

const EVENTS = {
  ordered: kindOf('ordered', { side, platoon: text, order: z.enum(ORDER_KINDS), fresh: flag }),
  moved: kindOf('moved', {
    side,
    unit: text,
    segment: z.enum(BANDS),
    track: points,
    facing: z.number(),
    factors: z.number(),
    listed: figure,
    costs: reasons,
    halt: z.enum(HALTS),
    obstacle: text.nullable(),
    drivenBack: flag,
  }),
  'bog-roll': kindOf('bog-roll', {
    side,
    unit: text,
    die: tally,
    needs: figure,
    wasBogged: flag,
    bogged: flag,
  }),
  drill: kindOf('drill', { side, unit: text, drill: z.enum(DRILLS), vehicle: text.nullable() }),
  'path-dropped': kindOf('path-dropped', { side, platoon: text }),
  'order-lapsed': kindOf('order-lapsed', { side, platoon: text, reason: text }),
  'won-initiative': kindOf('won-initiative', {
    side,
    platoon: text,
    sum: initiativeSum,
    against: names,
    steered: flag,
  }),
  'sighting-roll': kindOf('sighting-roll', {
    side,
    platoon: text,
    units: names,
    row: z.enum(OBSERVER_ROWS),
    roll,
  }),
  sighted: kindOf('sighted', { side, platoon: text, contact: text, gained: test, kept: test, met: flag }),
  contact: kindOf('contact', {
    side,
    contact: text,
    news: z.enum(['new', 'regained', 'held', 'lost', 'glimpsed']),
    tracks: z.array(points),
  }),
  outcome: kindOf('outcome', { side, unit: text, result: z.enum(EFFECTS), isContact: flag }),
  smoke: kindOf('smoke', { at: point, radius: z.number(), turns: tally }),
  'umpire-acted': kindOf('umpire-acted', { action: z.enum(['correct', 'force', 'rewind']) }),
  'game-over': kindOf('game-over', { conceded: text.nullable() }),
  'table-changed': kindOf('table-changed', { changes: z.array(tableChange) }),
  'model-adjusted': kindOf('model-adjusted', { by: text, model, from: point }),
  'public-dice': kindOf('public-dice', { rolls: z.array(publicRoll) }),
  step: kindOf('step', { step: tally, segment: z.enum(BANDS), units: names }),
  contest: kindOf('contest', { platoon: text, sum: initiativeSum, against: names }),
  ruling: kindOf('ruling', {
    platoon: text,
    target: text,
    result: z.enum(SIGHTING_RESULTS),
    gained: test,
    final: test,
    block: block.nullable(),
    met: flag,
  }),
  corrected: kindOf('corrected', { unit: text, fields: names }),
  'dice-unused': kindOf('dice-unused', { keys: names }),
  fired: kindOf('fired', {
    side,
    unit: text,
    contact: text,
    weapon: z.enum(WEAPON_KINDS),
    reasons,
    chance: tally,
    roll: tally,
    hit: flag,
    strike,
  }),
  'under-fire': kindOf('under-fire', {
    side,
    unit: text,
    from: text.nullable(),
    bearing: tally,
    hit: flag,
    struck: struck.nullable(),
  }),
  harmed: kindOf('harmed', {
    side,
    unit: text,
    cause: z.enum(HARM_CAUSES),
    damage,
    casualties: tally,
    pinned: flag,
    knockedOut: flag,
  }),
  'kill-seen': kindOf('kill-seen', { side, contact: text }),
  morale: kindOf('morale', { side, unit: text, result: moraleResult, rallying: flag }),
  recovery: kindOf('recovery', { side, unit: text, die: tally, needs: figure, recovered: flag }),
  called: kindOf('called', { side, platoon: text, by: text, at: point, smoke: flag, lands: tally }),
  'mission-over': kindOf('mission-over', {
    side,
    by: text,
    aimed: point,
    fired: flag,
    fell: point.nullable(),
  }),
  shellfire: kindOf('shellfire', { side, at: point }),
  left: kindOf('left', { side, unit: text, fled: flag }),
  shot: kindOf('shot', { unit: text, target: text, chance: tally, hit: flag, strike }),
  barrage: kindOf('barrage', { by: text, aimed: point, at: point, observed: flag, units: names }),
  'morale-sum': kindOf('morale-sum', {
    unit: text,
    reasons: hiddenReasons,
    total: z.number(),
    result: moraleResult,
    rallying: flag,
  }),
  'casualty-dice': kindOf('casualty-dice', {
    unit: text,
    dice: z.array(tally),
    needs: z.number(),
    toSurvive: flag,
  }),
  taken: kindOf('taken', { objective: text, by: text }),
} satisfies { [Kind in EventKind]: z.ZodType<EventOf<Kind>> };

const { ordered, ...others } = EVENTS;

export const event: z.ZodType<GameEvent> = z.discriminatedUnion('kind', [ordered, ...Object.values(others)]);
