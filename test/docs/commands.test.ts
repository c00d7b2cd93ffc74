// Every command on every page is run, in the page's order, unless it is in NOT_RUN.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { program } from '../../src/cli/program.js';
import { ROOT } from '../cli/program.js';
import { elementsOf, VALLEY, writeHgt, writePbf } from '../support/geo-files.js';
import { commandsIn, filesIn, page, PAGES, spans } from './pages.js';
import { shell } from './shell.js';

const { scripts, bin } = JSON.parse(page('package.json'));
const flagsOf = (command) => ['--help', ...command.options.map(({ long }) => long)];
const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
const takes = (command) => (line) =>
  expect(flagsOf(program.commands.find((each) => each.name() === command))).toEqual(
    expect.arrayContaining(flagsIn(line)),
  );

/** Each has its reason, and a check of what it names. A proxy's settings are `text`, since no proxy is to hand. */
const NOT_RUN = [
  {
    like: /^hulldown serve .*--host 0\.0\.0\.0/,
    why: 'it would open this machine to its network',
    check: takes('serve'),
  },
  {
    like: /^hulldown import .*--fetch/,
    why: 'it would ask the public services. test/cli/fetch runs it against stand-ins',
    check: takes('import'),
  },
  {
    like: /^npm start( -- .*)?$/,
    why: 'it rebuilds the program under the other tests',
    check(line) {
      expect(scripts.start).toContain(`${bin.hulldown} serve`);
      takes('serve')(line);
    },
  },
  {
    like: /^npm run bench( -- .*)?$/,
    why: 'it takes minutes, on a quiet machine',
    check(line) {
      expect(scripts.bench).toContain('bench/run.mjs');
      const words = line.split(' ').slice(4);
      for (const word of words.filter((each) => !/^(\d+|\[?[A-Z]+.*)$/.test(each)))
        expect(page('bench/run.mjs')).toContain(` ${word.replace('--', '')}: `);
    },
  },
  {
    like: /^npm (test|run (build|lint|format|generate|test:quick))$/,
    why: 'it rewrites this clone, or runs these very tests',
    check: (line) => expect(scripts).toHaveProperty(line.split(' ').at(-1)),
  },
  {
    like: /^npx vitest run \S+$/,
    why: 'it runs these very tests',
    check: (line) => expect(existsSync(join(ROOT, line.split(' ').at(-1))), line).toBe(true),
  },
  {
    like: /^node scripts\/(freeze|readme-picture)\.mjs$/,
    why: 'it writes into this clone',
    check: (line) => expect(existsSync(join(ROOT, line.split(' ').at(-1))), line).toBe(true),
  },
  {
    like: /^npm (link|pack|install)\b/,
    why: 'it installs things. test/package installs the packed file',
    check: () => expect(existsSync(join(ROOT, bin.hulldown))).toBe(true),
  },
];

/** What the capitals stand for in a command that is quoted in the running text. */
const STAND_INS = {
  COMMAND: 'run',
  FILE: 'ambush.yaml',
  GAME: 'any-game.json',
  SCENARIO: 'meeting-engagement',
  SIDE: 'german',
  TYPE: 'tiger-1',
};

/** A bare name, such as `hulldown move`, only refers to the command. */
const filledIn = (span) =>
  /^hulldown [a-z]+$/.test(span)
    ? `${span} --help`
    : span.replace(/\b[A-Z]+\b/g, (word) => STAND_INS[word] ?? word);

/** Hundreds of games would take many minutes, and show no more of the command than two do, on one thread. */
const shortened = (line) => line.replace(/--games \d{2,}/, '--games 2 --workers 1');

/** Stand-ins for the files that a page has its reader get. */
const DOWNLOADS = {
  'docs/real-ground.md': () => ({
    'harsdorf.osm.pbf': writePbf(elementsOf(VALLEY)),
    'N50E011.hgt.zip': zipSync({ 'N50E011.hgt': writeHgt(11, 50, (lon) => 30 * lon) }),
  }),
};

/** What a page says will come of its commands. */
const PROMISES = {
  'docs/by-mail.md'(said, { read }) {
    expect(said).toContain('dispatch to the German side');
    expect(read('british.txt') + read('british.svg')).not.toMatch(/panzer-\d|panzers|Panzer IV/);
    expect(said).toContain('c1 and c2 (Panzer IV) were sighted');
    expect(said).toContain('Turn 2 is paused');
    expect(said).toContain('Troop has won the initiative');
    expect(said).toContain('The outcomes of turn 5 are closed.\nThe game is over.');
    const [, commitment] = /Dice commitment: (\w+)/.exec(read('british.txt'));
    expect(said).toContain(`The seed matches the commitment ${commitment}.`);
    expect(read('whole-game.txt')).toContain('[380, 410]. Facing');
    expect(read('whole-game.txt')).toMatch(/Panzer \d.* was knocked out/);
  },
  'docs/real-table.md': (said) => expect(said).toContain('Boot Camp: the table after turn 1'),
  async 'docs/spreadsheets.md'(_, { read, run }) {
    const listed = async (file) => JSON.parse(await run(`hulldown types ${file} --json`));
    expect(await listed('types.csv')).toEqual(await listed(''));
    expect(await run('hulldown types my-types.yaml --csv')).toBe(read('types.csv'));
    expect(await run('hulldown forces my-village.yaml --csv')).toBe(read('forces.csv'));
  },
};

test.each(PAGES)('the commands in %s work', async (name) => {
  const text = page(name);
  const { typed, quoted } = commandsIn(text);
  const terminal = shell({ ...filesIn(page('docs/files.md')), ...filesIn(text), ...DOWNLOADS[name]?.() });
  if (quoted.some((span) => /\bGAME\b/.test(span)))
    await terminal.run(filledIn('hulldown new SCENARIO GAME'));

  let said = '';
  for (const line of [...typed, ...quoted.map(filledIn)]) {
    const excuse = NOT_RUN.find(({ like }) => like.test(line));
    if (excuse) excuse.check(line);
    else {
      expect(line, 'add it to NOT_RUN, with its reason').toMatch(/^(hulldown|mkdir|cp) /);
      said += await terminal.run(shortened(line));
    }
  }
  await PROMISES[name]?.(said, terminal);
});

test('a command is found wherever a page puts it', () => {
  const text =
    'Try `npm x`, not `x`.\n```sh\ncp a \\\n  b # why\n```\n  ```text\n  $ hulldown y\n  Done\n  ```\n';
  expect(commandsIn(text)).toEqual({ typed: ['cp a b', 'hulldown y'], quoted: ['npm x'] });
});

test('no promise or excuse is left over', () => {
  expect(PAGES).toEqual(expect.arrayContaining(Object.keys(PROMISES)));
  const lines = PAGES.flatMap((name) => Object.values(commandsIn(page(name))).flat());
  expect(NOT_RUN.filter(({ like }) => !lines.some((line) => like.test(line)))).toEqual([]);
});

test('every flag that a page names exists', () => {
  const known = [program, ...program.commands].flatMap(flagsOf);
  const named = PAGES.flatMap((name) => spans(page(name)).filter((span) => !/^(np[mx]|node) /.test(span)));
  expect(named.flatMap(flagsIn).filter((flag) => !known.includes(flag) && flag !== '--rounds')).toEqual([]);
});

test("the command line's page names every command", () => {
  const text = page('docs/command-line.md');
  const named = [...spans(text), ...commandsIn(text).typed].map(
    (line) => line.replace('hulldown ', '').split(' ')[0],
  );
  expect(named).toEqual(expect.arrayContaining(program.commands.map((command) => command.name())));
});
