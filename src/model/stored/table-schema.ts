// Models, their changes and public dice, as a saved game holds them.
import { z } from 'zod';
import { PURPOSES } from '../command.js';
import { MODEL_CHANGES, SMOKE_CHANGES } from '../real-table.js';
import { point, smoke, tally, text } from './state-schema.js';

export const model = z
  .strictObject({ label: text, side: text, type: text, at: point, facing: z.number(), wreck: z.boolean() })
  .meta({ id: 'model' });

export const tableChange = z.union([
  z.strictObject({ kind: z.enum(MODEL_CHANGES), model, from: point.nullable(), early: z.boolean() }),
  z.strictObject({ kind: z.enum(SMOKE_CHANGES), smoke }),
]);

export const dieRequest = z.strictObject({
  id: tally,
  side: text,
  purpose: z.enum(PURPOSES),
  die: tally,
  text,
});

export const publicRoll = dieRequest.extend({ value: tally, byHand: z.boolean() });
