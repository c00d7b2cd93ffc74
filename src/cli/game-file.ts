// A game kept in a file. It is replaced whole or not at all, and by one command at a time.
// `atomically` would take over the process's signals, and does not flush the folder.
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { attempt, retry } from 'es-toolkit';
import { tooLarge } from '../formats/encoding.js';
import type { Game } from '../game/record.js';
import { loadGame, looksLikeGame, saveGame } from '../game/storage.js';
import { LIMITS } from '../model/limits.js';
import { renameForGood } from '../server/storage/durable.js';
import { describeError, getErrorCode, tryToRead } from './files.js';
import { discard, lockGame } from './game-lock.js';
import { fail, must } from './refusal.js';

/** Windows refuses to replace a file while a scanner or a syncing program has it open. */
const WHILE_HELD = {
  retries: 20,
  delay: 50,
  shouldRetry: (error: unknown) => ['EPERM', 'EACCES', 'EBUSY'].includes(getErrorCode(error)),
};

export function readGameFile(path: string): Game {
  return must(loadGame(must(tryToRead(path, LIMITS.gameFileBytes))));
}

export function createGameFile(path: string, game: Game, overwrite: boolean): Promise<void> {
  return withLock(path, (target) => {
    if (existsSync(target) && statSync(target).size > 0) {
      if (!looksLikeGame(must(tryToRead(path, LIMITS.gameFileBytes))))
        fail('this file is already there, and is not a saved game. Choose another name.', path);
      if (!overwrite) fail('this game is already there. Choose another name, or add --overwrite.', path);
    }
    return writeGame(path, target, game);
  });
}

/** If `change` refuses, the file is left as it was. */
export function changeGameFile<T extends { readonly game: Game }>(
  path: string,
  change: (game: Game) => T,
): Promise<T> {
  return withLock(path, async (target) => {
    const changed = change(readGameFile(path));
    await writeGame(path, target, changed.game);
    return changed;
  });
}

async function writeGame(path: string, target: string, game: Game): Promise<void> {
  const giveUp = (cause: string): never =>
    fail(`the game could not be saved, and is unchanged: ${cause}`, path);
  const content = Buffer.from(saveGame(game));
  if (content.length > LIMITS.gameFileBytes) giveUp(tooLarge(LIMITS.gameFileBytes));
  // One name, so that the next command clears what a killed one left.
  const draft = `${target}.draft`;
  try {
    const old = statSync(target, { throwIfNoEntry: false });
    // Renaming would replace even a file that was made read-only to keep it.
    if (old) accessSync(target, constants.W_OK);
    discard(draft);
    // A new game file holds both sides' secrets, so only its owner may read it.
    writeFileSync(draft, content, { flag: 'wx', mode: 0o600, flush: true });
    // Not every disk, or every user, may set these.
    if (old) {
      attempt(() => chownSync(draft, old.uid, old.gid));
      attempt(() => chmodSync(draft, old.mode));
    }
    await retry(() => Promise.resolve().then(() => renameForGood(draft, target)), WHILE_HELD);
  } catch (error) {
    discard(draft);
    giveUp(describeError(error));
  }
}

async function withLock<T>(path: string, work: (target: string) => Promise<T>): Promise<T> {
  if (path === '-' || (existsSync(path) && !statSync(path).isFile()))
    fail('this is not an ordinary file, so a game cannot be kept in it.', path);
  const target = existsSync(path) ? realpathSync.native(path) : path;
  const marker = lockGame(path, target);
  try {
    return await work(target);
  } finally {
    discard(marker);
  }
}
