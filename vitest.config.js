import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';

const BUILD = normalizePath(join(import.meta.dirname, 'dist/'));

/** Those that start a browser, a server or the program, or that play many games or generated cases. */
const SLOW = [
  'test/{battlefields,browser,cli,docs,faults,package,properties,real-ground,server,simulation}/**/*.test.ts',
  'test/**/{files,server,two-worlds,random-games}.test.ts',
  'test/{bot/puzzles,formats/games,game/storage,spreadsheet/forces}.test.ts',
  'test/web/{diorama-sight,draft-property,editor-draft,editor-text}.test.ts',
];

/** Slow tests that spy on a module's exports or load it afresh, which only Vitest's own loader allows. */
const SPYING = [
  'test/server/{real-table,storage,two-worlds}.test.ts',
  'test/simulation/replay.test.ts',
  'test/web/draft-property.test.ts',
];

/**
 * Gives the slow tests the build in place of the source, for Node to load by itself. Vitest's own loader makes each use
 * of an import a call, which slows the engine. The web app's modules are built only into a bundle.
 */
const useBuild = {
  name: 'use-build',
  enforce: 'pre',
  resolveId(name, importer) {
    if (!importer || !name.startsWith('.')) return undefined;
    const path = relative(join(import.meta.dirname, 'src'), join(importer, '..', name));
    return /^(\.\.|web\b)/.test(path) ? undefined : normalizePath(join(BUILD, path));
  },
};

export default defineConfig({
  test: {
    // Property tests and command-line tests take a while on a busy machine; no test is a measure of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: Math.min(availableParallelism(), 8),
    // No test mocks a module, so files share a worker, and the engine is loaded and compiled once in each.
    isolate: false,
    // As in src/cli/main.ts, and for the same reason.
    execArgv: process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : [],
    // No program that a test starts can reach the public services.
    env: { HULLDOWN_OVERPASS_URL: 'none', HULLDOWN_TERRAIN_TILES_URL: 'none' },
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'], exclude: SLOW } },
      {
        extends: true,
        plugins: [useBuild],
        test: {
          name: 'slow',
          include: SLOW,
          exclude: SPYING,
          // A string here would be looked for under node_modules.
          server: { deps: { external: [RegExp(`^${escapeRegExp(BUILD)}`)] } },
        },
      },
      { extends: true, plugins: [useBuild], test: { name: 'spying', include: SPYING } },
    ],
  },
});
