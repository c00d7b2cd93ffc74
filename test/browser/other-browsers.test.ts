// Players bring iPhones and Firefox. One short visit to each, since the rest of the tests use Chromium.
import { expect, test } from 'vitest';
import { startServer } from '../support/server.js';
import { skirmish } from './shell.js';
import { launch } from './webdriver.js';

/** Leaves for another site and comes Back. Gives the page as the cache restored it, or null if it did not. */
async function leaveAndReturn({ driver, elsewhere, see }, words, meanwhile = async () => {}) {
  await driver.executeScript(`
    sessionStorage.removeItem('restored');
    document.body.append('Left behind');
    addEventListener('pageshow', () => sessionStorage.setItem('restored', document.body.innerHTML), true);`);
  await driver.get(elsewhere);
  await see('Elsewhere');
  await meanwhile();
  await driver.executeScript('history.back()');
  await see(words, 'Left behind');
  return driver.executeScript("return sessionStorage.getItem('restored')");
}

test.for(['WebKit', 'Firefox'])(
  '%s plays the bot, shares a device and joins by link, through a reload and Back',
  { timeout: 600_000 },
  async (engine, { skip }) => {
    const browser = await launch(engine, skip);
    const { driver, visit, press, see } = browser;
    const server = await startServer();

    await visit(server, '/new/boot-camp');
    await press('Start the battle');
    await see('Turn 1 of 5');
    await press('Ready');
    await see('Turn 2 of 5');
    await driver.navigate().refresh();
    await see('Turn 2 of 5');

    await visit(server, '/new/boot-camp');
    await press('Two on this device');
    await press('Start the battle');
    const secrets = /data-unit|Sherman|Turn 1 of/;
    let restored = null;
    // A browser may decline to cache a page, as when it is left while still loading something.
    for (let tries = 0; tries < 8 && restored === null; tries++) {
      await press('Show my map');
      await see('Turn 1 of 5');
      expect(await driver.getPageSource()).toMatch(secrets);
      await driver.sleep(tries * 500);
      restored = await leaveAndReturn(browser, 'Pass the device to');
    }
    expect(restored, 'the page should have come from the cache').not.toBeNull();
    expect(restored).not.toMatch(secrets);
    await press('Show my map');
    await press('Ready');
    await see('Pass the device to German');

    const game = await server.newGame({ scenario: skirmish({ turns: 4 }) }, ['red']);
    await visit(server, `/join/${game.id}/${game.codes.blue}`);
    await press('Take the seat');
    await press('Ready');
    await see('Waiting');
    await leaveAndReturn(browser, 'Turn 2 of 4', () => game.red.send({ kind: 'ready' }));
    // It must also hear of what happens next.
    await press('Ready');
    await see('Waiting');
    await game.red.send({ kind: 'ready' });
    await see('Turn 3 of 4');
  },
);
