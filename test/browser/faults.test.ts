import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readScenario, saveGame, startGame } from '../../src/index.js';
import { MARKUP, renamed, RIGHT_TO_LEFT } from '../faults/battle.js';
import { botTurns } from '../faults/exercise.js';
import { asFile, ok } from '../support/scenarios.js';
import { accepted, startServer } from '../support/server.js';
import { devices, inspect } from './browser.js';
import { atClub, button, choose, fromMenu, heading, pick, skirmish, soon } from './shell.js';

const open = devices();
const FULL = "This browser's storage is full";

/** Chromium's own quota, for this site alone. Without a size it is put back. */
async function quotaOf(page) {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  return (quotaSize) => session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
}

async function turnSavedFrom(page) {
  const download = page.waitForEvent('download');
  await fromMenu(page, 'Save to a file');
  return JSON.parse(readFileSync(await (await download).path(), 'utf8')).state.world.turn;
}

it('plays on when storage is full, says so, and asks before the page is left', async () => {
  const page = await open(`${(await startServer()).origin}/icon.svg`);
  await (
    await quotaOf(page)
  )(1);
  await page.goto(new URL('.', page.url()).href);
  await pick(page, { 'lane.json': JSON.stringify(skirmish({ turns: 9 })) });
  await button(page, 'Start the battle').click();
  await page.getByText(FULL).first().waitFor();
  await page.locator('.world').waitFor();
  await inspect(page, 'storage-full');
  await button(page, 'Ready').click();
  await soon(() => turnSavedFrom(page)).toBe(1);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
});

it('keeps two tabs on one linked seat in step, though one hears nothing', async () => {
  const server = await startServer();
  const { id, codes, red } = await server.newGame({ scenario: skirmish({ turns: 9 }) }, ['red']);
  const page = await open(`${atClub(server)}#/join/${id}/${codes.blue}`);
  await button(page, 'Take the seat').click();
  await page.waitForURL(/#\/game\//);
  const [other, deaf] = [await page.context().newPage(), await page.context().newPage()];
  await deaf.addInitScript(() => (WebSocket.prototype.send = () => {}));
  for (const tab of [other, deaf]) {
    await tab.goto(page.url());
    await button(tab, 'Ready').waitFor();
  }
  // Its "ready" for the first turn is held up until that turn is over.
  const held = new Promise((resolve) => void deaf.route('**/commands', resolve));
  await button(deaf, 'Ready').click();
  const late = await held;
  await button(page, 'Ready').click();
  await soon(async () => (await other.title()).includes('Your move')).toBe(false);
  accepted(await red.send({ kind: 'ready' }));
  await soon(() => other.title()).toContain('Your move');

  const answer = deaf.waitForResponse(/\/commands$/);
  await late.continue();
  expect((await answer).status()).toBe(409);
  await deaf
    .getByText(/moved on/)
    .first()
    .waitFor();
  expect(accepted(await red.send({ kind: 'ready' }))).toMatchObject({ turn: 1, status: 'waiting' });
});

it('shows markup and right-to-left names as text, in play, in the editor and on paper', async () => {
  const scenario = renamed((name) => `${MARKUP} ${RIGHT_TO_LEFT} ${name}`);
  const game = botTurns(ok(startGame(ok(readScenario(asFile(scenario))), { seed: 'names' })));
  const url = atClub(await startServer());
  const page = await open(url);
  const expectText = async (name) => {
    await soon(() => page.locator('body').textContent()).toContain(`${MARKUP} ${RIGHT_TO_LEFT}`);
    expect(await page.locator('img[src=x], [onload]').count()).toBe(0);
    await inspect(page, name);
  };
  await pick(page, { 'game.json': saveGame(game) });
  await choose(page.getByRole('dialog').getByRole('group').last(), 'Veteran bot');
  await button(page, 'Carry on').click();
  await page.locator('.world').waitFor();
  await expectText('names-in-play');

  await page.goto(url);
  await pick(page, { 'ford.json': JSON.stringify(scenario) });
  await heading(page, scenario.name).waitFor();
  await expectText('names-in-setup');
  const setup = page.url();
  for (const [route, sign] of [
    ['editor', '.world'],
    ['print', 'button:has-text("Print")'],
  ]) {
    await page.goto(setup.replace('#/new/', `#/${route}/`));
    await page.locator(sign).first().waitFor();
    await expectText(`names-in-${route}`);
  }
});
