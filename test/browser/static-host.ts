// A host that knows nothing of Hulldown, serving a copy of the static folder from under a path.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import serveFiles from '@fastify/static';
import fastify from 'fastify';
import { onTestFinished } from 'vitest';

/** Call it inside a test. */
export async function staticHost() {
  const folder = mkdtempSync(join(tmpdir(), 'hulldown-static-'));
  cpSync(join(import.meta.dirname, '../../dist/web'), folder, { recursive: true });
  const app = fastify({ forceCloseConnections: true });
  await app.register(serveFiles, { root: folder, prefix: '/club/hulldown/' });
  // Stands in for a server's answer, which must never be kept.
  app.get('/club/hulldown/api/v1/games/1', () => ({ turn: 0 }));
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const stop = () => app.close();
  onTestFinished(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  return { url: `${origin}/club/hulldown/`, folder, stop };
}
