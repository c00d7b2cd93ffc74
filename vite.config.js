import { join } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { licences } from './scripts/licences.mjs';
import { posters } from './scripts/posters.mjs';
import { precompress } from './scripts/precompress.mjs';
import { writeServicesIn } from './src/protocol/content-policy.ts';
import { readServices } from './src/services/addresses.ts';

const icon = (src, size, purpose) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose });

const installable = VitePWA({
  // src/web/install registers the worker, and alone decides when a new version takes over.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Hulldown',
    short_name: 'Hulldown',
    description: 'A digital umpire for double-blind WWII miniatures wargames.',
    lang: 'en-GB',
    display: 'standalone',
    theme_color: '#1d211b',
    background_color: '#141711',
    categories: ['games'],
    icons: [
      icon('icon-192.png', 192, 'any'),
      icon('icon-512.png', 512, 'any'),
      icon('icon-maskable-512.png', 512, 'maskable'),
    ],
    shortcuts: [{ name: 'Calculators', url: './#/calculators' }],
  },
  workbox: {
    globPatterns: ['**/*'],
    // A browser with service workers takes woff2, and the plugin lists the manifest itself.
    globIgnores: ['**/*.{br,gz,woff,webmanifest}', 'assets/import.worker-*', 'assets/readers/*'],
    // The readers of maps and heights are a quarter of the app, and few need them: they are kept once they are used.
    runtimeCaching: [
      {
        urlPattern: /\/assets\/(import\.worker-|readers\/)/,
        handler: 'CacheFirst',
        options: { cacheName: 'readers', expiration: { maxEntries: 24 } },
      },
    ],
    maximumFileSizeToCacheInBytes: 20_000_000,
    // Routes live after the `#`, so only the build's own files are ever answered from the cache, and /api never.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    // The first visit works offline too, without a reload.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** A static host sends no policy, so the page states its own. */
const policed = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml(page) {
    const services = readServices(process.env);
    if (services.ok) return writeServicesIn(page, services.value);
    throw new Error(services.problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  },
};

// The service worker is built apart from the rest, out of these.
const bundled = licences("Hulldown's web app", [
  'workbox-core',
  'workbox-expiration',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
]);

/**
 * What several screens share goes into a few files, by layer, and not into a hundred that each cost a request. Each
 * group takes along what it imports, unless an earlier one has it.
 */
const groups = [
  { name: 'first-screen', tags: ['$initial'] },
  ...Object.entries({
    rules:
      /src[\\/](base|geometry|model|terrain|rules|drawing|protocol)[\\/]|node_modules[\\/](lucide-react|es-toolkit)/,
    reports: /src[\\/](advice|report)[\\/]/,
    formats: /src[\\/]formats[\\/]/,
    umpire: /src[\\/](umpire|game)[\\/]/,
  }).map(([name, test]) => ({ name, test, minShareCount: 2 })),
];

export default defineConfig({
  root: join(import.meta.dirname, 'src/web'),
  // Relative addresses let the folder be served from any path of any host.
  base: './',
  logLevel: 'warn',
  plugins: [posters(), policed, installable, bundled.noting(), bundled.writing(), precompress()],
  worker: {
    format: 'es',
    plugins: () => [bundled.noting()],
    rolldownOptions: { output: { chunkFileNames: 'assets/readers/[name]-[hash].js' } },
  },
  build: {
    outDir: join(import.meta.dirname, 'dist/web'),
    emptyOutDir: true,
    // The content security policy takes fonts and scripts from files only.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    // Libraries mark their modules "use client", which means nothing without a React server.
    rolldownOptions: {
      output: { codeSplitting: { groups } },
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
      // The library's index names the generator of quick battles, which only those who ask for one should load.
      treeshake: {
        moduleSideEffects: [{ test: /battlefields[\\/](quick|landscape)[\\/]/, sideEffects: false }],
      },
      // The service worker and the compression take longer than the bundling, and are meant to.
      checks: { pluginTimings: false },
    },
  },
});
