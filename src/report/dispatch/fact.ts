// What an event comes to in words. The lead and the account are both made from these.
import type { Item, Phrase, Reference } from './model.js';
import { say, type Words } from './phrase.js';

/** What a lead that would be too long leaves to the account, the least missed first. */
export const MINOR_NEWS = [
  'enemy-move',
  'own-miss',
  'own-move',
  'enemy-miss',
  'light',
  'known-contact',
] as const;

/** "Tiger 1" "was" "knocked out" "at C4". The lead joins statements that did the same into one sentence. */
export interface Statement {
  /** Without one, `did` is the whole sentence. */
  readonly who?: Reference;
  /** Puts "was" or "were" before `did`. */
  readonly isPassive?: boolean;
  readonly did: Words;
  readonly where?: Phrase;
  /** Keeps it from being joined with others, so that it stays next to its cause. */
  readonly isApart?: boolean;
  readonly minor?: (typeof MINOR_NEWS)[number];
}

export interface Fact extends Statement, Omit<Item, 'kind' | 'text'> {
  /** Whether the lead tells it, or what the lead says in its place. */
  readonly news?: boolean | Statement;
  /** The lead tells it after any fire on the move, which it cannot have come before. */
  readonly endsMovement?: boolean;
  /** The account folds it away under this line. With an empty `did`, it gives that line alone. */
  readonly under?: Item;
}

export function wordPredicate({ isPassive, did }: Statement, subjects = 1): Phrase {
  return say`${isPassive ? (subjects > 1 ? 'were ' : 'was ') : ''}${did}`;
}

export function wordStatement(statement: Statement): Phrase {
  const { who, where } = statement;
  return say`${who ? [who, ' '] : ''}${wordPredicate(statement)}${where ? [' ', ...where] : ''}`;
}
