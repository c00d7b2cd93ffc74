import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';

/** A new name outlasts a power cut only once its folder has been flushed too. */
export function renameForGood(draft: string, path: string): void {
  renameSync(draft, path);
  let folder: number | undefined;
  try {
    folder = openSync(dirname(path), 'r');
    fsyncSync(folder);
  } catch {
    // Windows and some network disks cannot flush a folder, and the file is in place all the same.
  } finally {
    if (folder !== undefined) closeSync(folder);
  }
}
