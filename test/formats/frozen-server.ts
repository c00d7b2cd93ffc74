import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, startServer, stillClock } from '../support/server.js';
import { frozenFile, frozenJson } from './frozen.js';

/** A server on a copy of the frozen database, at the moment that it was frozen. */
export async function frozenServer() {
  const data = scratchFolder();
  writeFileSync(join(data, 'hulldown.db'), frozenFile('stored/hulldown.db').content);
  const clock = stillClock(frozenJson('stored/server.json').frozenAt);
  return { ...(await startServer({ data, clock })), clock };
}
