import { join } from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  root: join(import.meta.dirname, 'src/web'),
  // Relative addresses let the folder be served from any path of any host.
  base: './',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: join(import.meta.dirname, 'dist/web'),
    emptyOutDir: true,
    // The content security policy takes fonts and scripts from files only.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    // Libraries mark their modules "use client", which means nothing without a React server.
    rolldownOptions: {
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
});
