import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeProblems } from '../../dist/index.js';
import { laidOut } from '../generated/laid-out.mjs';

export function must(result) {
  if (!result.ok) throw new Error(writeProblems(result.problems));
  return result.value;
}

export const fileIn = (folder, name) => ({ name, content: readFileSync(join(folder, name), 'utf8') });

/** Text is written as it is, and anything else as JSON. */
export function keep(folder, name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  const text = typeof content === 'string' ? content : `${laidOut(JSON.parse(JSON.stringify(content)))}\n`;
  writeFileSync(join(folder, name), text);
}

/** A view without its bulk, which is only the scenario again. */
export const gistOf = (view) => ({ ...view, battlefield: undefined, types: undefined });
