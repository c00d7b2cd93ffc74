import { expect, test } from 'vitest';
import { blocks, page } from '../docs/pages.js';
import { desk } from './program.js';

const { hulldown } = desk();
const manual = page('docs/spreadsheets.md');

test("check knows the manual's sheets by their headings", () => {
  const [types, forces] = blocks(manual, 'csv');
  expect(hulldown('check -', types).stdout).toContain('sound list of 2 unit types');
  expect(hulldown('check - --scenario boot-camp', forces).stdout).toContain('sound force list.');
}, 30_000);

test('a refusal prints no scenario', () => {
  const { status, stdout, stderr } = hulldown(
    'forces boot-camp -',
    'Side;Platoon;Unit;Type\nbritish;a;b;tigre-1',
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('standard input: row 2, column D "Type": there is no unit type "tigre-1"');
});
