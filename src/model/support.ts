// Artillery and aircraft, and the calls made on them.
import type { Point } from '../geometry/point.js';

export const SUPPORT_KINDS = ['artillery', 'air'] as const;

/** A battery or a flight, off the table. */
export interface Support {
  readonly id: string;
  readonly name: string;
  readonly kind: (typeof SUPPORT_KINDS)[number];
  /** Those that it has left. */
  readonly missions: number;
}

/** A call for fire, as an order gives it: on a point, or on a contact, sighted or lost. */
export interface Call {
  /** A battery, a flight, or a platoon of mortars or field guns. */
  readonly by: string;
  readonly at: Point | string;
  readonly smoke?: boolean;
}

/** A call that has been accepted. */
export interface AimedCall {
  readonly by: string;
  readonly at: Point;
  readonly smoke: boolean;
}

export interface FireMission extends AimedCall {
  readonly caller: string;
  /** The turn at whose end it lands. */
  readonly lands: number;
}

export interface FireSupport {
  readonly support: readonly Support[];
  /** Called, and yet to land. */
  readonly missions: readonly FireMission[];
}

export interface Smoke {
  readonly at: Point;
  readonly radius: number;
  /** The last turn in which it blocks sight. */
  readonly until: number;
}
