#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { printable } from '../base/words.js';
import { problemsText } from '../report/problems.js';
import { getErrorCode, describeError } from './files.js';
import { program } from './program.js';
import { RefusalError } from './refusal.js';

// Node 20 sends code to its optimiser so early that a command spends a third of its time on code it has finished with.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');

process.stdout.on('error', (error) => {
  // A reader such as `head` has had enough, which is no fault.
  if (getErrorCode(error) === 'EPIPE') process.exit(0);
  process.stderr.write(`The output could not be written: ${describeError(error)}\n`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof RefusalError) process.stderr.write(`${problemsText(error.problems)}\n`);
  else
    process.stderr.write(
      `Hulldown has a fault of its own: ${printable(String(error))}\nPlease report it, with your files.\n`,
    );
  process.exitCode = error instanceof RefusalError ? 1 : 2;
}
