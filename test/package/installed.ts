import { execSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../cli/program.js';

// "npm test" hands down this project's settings, which a stranger's npm would not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

export const shell = (line, cwd) => execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** Packs the build as it stands, and installs it in an empty folder. Gives the paths that were packed. */
export function packAndInstall(folder) {
  const builtAt = () => statSync(join(ROOT, 'dist/web/index.html')).mtimeMs;
  const before = builtAt();
  const [{ filename, files }] = JSON.parse(
    shell(`npm pack --ignore-scripts --json --pack-destination "${folder}"`, ROOT),
  );
  if (builtAt() !== before) throw new Error('Packing rebuilt dist/, under the other tests.');
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  shell(`npm install --engine-strict --prefer-offline --no-audit --no-fund ./${filename}`, folder);
  return files.map(({ path }) => path);
}
