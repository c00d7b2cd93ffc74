// What can go wrong with the disk, in words that say what to do.
import { messageOf } from '../../base/words.js';
export type StorageFault = 'full' | 'read-only' | 'damaged' | 'busy' | 'failing';

const FAULTS: readonly (readonly [RegExp, StorageFault])[] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, 'full'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/, 'read-only'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'damaged'],
  [/^SQLITE_(BUSY|LOCKED)/, 'busy'],
  [/^(SQLITE_IOERR|EIO|EFBIG)/, 'failing'],
];

export const ADVICE: Readonly<Record<StorageFault, string>> = {
  full: 'the disk is full, or the database has reached its limit. Free some space, or move to a new --data folder.',
  'read-only': 'this cannot be written to. Change its permissions, or choose another place.',
  damaged: 'the database is damaged. Keep it as it is, and start from a backup in another --data folder.',
  busy: 'another program is writing to the database. Close it.',
  failing: 'the disk could not be read or written. See whether it is full or failing.',
};

export function storageFault(error: unknown): StorageFault | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return FAULTS.find(([pattern]) => pattern.test(code))?.[1];
}

export function storageWords(error: unknown): string {
  const fault = storageFault(error);
  return fault ? ADVICE[fault] : `the system says: ${messageOf(error)}.`;
}
