// What is public at a real table: the models that are down, what changes among them, and the dice rolled in the open.
import type { Point } from '../geometry/point.js';
import type { Purpose } from './command.js';
import type { Smoke } from './support.js';

/** A unit as it stands on the real table. It has neither the unit's id nor a contact's, since both tell of more. */
export interface Model {
  /** "Panzer IV A". Lettered by what has been put down, and kept when the model comes back. */
  readonly label: string;
  readonly side: string;
  readonly type: string;
  readonly at: Point;
  readonly facing: number;
  readonly wreck: boolean;
}

/** `restore` is for a wreck that the umpire has undone. */
export const MODEL_CHANGES = ['put-down', 'move', 'take-off', 'wreck', 'restore'] as const;
export const SMOKE_CHANGES = ['lay-smoke', 'clear-smoke'] as const;

export interface ModelChange {
  readonly kind: (typeof MODEL_CHANGES)[number];
  /** One that is taken off is given as it last stood in public. */
  readonly model: Model;
  /** For a move, where it stood. */
  readonly from: Point | null;
  /** Whether a pause for dice has listed it already. */
  readonly early: boolean;
}

export interface SmokeChange {
  readonly kind: (typeof SMOKE_CHANGES)[number];
  readonly smoke: Smoke;
}

export type TableChange = ModelChange | SmokeChange;

/** A player has said where a model really stands. */
export interface ModelAdjusted {
  readonly by: string;
  readonly model: Model;
  readonly from: Point;
}

/** Which of a side's units or contacts a model is. */
export interface ModelLink {
  readonly label: string;
  readonly id: string;
  readonly isContact: boolean;
}

/** A die that a player may roll in the open. */
export interface DieRequest {
  /** Counts the turn's public dice from 1. */
  readonly id: number;
  /** Who rolls it. */
  readonly side: string;
  readonly purpose: Purpose;
  /** Its number of faces. */
  readonly die: number;
  /** "Sherman 75 A fires at Tiger I A: D100" */
  readonly text: string;
}

/** A request as the side that rolls it sees it. */
export interface OwnDie extends DieRequest {
  /** The seat that commands this platoon enters it. */
  readonly platoon: string;
  readonly entered: number | null;
}

export interface PublicRoll extends DieRequest {
  readonly value: number;
  readonly byHand: boolean;
}
