import { expect, it } from 'vitest';
import { single, written } from '../support/scenarios.js';
import { accepted, startServer } from '../support/server.js';
import { devices, dragOnTable, inspect, tapTable } from './browser.js';
import { atClub, button, choose, fromMenu, heading, soon } from './shell.js';

const open = devices();
const TABLE = { width: 700, depth: 600 };
const STILL = { reducedMotion: 'reduce' };

/** Two tanks in plain sight of each other. Blue's bonus wins every initiative. */
const DUEL = written({
  name: 'The Duel',
  turns: 3,
  table: TABLE,
  blue: [single('troop', 'sherman-75', [200, 300], 90, { initiative: 20 })],
  red: [single('panzers', 'panzer-4', [560, 300], 270)],
});

async function seats(server, size, request) {
  const { id, invitations } = accepted(
    await server.post('/games', { scenario: DUEL, seed: 'duel', ...request }),
  );
  const pages = {};
  for (const { seat, code } of invitations) {
    pages[seat] = await open(`${atClub(server)}#/join/${id}/${code}`, size, STILL);
    await button(pages[seat], 'Take the seat').click();
    await pages[seat].getByText('Turn 1 of 3').waitFor();
  }
  return pages;
}

async function order(page, from, to, kind) {
  await tapTable(page, TABLE, from);
  await page.getByText('Pick a destination').waitFor();
  await tapTable(page, TABLE, to);
  await page.locator('.spending-summary').waitFor();
  await choose(page, kind);
}

async function placeOf(page, selector) {
  const [, x, y] = /translate\((\S+) (\S+?)\)/.exec(await page.locator(selector).getAttribute('transform'));
  const scale = (await page.locator('.world').evaluate(({ offsetWidth }) => offsetWidth)) / TABLE.width;
  return [x, y].map((along) => Math.round(along / scale / 10) * 10);
}

it.each(['desktop', 'phone'])(
  'plays two browsers through steering and a lost connection, on a %s',
  async (size) => {
    const server = await startServer();
    const { blue, red } = await seats(server, size, {});
    expect(await blue.evaluate(() => isSecureContext)).toBe(false);
    await button(blue, 'Ready').click();
    await blue.getByText('Waiting for the others').waitFor();
    await inspect(blue, 'waiting');
    await button(red, 'Ready').click();
    for (const page of [blue, red]) await page.locator('[data-contact=c1]').waitFor();

    // Blue writes its order while the server is down, and Ready waits for the server to come back.
    await server.close();
    await blue.getByText('Reconnecting').waitFor();
    await order(blue, [200, 300], [280, 300], 'Advance');
    await inspect(blue, 'reconnecting');
    await button(blue, 'Ready').click();
    await startServer({ data: server.data, port: Number(new URL(server.origin).port) });
    await blue.getByText('Waiting for the others').waitFor();

    await order(red, [560, 300], [560, 230], 'Advance');
    await red.reload();
    await red.getByRole('button', { name: /Advance to/ }).waitFor();
    await button(red, 'Ready').click();

    await heading(blue, 'troop won the initiative').waitFor();
    await red.getByText('Waiting for the others').waitFor();
    expect(await red.locator('body').innerText()).not.toMatch(/initiative|steer/i);
    await dragOnTable(blue, TABLE, [280, 300], [210, 300]);
    await blue.getByRole('alert').getByText('advance must spend more than').waitFor();
    expect(await button(blue, 'Ready').isDisabled()).toBe(true);
    await tapTable(blue, TABLE, [200, 380]);
    await blue.getByRole('alert').waitFor({ state: 'detached' });
    await inspect(blue, 'steer');
    await button(blue, 'Ready').click();

    for (const page of [blue, red]) await page.getByText('Turn 3 of 3').waitFor();
    await soon(() => placeOf(red, '[data-contact=c1]')).toEqual([200, 380]);
    await soon(() => placeOf(blue, '[data-contact=c1]')).toEqual([560, 230]);

    // Fire is the players' own to resolve in this scenario.
    await blue.getByText("Report turn 2's fire").click();
    await tapTable(blue, TABLE, [560, 230]);
    await blue.getByRole('checkbox', { name: 'Knocked out' }).click();
    await inspect(blue, 'outcomes');
    await button(blue, 'Report it').click();
    await red.locator('[data-unit=panzers-1][data-state=knocked-out]').waitFor();
    await fromMenu(red, 'Concede');
    await button(red.getByRole('dialog'), 'Concede').click();
    await button(blue, 'See the result').click();
    await heading(blue, 'Victory').waitFor();
  },
);

it.each(['desktop', 'phone'])('lets an umpire correct, force and rewind, on a %s', async (size) => {
  const { blue, umpire } = await seats(await startServer(), size, { umpire: true, deadline: 3600 });
  await blue.getByRole('timer').waitFor();
  await order(blue, [200, 300], [280, 300], 'Advance');
  // Orders reach the server as they are written, so forcing the turn loses none.
  await umpire.locator('.marks path[stroke-dasharray="8 4.5"]').waitFor({ state: 'attached' });
  await tapTable(umpire, TABLE, [560, 300]);
  await dragOnTable(umpire, TABLE, [560, 300], [600, 400]);
  await inspect(umpire, 'umpire');
  await button(umpire, 'Correct 1 unit').click();
  await blue
    .getByText(/The umpire .*correct/)
    .first()
    .waitFor();

  await button(umpire, 'Force the turn').click();
  await button(umpire, 'Force it').click();
  await blue.getByText('Turn 2 of 3').waitFor();
  await soon(() => placeOf(blue, '[data-unit=troop-1]')).toEqual([280, 300]);
  await soon(() => placeOf(blue, '[data-contact=c1]')).toEqual([600, 400]);

  await button(umpire, 'Rewind').click();
  await button(umpire, 'Rewind it').click();
  await blue.getByText('Turn 1 of 3').waitFor();
  await blue
    .getByText(/The umpire .*(rewound|back)/)
    .first()
    .waitFor();
  await soon(() => placeOf(blue, '[data-unit=troop-1]')).toEqual([200, 300]);
});
