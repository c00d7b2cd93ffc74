// Freezes what this build stores, for the tests in test/formats to open in every later version.
// It plays the files in the latest test/fixtures/format-N/written, and keeps all that Hulldown writes in `stored` beside them.
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { freezeBrowser } from './freeze/browser.mjs';
import { freezeFiles } from './freeze/files.mjs';
import { freezeGames } from './freeze/games.mjs';
import { freezeServer } from './freeze/server.mjs';

const fixtures = join(import.meta.dirname, '../test/fixtures');
const latest = Math.max(
  ...readdirSync(fixtures).map((name) => Number(/^format-(\d+)$/.exec(name)?.[1] ?? 0)),
);
const folder = join(fixtures, `format-${latest}`);
const [written, stored] = [join(folder, 'written'), join(folder, 'stored')];

if (existsSync(stored) && !process.argv.includes('--overwrite')) {
  console.error(
    `${relative('.', stored)} is frozen already. If no release has stored that format yet, add --overwrite.`,
  );
  process.exit(1);
}

// Made apart, so that a failure leaves the old fixtures as they were.
const draft = mkdtempSync(join(tmpdir(), 'hulldown-freeze-'));
try {
  freezeFiles(written, draft);
  freezeGames(written, draft);
  await freezeServer(written, draft, (origin) => freezeBrowser(written, draft, origin));
  rmSync(stored, { recursive: true, force: true });
  cpSync(draft, stored, { recursive: true });
  console.log(`Wrote ${relative('.', stored)}`);
} finally {
  rmSync(draft, { recursive: true });
}
