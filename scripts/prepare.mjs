// npm runs this before it packs Hulldown, or installs it from git or from a folder.
import { existsSync } from 'node:fs';

// Before version 11, "npm pack" runs it even when told to run no scripts.
if (process.env.npm_config_ignore_scripts !== 'true') {
  if (!existsSync(new URL('../node_modules', import.meta.url))) await import('./install.mjs');
  await import('./build.mjs');
}
