import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { keep } from './support.mjs';

const PROGRAM = join(import.meta.dirname, '../../dist/cli/main.js');

/** Both spreadsheets, and a rule set that names every figure. */
export function freezeFiles(written, stored) {
  const hulldown = (line) =>
    execFileSync(process.execPath, [PROGRAM, ...line.split(' ')], { cwd: written, encoding: 'utf8' });
  keep(stored, 'types.csv', hulldown('types ambush.yaml --csv'));
  keep(stored, 'forces.csv', hulldown('forces ambush.yaml --csv'));

  const rules = { format: 1, name: 'Every figure', extends: 'panzer-war' };
  for (const { key, value } of JSON.parse(hulldown('rules --json'))) {
    const path = key.split('.');
    path.slice(0, -1).reduce((group, step) => (group[step] ??= {}), rules)[path.at(-1)] = value;
  }
  keep(stored, 'every-figure.yaml', stringify(rules));
}
