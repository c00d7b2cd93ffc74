// All that can happen in a game, and who perceives each. An event that a side perceives is built from
// what that side knows: it names enemies by contact id only.
import type { Point } from '../geometry/point.js';
import { COMBAT_PERCEPTION, type CombatFacts } from './combat-events.js';
import type { Effect } from './command.js';
import type { Figure } from './figure.js';
import type { Band, OrderKind } from './order.js';
import type { ModelAdjusted, PublicRoll, TableChange } from './real-table.js';
import type { ObserverRow } from './rule-set/rule-set.js';
import type { Block, InitiativeSum, Perception, Reason, SightingRoll, SightingTest } from './sums.js';

/** Why a unit's move ended where it did. */
export const HALTS = [
  'arrived',
  'spent',
  'column',
  'obstacle',
  'crossed',
  'about-turn',
  'bogged',
  'enemy',
] as const;
export const DRILLS = ['arrived', 'deployed', 'limbered', 'mounted', 'dismounted'] as const;
export const SIGHTING_RESULTS = ['sighted', 'lost', 'unseen'] as const;

export type Halt = (typeof HALTS)[number];
export type SightingResult = (typeof SIGHTING_RESULTS)[number];

/** The facts of each kind of event. */
export interface EventFacts extends CombatFacts {
  ordered: { platoon: string; order: OrderKind; fresh: boolean };
  moved: {
    unit: string;
    segment: Band;
    track: readonly Point[];
    facing: number;
    factors: number;
    listed: Figure;
    costs: readonly Reason[];
    halt: Halt;
    /** The kind of obstacle that it stopped at or crossed. */
    obstacle: string | null;
    drivenBack: boolean;
  };
  'bog-roll': { unit: string; die: number; needs: Figure; wasBogged: boolean; bogged: boolean };
  drill: { unit: string; drill: (typeof DRILLS)[number]; vehicle: string | null };
  'path-dropped': { platoon: string };
  'order-lapsed': { platoon: string; reason: string };
  'won-initiative': { platoon: string; sum: InitiativeSum; against: readonly string[]; steered: boolean };
  'sighting-roll': { platoon: string; units: readonly string[]; row: ObserverRow; roll: SightingRoll };
  /** A platoon picked up, kept or ran into a contact. There is no test for one that it ran into. */
  sighted: {
    platoon: string;
    contact: string;
    gained: SightingTest | null;
    kept: SightingTest | null;
    met: boolean;
  };
  contact: {
    contact: string;
    news: 'new' | 'regained' | 'held' | 'lost' | 'glimpsed';
    tracks: readonly (readonly Point[])[];
  };
  /** `unit` is one of the side's own, or a contact. */
  outcome: { unit: string; result: Effect; isContact: boolean };

  smoke: { at: Point; radius: number; turns: number };
  'umpire-acted': { action: 'correct' | 'force' | 'rewind' };
  'game-over': { conceded: string | null };
  'table-changed': { changes: readonly TableChange[] };
  'model-adjusted': ModelAdjusted;
  'public-dice': { rolls: readonly PublicRoll[] };

  step: { step: number; segment: Band; units: readonly string[] };
  contest: { platoon: string; sum: InitiativeSum; against: readonly string[] };
  ruling: {
    platoon: string;
    target: string;
    result: SightingResult;
    gained: SightingTest | null;
    /** At the target's final position, by the member with the best ratio of distance to range. */
    final: SightingTest | null;
    block: Block | null;
    met: boolean;
  };
  corrected: { unit: string; fields: readonly string[] };
  'dice-unused': { keys: readonly string[] };
}

export type EventKind = keyof EventFacts;

/** A kind of event that is not listed here does not compile. */
export const EVENT_PERCEPTION = {
  ...COMBAT_PERCEPTION,
  ordered: 'side',
  moved: 'side',
  'bog-roll': 'side',
  drill: 'side',
  'path-dropped': 'side',
  'order-lapsed': 'side',
  'won-initiative': 'side',
  'sighting-roll': 'side',
  sighted: 'side',
  contact: 'side',
  outcome: 'side',
  smoke: 'everyone',
  'umpire-acted': 'everyone',
  'game-over': 'everyone',
  'table-changed': 'everyone',
  'model-adjusted': 'everyone',
  'public-dice': 'everyone',
  step: 'umpire',
  contest: 'umpire',
  ruling: 'umpire',
  corrected: 'umpire',
  'dice-unused': 'umpire',
} as const satisfies Record<EventKind, Perception>;

/** An event that one side perceives must say which. */
export type EventOf<Kind extends EventKind> = Readonly<
  { kind: Kind } & EventFacts[Kind] &
    ((typeof EVENT_PERCEPTION)[Kind] extends 'side' ? { side: string } : unknown)
>;

/** Later versions add kinds, so a program should pass over any that it does not know. */
export type GameEvent = { [Kind in EventKind]: EventOf<Kind> }[EventKind];

export function perceivedBy(side: string, event: GameEvent): boolean {
  const perception: Perception = EVENT_PERCEPTION[event.kind];
  return perception === 'everyone' || (perception === 'side' && 'side' in event && event.side === side);
}

export function eventsOf<Kind extends EventKind>(events: readonly GameEvent[], kind: Kind): EventOf<Kind>[] {
  return events.filter((event) => event.kind === kind) as unknown as EventOf<Kind>[];
}
