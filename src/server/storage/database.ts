// Opens a data folder for the one server that may use it.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { accept, type Refusal, refuseAll, type Result } from '../../base/result.js';
import { Connection } from './connection.js';
import { ADVICE, storageFault, storageWords } from './faults.js';
import { MIGRATIONS } from './migrations.js';

/** "HULL" */
const APPLICATION_ID = 0x48554c4c;

/** In bytes. With less, the database keeps the journal that it has until a later start. */
const ROOM_FOR_LOG = 200_000;

export interface Database {
  readonly connection: Connection;
  readonly close: () => void;
}

function databaseIn(folder: string): string {
  return join(folder, 'hulldown.db');
}

export function faultOf(file: string, message: string): Refusal {
  return refuseAll([{ file, path: [], message }]);
}

export function openDatabase(folder: string, mostBytes: number): Result<Database> {
  const lock = lockFolder(folder);
  if (!lock.ok) return lock;
  const path = databaseIn(folder);
  let connection: Connection | undefined;
  let objection: string | undefined;
  try {
    const opened = connect(createPrivately(path));
    connection = opened.connection;
    objection = objectionTo(connection);
    if (objection === undefined) {
      if (opened.hasRoom && freeBytes(folder) >= ROOM_FOR_LOG)
        execUnlessFull(connection, 'PRAGMA journal_mode = WAL');
      prepare(connection, mostBytes);
      return accept({ connection, close: makeCloser(connection, lock.value) });
    }
  } catch (error) {
    objection = storageWords(error);
  }
  connection?.close();
  unlock(lock.value);
  return faultOf(path, objection);
}

/** Made here rather than by SQLite, so that only its owner can read the games' secrets, and a failure has a name. */
function createPrivately(path: string): string {
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
    // Opening it to find out would drop any lock that this process holds on it.
    accessSync(path, constants.R_OK | constants.W_OK);
  }
  return path;
}

/** Even to be read, a write-ahead log needs an index on the disk. Where there is no room for one, the log is given up. */
function connect(path: string): { connection: Connection; hasRoom: boolean } {
  const usual = new Connection(path);
  let isUsable = false;
  try {
    isUsable = execUnlessFull(usual, 'PRAGMA user_version');
  } finally {
    if (!isUsable) usual.close();
  }
  if (isUsable) return { connection: usual, hasRoom: true };
  const cramped = new Connection(path);
  // A connection that has the file to itself keeps the index in memory. It stays so if the log cannot be folded in.
  cramped.exec('PRAGMA locking_mode = EXCLUSIVE');
  if (execUnlessFull(cramped, 'PRAGMA journal_mode = MEMORY'))
    cramped.exec('PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version');
  return { connection: cramped, hasRoom: false };
}

function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

function execUnlessFull(connection: Connection, sql: string): boolean {
  try {
    connection.exec(sql);
    return true;
  } catch (error) {
    if (storageFault(error) === 'full') return false;
    throw error;
  }
}

/** For the owner's commands, which work whether or not a server has the folder. */
export function visitDatabase<T>(folder: string, use: (connection: Connection) => Result<T>): Result<T> {
  const path = databaseIn(folder);
  if (!existsSync(path))
    return faultOf(folder, 'no server has kept games here. Name its folder with --data.');
  let connection: Connection | undefined;
  try {
    accessSync(path, constants.R_OK);
    connection = connect(path).connection;
    const objection = objectionTo(connection);
    return objection === undefined ? use(connection) : faultOf(path, objection);
  } catch (error) {
    return faultOf(path, storageWords(error));
  } finally {
    connection?.close();
  }
}

/** SQLite's own lock on an empty file, which the system lets go however the server ends. */
function lockFolder(folder: string): Result<Connection> {
  let lock: Connection | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = new Connection(createPrivately(join(folder, 'hulldown.lock')), 0);
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return accept(lock);
  } catch (error) {
    lock?.close();
    if (storageFault(error) === 'busy')
      return faultOf(
        folder,
        'another Hulldown server is using this folder. Stop it, or choose another with --data.',
      );
    const isFile = error instanceof Error && 'code' in error && /EEXIST|ENOTDIR/.test(String(error.code));
    return faultOf(folder, isFile ? 'this is a file. Give --data a folder.' : storageWords(error));
  }
}

function unlock(lock: Connection): void {
  lock.exec('ROLLBACK');
  lock.close();
}

/** Why a file cannot be used, found without writing to it. */
function objectionTo(connection: Connection): string | undefined {
  const version = Number(connection.value('PRAGMA user_version'));
  const isEmpty = connection.value('SELECT count(*) FROM sqlite_schema') === 0;
  if (!isEmpty && connection.value('PRAGMA application_id') !== APPLICATION_ID)
    return "this is not Hulldown's database. Choose another folder with --data.";
  if (version > MIGRATIONS.length)
    return `this database is at version ${version}, and this Hulldown reads up to version ${MIGRATIONS.length}. Update Hulldown.`;
  return connection.value('PRAGMA quick_check(1)') === 'ok' ? undefined : ADVICE.damaged;
}

function prepare(connection: Connection, mostBytes: number): void {
  // With FULL, a commit outlasts a power cut as well as a kill. Only macOS needs, or heeds, fullfsync.
  connection.exec(`
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA journal_size_limit = 16000000;
  `);
  const version = Number(connection.value('PRAGMA user_version'));
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index < version) continue;
    connection.transaction(() => {
      connection.exec(migration);
      connection.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${index + 1}`);
    });
  }
  const pages = Math.ceil(mostBytes / Number(connection.value('PRAGMA page_size')));
  connection.exec(`PRAGMA max_page_count = ${pages}`);
}

function makeCloser(connection: Connection, lock: Connection): () => void {
  return () => {
    try {
      // libsql keeps the file open until its statements are collected, so closing alone would leave games in the log.
      connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // They are safe there, and are taken up at the next start.
    }
    connection.close();
    unlock(lock);
  };
}
