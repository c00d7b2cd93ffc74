import { expect, test } from 'vitest';
import { desk } from './program.js';

const { hulldown } = desk();

test('a game at a real table is listed, and other games are not', () => {
  hulldown('new boot-camp club.json --real-table');
  hulldown('turn club.json --force');
  expect(JSON.parse(hulldown('table club.json --turn 0 --json').stdout)).toMatchObject({
    role: 'table',
    list: [],
  });

  hulldown('new boot-camp mail.json');
  expect(hulldown('table mail.json').stderr).toContain('not at a real table');
  expect(hulldown('new boot-camp dice.json --real-dice').stderr).toContain('need a real table');
});
