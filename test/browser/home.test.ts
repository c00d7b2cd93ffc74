import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { SHIPPED_SCENARIOS } from '../../src/formats/shipped.js';
import { apply, readScenario, saveGame, startGame } from '../../src/index.js';
import { asFile, ok } from '../support/scenarios.js';
import { startServer } from '../support/server.js';
import { devices, inspect } from './browser.js';
import { atClub, button, choose, fromMenu, heading, HOSTILE, pick, skirmish, soon } from './shell.js';
import { staticHost } from './static-host.js';

const open = devices();
const yourGames = (page) => page.getByRole('region', { name: 'Your games' });

async function savedFrom(page) {
  const download = page.waitForEvent('download');
  await fromMenu(page, 'Save to a file');
  return readFileSync(await (await download).path(), 'utf8');
}

const turnOf = async (page) => JSON.parse(await savedFrom(page)).state.world.turn;

/** Scrolls down the battles, whose pictures are painted as they come into view. */
async function seeBattles(page) {
  const cards = page.getByRole('region', { name: 'Battles' }).getByRole('listitem');
  await cards.first().waitFor();
  for (const card of await cards.all()) {
    await card.evaluate((element) => element.scrollIntoView());
    await card.locator('img').waitFor();
  }
}

it('shows every battle on the first screen with no worker, and under 110 kB of script', async () => {
  const { url } = await staticHost();
  const page = await open(url);
  await page.locator('.hero img').waitFor();
  expect(await page.locator('img.terrain-picture').count()).toBeLessThan(SHIPPED_SCENARIOS.length);
  await seeBattles(page);
  await soon(() => page.locator('img.terrain-picture').count()).toBe(SHIPPED_SCENARIOS.length + 1);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = loaded.filter((name) => name.endsWith('.js'));
  const texts = await Promise.all(scripts.map(async (name) => (await fetch(name)).text()));
  expect(page.workers()).toEqual([]);
  expect(texts.reduce((total, text) => total + gzipSync(text).length, 0)).toBeLessThan(110_000);
  await page.getByRole('region', { name: 'Battles' }).getByRole('listitem').last().scrollIntoViewIfNeeded();
  await inspect(page, 'battles');
});

describe.each(['desktop', 'phone'])('on a %s', (size) => {
  it('leads from the home page to a game against the bot, with no server, and keeps the game', async () => {
    const { url } = await staticHost();
    const page = await open(url, size);
    await seeBattles(page);
    await soon(() => page.getByRole('region', { name: 'Battles' }).locator('img').count()).toBe(
      SHIPPED_SCENARIOS.length,
    );
    expect(await page.getByRole('listitem').filter({ hasText: 'Zimovka' }).innerText()).toMatch(
      /Soviet v German\s+12 turns · 8 × 4 ft/,
    );
    await page.evaluate(() => scrollTo(0, 0));
    await inspect(page, 'home');

    await page.getByRole('link', { name: 'The Attack on Saint-Aubrin', exact: true }).click();
    await choose(page, 'Friends by link');
    await page.getByText('there is none here').waitFor();
    await inspect(page, 'setup-no-server');
    await choose(page, 'Against the bot');
    expect(await page.getByText('Brigade wants').isVisible()).toBe(false);
    await choose(page, 'German');
    await page.getByText('Engines have been heard').waitFor();
    expect(await page.content()).not.toMatch(/Brigade wants|Motor platoon/);
    await inspect(page, 'setup-solo');

    await page.goto(`${url}#/new/boot-camp`);
    await heading(page, 'Boot Camp').waitFor();
    await choose(page, 'Recruit');
    await button(page, 'Start the battle').click();
    await button(page, 'Ready').click();
    await soon(() => turnOf(page)).toBe(1);
    await page.reload();
    await button(page, 'Ready').click();
    await soon(() => turnOf(page)).toBe(2);

    await page.goto(url);
    expect(await yourGames(page).innerText()).toMatch(
      /British, against the recruit bot\s+Your move\s+Turn 3 of 5/,
    );
    await inspect(page, 'home-with-games');
    await button(page, 'Delete this game of Boot Camp').click();
    await button(page, 'Delete').click();
    await yourGames(page).waitFor({ state: 'detached' });
    await page.goBack();
    await heading(page, 'This game is not here').waitFor();
  });

  it('opens files, and passes one device between two people without showing either side', async () => {
    const url = atClub(await startServer());
    const page = await open(url, size);
    await pick(page, {
      'bad.yaml': 'format: 1\nname: Bad\ntable: { width: -4, depth: 900 }\nsides: []\ncolour: red\n',
    });
    const problems = await page.getByRole('alert').innerText();
    expect(problems).toMatch(/bad\.yaml, line 3, table\.width/i);
    expect(problems).toMatch(/line 5.*colour/);
    await inspect(page, 'bad-file');
    await button(page, 'Close').click();

    const scenario = skirmish({ name: HOSTILE, redSide: { name: HOSTILE, briefing: 'Guard the mill.' } });
    await pick(page, {
      'club.yaml': 'format: 1\nname: Club rules\nextends: panzer-war\n',
      'lane.json': JSON.stringify({ ...scenario, rules: 'club.yaml' }),
    });
    await heading(page, HOSTILE).waitFor();
    await page.getByText('Club rules').waitFor();
    await choose(page, 'Two on this device');
    await inspect(page, 'setup-one-device');
    await button(page, 'Start the battle').click();

    const handedTo = async (name) => {
      await heading(page, `Pass the device to ${name}`).waitFor();
      expect(await page.content()).not.toMatch(/troop|panzers|sherman|ford|mill|class="world"|<img/i);
    };
    await handedTo('Blue');
    await inspect(page, 'hand-over');
    await button(page, 'Show my map').click();
    await button(page, 'Ready').click();
    await handedTo(HOSTILE);
    await inspect(page, 'hand-over-back');
    await button(page, 'Blue is not ready').click();
    await handedTo('Blue');
    await button(page, 'Show my map').click();
    await button(page, 'Ready').click();
    await handedTo(HOSTILE);
    await button(page, 'Show my map').click();
    await button(page, 'Ready').waitFor();
    await page.reload();
    await handedTo(HOSTILE);
    await button(page, 'Show my map').click();
    await button(page, 'Ready').click();
    await handedTo('Blue');
    await button(page, 'Show my map').click();
    const saved = await savedFrom(page);
    expect(JSON.parse(saved)).toMatchObject({ mutualSteering: true, state: { world: { turn: 1 } } });

    await page.goto(url);
    await page
      .getByRole('region', { name: 'Your scenarios' })
      .getByRole('heading', { name: HOSTILE })
      .waitFor();
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'saved.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, saved);
    await choose(page.getByRole('group', { name: 'Blue', exact: true }), 'Veteran bot');
    await inspect(page, 'who-plays');
    expect(await page.locator('img[src=x]').count()).toBe(0);
    await button(page, 'Carry on').click();
    await button(page, 'Ready').click();
    await soon(() => turnOf(page)).toBe(2);
  });
});

it('keeps two tabs on one game in step, and opens a finished game at its result', async () => {
  const url = atClub(await startServer());
  const page = await open(url);
  const game = ok(startGame(ok(readScenario(asFile(skirmish())))));
  await pick(page, { 'lane.json': saveGame(game) });
  await button(page, 'Carry on').click();
  await button(page, 'Show my map').click();

  // This tab hears nothing of the others, as one that was frozen would not.
  const [other, deaf] = [await page.context().newPage(), await page.context().newPage()];
  await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  for (const tab of [other, deaf]) {
    await tab.goto(page.url());
    await button(tab, 'Show my map').click();
  }
  await button(page, 'Ready').click();
  await heading(other, 'Pass the device to Red').waitFor();
  await button(other, 'Show my map').click();
  await button(other, 'Ready').click();
  await heading(other, 'Pass the device to Blue').waitFor();
  await button(deaf, 'Ready').click();
  await soon(() => turnOf(deaf)).toBe(1);
  await deaf.reload();
  await button(deaf, 'Show my map').click();
  const readies = JSON.parse(await savedFrom(deaf)).log.filter(({ command }) => command.kind === 'ready');
  expect(readies.map(({ seat }) => seat)).toEqual(['blue', 'red']);

  await page.goto(url);
  await pick(page, { 'over.json': saveGame(ok(apply(game, 'red', { kind: 'concede' }))) });
  await page
    .getByText(/conceded/)
    .first()
    .waitFor();
  await page.goto(url);
  await yourGames(page).getByText('Blue won').waitFor();
});
