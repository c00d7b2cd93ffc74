import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { desk, ROOT } from '../cli/program.js';
import { blocks, filesIn, page } from './pages.js';

const { folder, hulldown, node, read, write } = desk();

test('the game by mail can be played to its end from the text alone, whatever the dice', () => {
  const section = page('docs/by-mail.md')
    .split(/^## /m)
    .find((part) => part.startsWith('A game by mail'));
  for (const [name, content] of Object.entries(filesIn(section))) write(name, content);
  let said = '';
  for (const line of blocks(section, 'sh').join('').trim().split('\n')) {
    const [command, target] = line.replace(/^hulldown /, '').split(' > ');
    const { status, stdout, stderr } = hulldown(command);
    expect({ line, status, stderr }).toEqual({ line, status: 0, stderr: '' });
    if (target) write(target, stdout);
    else said += stdout;
  }

  expect(read('british.txt') + read('british.svg')).not.toMatch(/panzer-\d|panzers|Panzer IV/);
  expect(said).toContain('New contact: c2 (Panzer IV)');
  expect(said).toContain('Turn 2 is paused');
  expect(said).toContain('troop has won the initiative (rolled 8)');
  expect(said).toContain('Turn 5 is played.\nThe game is over.');
  const [, commitment] = /Dice commitment: (\w+)/.exec(read('british.txt'));
  expect(said).toContain(`The seed matches the commitment ${commitment}.`);
  expect(read('whole-game.txt')).toContain('sherman moved to [380, 410]');
  expect(read('whole-game.txt')).toMatch(/panzer-\d is knocked out/);
});

test('the library sample prints a dispatch', () => {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/hulldown'), 'junction');
  write('sample.mjs', blocks(page('docs/library.md'), 'js')[0]);
  const { stdout, stderr } = node(['sample.mjs']);
  expect(stderr).toBe('');
  expect(stdout).toContain('Boot Camp, turn 1 of 5: dispatch to the British side');
  expect(stdout).toContain('New contact: c1 (Panzer IV)');
});
