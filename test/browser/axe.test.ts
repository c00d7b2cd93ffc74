import { expect, it } from 'vitest';
import { findViolations } from './axe.js';
import { devices } from './browser.js';

const open = devices();

it('finds serious and critical faults, also on a page that it has checked before', async () => {
  const page = await open('data:text/html,<html lang="en"><title>Planted</title><p>Plain</p>');
  expect(await findViolations(page)).toEqual([]);
  const [nameless, faint] = ['<button></button>', '<p style="color: #eee">Faint</p>'];
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), nameless + faint);
  expect(await findViolations(page)).toEqual([
    ['button-name', [nameless]],
    ['color-contrast', [faint]],
  ]);
});
