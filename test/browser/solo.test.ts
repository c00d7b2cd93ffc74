import { expect, it } from 'vitest';
import { startServer } from '../support/server.js';
import { devices, inspect, tapTable } from './browser.js';
import { button, choose, heading, soon } from './shell.js';

const open = devices();
const TABLE = { width: 1800, depth: 1200 };

it.each(['desktop', 'phone'])('plays a whole battle against the bot, on a %s', async (size) => {
  const page = await open(`${(await startServer()).origin}/#/new/meeting-engagement`, size, {
    realTime: true,
  });
  const press = (name) => button(page, name).click();
  const tap = async (point) => {
    await press('Show the whole table');
    await tapTable(page, TABLE, point);
  };
  const platoon = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  await choose(page, 'Recruit');
  await page.getByText('Choose the dice').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('a free evening');
  await press('Start the battle');

  await button(page, 'Deploy for me').waitFor();
  expect(await button(page, 'Ready').isDisabled()).toBe(true);
  await tap([900, 600]);
  await page.getByText('Units start inside your zone').waitFor();
  await press('Dismiss');
  await tap([100, 300]);
  await page.locator('[data-unit]').first().waitFor();
  await inspect(page, 'deploy');
  await press('Deploy for me');
  await press('Ready');

  await page.getByText('Turn 1 of 12').waitFor();
  await platoon('1st Panzer Platoon').click();
  await tap([700, 600]);
  await page.getByText(/Arrives in \d turns/).waitFor();
  await page.locator('.reach').first().waitFor();
  await inspect(page, 'orders');
  await press('All platoons');
  await press('Call smoke from 10.5 cm battery');
  await tap([1100, 300]);
  await page.getByText(/^Smoke on .*, called by/).waitFor();

  // Half-written orders outlast a reload, and undo until ready.
  await page.reload();
  await soon(() => platoon('1st Panzer Platoon').innerText()).toMatch(/Move to \w+, \d turns/);
  await press('Everyone');
  await tap([800, 640]);
  await soon(() => button(page, 'Undo').isEnabled()).toBe(true);
  await press('All platoons');
  await soon(() => platoon('Scout cars').innerText()).toContain('Move to');
  await inspect(page, 'platoons');
  await press('Undo');
  await soon(() => platoon('Scout cars').innerText()).toContain('Covering');
  await press('Redo');

  const status = page.locator('.turn-count');
  const seen = new Set();
  for (let presses = 0; (await status.innerText()) !== 'Game over'; presses++) {
    expect(presses).toBeLessThan(40);
    await press('Ready');
    const next = page.getByRole('button', { name: /^(Skip|Ready|See the result)$/, disabled: false });
    await next.first().waitFor();
    if (await button(page, 'Skip').isVisible()) await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^(Ready|See the result)$/, disabled: false }).waitFor();
    seen.add(await status.innerText());
    if (seen.size === 4 && !seen.has('looked')) {
      await inspect(page, 'battle');
      await press('Forces');
      await inspect(page, 'forces');
      await page
        .getByRole('button', { name: /^About the/ })
        .first()
        .click();
      await inspect(page, 'type-card');
      await press('Close');
      await press('Dispatch');
      await inspect(page, 'dispatch');
      seen.add('looked');
    }
  }
  expect(seen).toContain('Turn 12 of 12');
  expect(await page.locator('[data-contact]').count()).toBeGreaterThan(0);
  await press('See the result');
  await heading(page, /Victory|Defeat|draw/i).waitFor();
  await page
    .getByRole('region', { name: 'The dice' })
    .getByRole('heading', { name: 'Dice verified' })
    .waitFor();
});
