// What `new`, `turn` and `bot` share about the bot.
import { Option } from 'commander';
import { distinct } from '../base/collections.js';
import { type BotSeat, type Game, recordOf, setBots } from '../game/record.js';
import { type BotsPlay, isBot } from '../game/solo.js';
import { UMPIRE } from '../model/command.js';
import { choice } from '../model/fields.js';
import { LEVELS } from '../model/levels.js';
import { readOptionalFlag } from './options.js';
import { fail } from './refusal.js';
import { defaultReaderOf } from './seats.js';

export interface BotFlags {
  readonly level?: string;
  readonly explain?: boolean;
}

export type Reasons = readonly { readonly seat: string; readonly platoon: string; readonly why: string }[];

export const levelOption = (): Option =>
  new Option('--level <level>', `the bot's skill: ${LEVELS.join(', ')} (default: as before, or veteran)`);
export const explainOption = (): Option =>
  new Option('--explain', 'say why the bot gave each order, which is for the umpire alone');

/**
 * Gives every seat that the bot plays in this command. A game remembers the first seats that the bot is given. In any
 * others it only stands in, so that no slip turns a player into the reader of the bot's side.
 */
export function seatBots(
  game: Game,
  named: readonly string[],
  flags: BotFlags,
): { game: Game; bots: readonly BotSeat[] } {
  const level = readOptionalFlag('--level', choice('a level', LEVELS), flags.level);
  const kept = recordOf(game).bots ?? [];
  const bots = distinct([...kept.map(({ seat }) => seat), ...named]).map((seat) => {
    const chosen = named.length === 0 || named.includes(seat) ? level : undefined;
    return { seat, level: chosen ?? kept.find((each) => each.seat === seat)?.level ?? 'veteran' };
  });
  if (bots.length > 0)
    return { game: setBots(game, kept.length > 0 ? bots.slice(0, kept.length) : bots), bots };
  if (level !== undefined || flags.explain)
    fail('say which side the bot plays, with --bot.', flags.explain ? '--explain' : '--level');
  return { game, bots };
}

/** Refuses `--explain` for any of these seats that is secret from the reader. */
export function checkExplain(
  game: Game,
  seats: readonly string[],
  { explain }: BotFlags,
  reader = defaultReaderOf(game),
): void {
  if (explain && reader !== UMPIRE && seats.some((seat) => seat !== reader || isBot(game, seat)))
    fail(
      `the bot's reasons give its secrets away. To see them, use "hulldown turn" with --as umpire.`,
      '--explain',
    );
}

export function listReasons(answers: BotsPlay['answers']): Reasons {
  return answers.flatMap(({ seat, reasons }) => reasons.map((each) => ({ seat, ...each })));
}
