import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { saveGame } from '../../src/index.js';
import { battle } from '../web/battles.js';
import { devices, hurry, inspect } from './browser.js';
import { soon } from './shell.js';
import { staticHost } from './static-host.js';

const open = devices();
// With no haze and deeper zones, the sides meet in the first turn.
const meetAtOnce = (text) =>
  text
    .replace('modifiers: [heat-haze]', '')
    .replace(/zone: .*/g, (zone) => zone.replaceAll('160', '300').replaceAll('1640', '1510'));
const saved = saveGame(battle('desert-ridge', 2, meetAtOnce).game);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function review(size, options) {
  const page = await open((await staticHost()).url, size, options);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  await chooser.setFiles({ name: 'battle.json', mimeType: 'application/json', buffer: Buffer.from(saved) });
  await page.getByRole('heading', { name: 'Dice verified' }).waitFor();
  return page;
}

async function save(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

/** By the page, while three go by. */
const countFramesAskedFor = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (draw) => (asked++, request(draw));
    for (let frame = 0; frame < 3; frame++) await new Promise((resolve) => request(resolve));
    window.requestAnimationFrame = request;
    return asked;
  });

it.each(['desktop', 'phone'])('goes through a finished game on a %s', async (size) => {
  const page = await review(size, { realTime: true });
  await inspect(page, 'result');
  expect(await save(page, 'Save the battle report')).toMatch(/^<!doctype html>[^]*<h2>Turn 2<\/h2>/);
  expect(await save(page, 'Save as plain text')).toContain("turn 2 of 2: umpire's report");
  expect(JSON.parse(await save(page, 'Save the game file'))).toEqual({ ...JSON.parse(saved), bots: [] });

  await button(page, 'Watch the replay').click();
  const contacts = page.locator('.marks [data-contact]');
  await button(page, 'British').click();
  await page.getByRole('heading', { name: 'Briefing', exact: true }).waitFor();
  await button(page, 'Next turn').click();
  await button(page, 'Pause').click();
  const moment = page.getByRole('slider', { name: 'Moment of the turn' });
  await moment.fill('0');
  await expect.poll(() => contacts.count()).toBe(0);
  await moment.fill('75');
  await contacts.first().waitFor({ state: 'attached' });
  await inspect(page, 'playback');
  expect(await countFramesAskedFor(page), 'a paused playback lets the device rest').toBe(0);
  await moment.fill('0');
  await button(page, 'Resume').click();
  await soon(() => moment.inputValue()).not.toBe('0');
  await button(page, 'Pause').click();
  await button(page, 'Skip').click();

  await page
    .locator('summary', { hasText: /^c\d.* was sighted/ })
    .first()
    .click();
  await page
    .getByRole('row', { name: /^Sighting distance/ })
    .first()
    .waitFor();
  await page
    .getByRole('button', { name: /^Show \w+ on the map: c\d/ })
    .first()
    .click();
  await page.locator('.spotlight circle').first().waitFor();
  await inspect(page, 'dispatch');

  await button(page, 'Fog lifted').click();
  await contacts.first().waitFor({ state: 'detached' });
  await button(page, 'Previous turn').click();
  await page.evaluate(hurry);
  await button(page, 'Play all').click();
  await page.getByRole('heading', { name: 'Turn 2 in brief' }).waitFor();
  await button(page, 'Play all').waitFor();
});

it('goes straight to the end of a turn for someone who wants no motion', async () => {
  const page = await review('phone', { reducedMotion: 'reduce' });
  await button(page, 'Watch the replay').click();
  await button(page, 'Next turn').click();
  await page.getByRole('heading', { name: 'Turn 1 in brief' }).waitFor();
  expect(await button(page, 'Skip').count()).toBe(0);
});

it("closes the replay with the browser's Back, and leaves no step behind when it is closed by its own", async () => {
  const page = await review('desktop');
  const address = page.url();
  for (const leave of [() => page.goBack(), () => button(page, 'Back to the result').click()]) {
    await button(page, 'Watch the replay').click();
    await button(page, 'Next turn').waitFor();
    await leave();
    await button(page, 'Watch the replay').waitFor();
    await page.waitForFunction(() => history.state === null);
    expect(page.url()).toBe(address);
  }
  await page.goBack();
  await button(page, 'Open a file').waitFor();
});
