#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { problemsText } from '../report/problems.js';
import { addCheck } from './commands/check.js';
import { addForces } from './commands/forces.js';
import { addListings } from './commands/listings.js';
import { addMail } from './commands/mail.js';
import { addMove } from './commands/move.js';
import { addRunAndMap } from './commands/run.js';
import { addServe } from './commands/serve.js';
import { addSight } from './commands/sight.js';
import { addSimulate } from './commands/simulate.js';
import { addTypes } from './commands/types.js';
import { codeOf, systemWords } from './files.js';
import { withExamples } from './options.js';
import { Refused } from './refusal.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const program = new Command('hulldown')
  .description('A digital umpire for double-blind WWII miniatures wargames.')
  .version(version)
  .showHelpAfterError('Add --help to see how this is used.');
withExamples(program, 'run boot-camp boot-camp', 'help order');
for (const add of [
  addServe,
  addRunAndMap,
  addMail,
  addSimulate,
  addSight,
  addMove,
  addTypes,
  addForces,
  addListings,
  addCheck,
])
  add(program);

process.stdout.on('error', (error) => {
  // A reader such as `head` has had enough, which is no fault.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  process.stderr.write(`The output could not be written: ${systemWords(error)}\n`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Refused) process.stderr.write(`${problemsText(error.problems)}\n`);
  else
    process.stderr.write(
      `Hulldown has a fault of its own, and has changed nothing: ${String(error)}\nPlease report it, with your files.\n`,
    );
  process.exitCode = error instanceof Refused ? 1 : 2;
}
