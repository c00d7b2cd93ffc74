import type { Level } from '../model/levels.js';

/** What a level of the bot knows how to do. No level is told anything that a player would not be. */
export interface Skill {
  /** How much a firefight weighs against getting on. With none, it fires on the move and never halts for it. */
  readonly patience: number;
  /** How much its own expected losses weigh against the enemy's. */
  readonly caution: number;
  /** Whether it prefers woods and houses when nothing else decides. */
  readonly takesCover: boolean;
  /** Whether it reckons with where the enemy is likely to be, and with contacts that it has lost. */
  readonly anticipates: boolean;
  readonly callsFire: boolean;
  /** Whether it lays ambushes, bounds, and keeps its front armour to the enemy. */
  readonly drilled: boolean;
  /** The points by which it may misjudge a position. */
  readonly vagueness: number;
}

const VETERAN: Skill = {
  patience: 2.5,
  caution: 0.6,
  takesCover: true,
  anticipates: true,
  callsFire: true,
  drilled: true,
  vagueness: 0.03,
};

export const SKILLS: Readonly<Record<Level, Skill>> = {
  recruit: {
    patience: 0,
    caution: 0,
    takesCover: false,
    anticipates: false,
    callsFire: false,
    drilled: false,
    vagueness: 3.5,
  },
  regular: {
    patience: 1,
    caution: 0.65,
    takesCover: true,
    anticipates: false,
    callsFire: true,
    drilled: false,
    vagueness: 2.8,
  },
  veteran: VETERAN,
  elite: VETERAN,
};
