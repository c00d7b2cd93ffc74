import { expect, test } from 'vitest';
import { blocks, page } from '../docs/pages.js';
import { desk } from './program.js';

const { hulldown } = desk();

test("the manual's game at a real table is listed, and other games are not", () => {
  const lines = blocks(page('docs/real-table.md'), 'sh').join('').trim().split('\n');
  const runs = lines.map((line) => hulldown(line.replace(/^hulldown /, '')));
  expect(runs.map(({ stderr }) => stderr)).toEqual(['', '', '']);
  expect(runs[2].stdout).toContain('Boot Camp: the table after turn 1');
  expect(JSON.parse(hulldown('table club.json --turn 0 --json').stdout)).toMatchObject({
    role: 'table',
    list: [],
  });

  hulldown('new boot-camp mail.json');
  expect(hulldown('table mail.json').stderr).toContain('not at a real table');
  expect(hulldown('new boot-camp dice.json --real-dice').stderr).toContain('need a real table');
});
