// What a browser and the server say to each other, besides views and commands.
import type { View } from './view.js';

export const API = '/api/v1';

export const BOT_LEVELS = ['recruit', 'regular', 'veteran'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** A place at the table, as whoever starts a game asks for it. */
export interface SeatPlan {
  readonly id: string;
  readonly side: string;
  readonly platoons: readonly string[];
  /** The bot takes it, and nobody is invited. */
  readonly bot?: BotLevel;
}

export interface NewGame {
  /** A scenario in full, or the name of a shipped one. */
  readonly scenario: unknown;
  readonly seed?: string;
  /** One for each side, unless given. */
  readonly seats?: readonly SeatPlan[];
  /** Whether to invite an umpire too. */
  readonly umpire?: boolean;
  /** Seconds that the players have each time that they are asked for something. */
  readonly deadline?: number;
}

/** Opens one seat, once. The umpire's has `umpire` for both its side and its seat. */
export interface Invitation {
  readonly side: string;
  readonly seat: string;
  readonly code: string;
}

export interface CreatedGame {
  readonly id: string;
  readonly invitations: readonly Invitation[];
}

export interface TakenSeat {
  readonly token: string;
  readonly seat: string;
}

/** What the server adds to a view. */
export interface Hosting {
  /** Rises each time that this seat's own view changes, and at no other time. */
  readonly revision: number;
  /** When the server will say "ready" for this seat, in ms since 1970. Null if it will not. */
  readonly due: number | null;
  /** The game's deadline in seconds, if it has one. */
  readonly deadline: number | null;
}

export type HostedView = View & { readonly hosting: Hosting };
