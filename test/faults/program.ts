// Runs the built program under strain: several at once, with capped memory, or with less right to the disk.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../cli/program.js';

/** A cap that tells a hang from a busy machine. */
const KILL_MS = 120_000;

/** `shell` is run first, in the shell that then becomes the program. `node` is Node's own flags. */
export function launch(cwd, line, { shell = ':', node = [] } = {}) {
  const args = [process.execPath, ...node, join(ROOT, 'dist/cli/main.js'), ...line.split(' ')];
  const child = spawn('sh', ['-c', `${shell}; exec "$@"`, 'sh', ...args], {
    cwd,
    timeout: KILL_MS,
    killSignal: 'SIGKILL',
  });
  const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}

export const run = (...given) => launch(...given).ended;

/** Node's flags for a module that runs before the program, with `fs` in scope. */
export const patching = (code) => [
  '--import',
  `data:text/javascript,${encodeURIComponent(
    `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module'; ${code}; syncBuiltinESMExports();`,
  )}`,
];
