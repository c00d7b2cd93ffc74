// What a seat is given. Reports, maps, previews and bots all work from a view and nothing else.
import type { Point } from '../geometry/point.js';
import type { Outcome, Placement, SavedDraft } from './command.js';
import type { Conditions, Pool } from './conditions.js';
import type { Contact, SteeringOffer } from './contact.js';
import type { GameEvent } from './events.js';
import type { Force } from './force.js';
import type { PastTurn } from './history.js';
import type { Order, Steer } from './order.js';
import type { ModelLink, OwnDie } from './real-table.js';
import type { Battlefield, SideName } from './scenario.js';
import type { FireSupport, Smoke } from './support.js';
import type { UnitTypes } from './unit-type.js';
import type { EarlyEnd, Edge, Exit, Objective, Score } from './victory.js';
import { capitalise } from '../base/words.js';
import type { Allowance, Work } from './works.js';

export type { Contact, Smoke, SteeringOffer };

export const PHASES = ['deploy', 'orders', 'steer', 'roll', 'outcomes', 'over'] as const;

export type Phase = (typeof PHASES)[number];

export interface Ending {
  /** The side that gave up, if the game did not run its turns. */
  readonly conceded: string | null;
  /** The sides that reached their break points, if any did. One that broke alone has lost. */
  readonly broken?: readonly string[];
  /** Null for a draw. */
  readonly winner: string | null;
  /** Kept back until now, since a running score would betray hidden units. */
  readonly scores: readonly Score[];
  /** Published now, so that the dice can be checked against the commitment. */
  readonly seed: string;
}

/** What every seat may know. */
export interface PublicView {
  readonly name: string;
  readonly battlefield: Battlefield;
  readonly sides: readonly SideName[];
  /** Until the game is over, only those that the reader knows of, with only its own values. */
  readonly objectives: readonly Objective[];
  /** Finished turns. */
  readonly turn: number;
  /** False for a look back at an earlier turn, in which nothing is asked of anyone. */
  readonly current: boolean;
  /** The turn after which the game ends, if there is one. */
  readonly lastTurn: number | null;
  /** Where a die may end it sooner. */
  readonly endsEarly?: EarlyEnd;
  /** That die, if it was rolled in the last finished turn. */
  readonly endRoll?: number;
  /** Whether Hulldown resolves fire. If not, the players report its outcomes. */
  readonly combat: boolean;
  /** Whether sighting tells only a unit's class. Absent if not. */
  readonly identification?: true;
  readonly hasUmpire: boolean;
  /** Whether models go down on a real table as they are sighted. */
  readonly realTable: boolean;
  /** Whether turns pause for the players to roll the public dice. */
  readonly realDice: boolean;
  /** The hash of the seed, fixed before the first roll. */
  readonly commitment: string;
  /** Whether someone chose the seed, and so could know the dice. */
  readonly seedChosen: boolean;
  readonly smoke: readonly Smoke[];
  /** The minefields that the scenario marks for all to see. Absent if there are none. */
  readonly openFields?: readonly Work[];
  /** The weather and the light of the coming turn. Absent on a clear, dry day. */
  readonly conditions?: Conditions;
  /** In the dark, the lit ground that this seat knows of. Absent if there is none. */
  readonly pools?: readonly Pool[];
  readonly ending: Ending | null;
}

/** What one side knows of its own affairs. */
export interface SideKnowledge extends Force, FireSupport {
  readonly side: string;
  readonly briefing: string | null;
  readonly zone: readonly Point[] | null;
  /** Its own edge of the table, to which it falls back. */
  readonly edge: Edge | null;
  readonly exit: Exit | null;
  /** The percentage of its strength whose loss ends the game in its defeat. */
  readonly breakPoint?: number;
  readonly contacts: readonly Contact[];
  /** Its own mines and works, and what it has found of the enemy's, as it last knew them. */
  readonly works: readonly Work[];
  /** Given for the coming turn. */
  readonly orders: readonly Order[];
  readonly steering: readonly SteeringOffer[];
  /** Given in answer to those offers. */
  readonly steer: readonly Steer[];
  /** At a real table, which of its units and contacts the models that are down stand for. */
  readonly models: readonly ModelLink[];
  /** The public dice that it is asked to roll. */
  readonly dice: readonly OwnDie[];
}

/** What a seat has entered, and what has come of it. */
export interface SeatEntries {
  /** Names what the seat is asked. Another turn, phase, pause or rewind has another name. */
  readonly question: string;
  /** In answer to that question. */
  readonly draft: SavedDraft;
  /** What it has reported of the last turn's fire. */
  readonly reported: readonly Outcome[];
  /** That its time ran out, or that something which it entered was not used. */
  readonly notices: readonly string[];
  /** Whether it is waiting, and may take back its "ready". */
  readonly canUnready: boolean;
  /** Where team-mates who are still deploying have put their units so far. */
  readonly teamPlacements: readonly Placement[];
}

/** For a view that no seat is playing from. */
export const NO_ENTRIES: SeatEntries = {
  question: '',
  draft: { stamp: 0 },
  reported: [],
  notices: [],
  canUnready: false,
  teamPlacements: [],
};

export interface SideView extends PublicView, SideKnowledge, SeatEntries {
  readonly role: 'side';
  readonly seat: string;
  /** The platoons that this seat commands. */
  readonly commanded: readonly string[];
  /** What it may lay while it deploys. A side's first seat has it. */
  readonly allowance: Allowance | null;
  readonly status: 'your-move' | 'waiting' | 'over';
  /** What is asked of this seat. Null while it waits, whatever it is waiting for. */
  readonly asked: Exclude<Phase, 'over'> | null;
  /** Only those that the side owns or has identified, and any stand-ins. */
  readonly types: UnitTypes;
  /** What the side perceived in the last finished turn, and since. */
  readonly events: readonly GameEvent[];
  /** Where it has looked and what it has heard in its latest turns, oldest first. Absent before the first. */
  readonly history?: readonly PastTurn[];
  /** Where the enemy deploys, and its edge. Absent unless the scenario's zones are open. */
  readonly enemyGround?: Pick<SideKnowledge, 'zone' | 'edge'>;
}

export interface UmpireView extends PublicView, SeatEntries {
  readonly role: 'umpire';
  readonly phase: Phase;
  /** The players' seats, and the side that each plays for. */
  readonly seats: readonly { readonly id: string; readonly side: string }[];
  /** The seats that have yet to say that they are ready. */
  readonly waitingFor: readonly string[];
  /** Those of them that have sent nothing in this phase. */
  readonly silent: readonly string[];
  readonly forces: readonly SideKnowledge[];
  /** Mines and works as they really are. */
  readonly works: readonly Work[];
  /** For each side, which enemy unit each of its contacts is. */
  readonly identities: readonly { readonly side: string; readonly contact: string; readonly unit: string }[];
  readonly types: UnitTypes;
  readonly events: readonly GameEvent[];
}

export type View = SideView | UmpireView;

/** A side that was given no name goes by its id, with a capital. */
export function sideName({ sides }: Pick<PublicView, 'sides'>, side: string): string {
  const name = sides.find(({ id }) => id === side)?.name ?? side;
  return name === side ? capitalise(side) : name;
}
