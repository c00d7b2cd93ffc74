// Real Chromium, used as a player would use it. A test fails if a page throws, breaks its content security
// policy or asks any other host for anything.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../scripts/chromium.mjs';
import { findViolations } from './axe.js';

/** A made-up name for loopback. Its pages are not secure contexts, like those of a club's own network. */
export const CLUB_HOST = 'club.test';

export const SIZES = {
  desktop: { viewport: { width: 1366, height: 820 } },
  phone: { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true },
};

/** Styles change at once, and each frame seems to take as long as a slow device's, so a turn is played back in a few. */
export function hurry() {
  const still = new CSSStyleSheet();
  still.replaceSync('* { animation: none !important; transition: none !important }');
  document.adoptedStyleSheets = [still];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((now) => draw(now * 15));
}

/**
 * Call it outside a test. Each `open` is another device, with storage of its own. It takes Playwright's options for a
 * context, and `realTime` for a test that must catch a playback in motion.
 */
export function devices() {
  let browser;
  let contexts = [];
  let faults = [];
  beforeAll(async () => {
    browser = await launchChromium([
      `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      // These pages last for seconds, and most of their code would never repay being optimised.
      '--js-flags=--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=60000',
    ]);
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    const found = faults;
    [contexts, faults] = [[], []];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(url, size = 'desktop', { realTime = false, ...options } = {}) {
    const context = await browser.newContext({ ...SIZES[size], serviceWorkers: 'block', ...options });
    contexts.push(context);
    if (!realTime) await context.addInitScript(hurry);
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
    });
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== new URL(url).hostname) faults.push(request.url());
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** axe must find nothing serious. With SCREENSHOTS set to a folder, a picture of the screen goes there too. */
export async function inspect(page, name) {
  if (process.env.SCREENSHOTS) {
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    const path = join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}.png`);
    await page.screenshot({ path, scale: 'css' });
  }
  expect(await findViolations(page), `axe on ${name}`).toEqual([]);
  const overhang = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overhang, `${name} is wider than the screen`).toBeLessThanOrEqual(0);
}

/** Where a point of the table is on the screen. */
export async function onScreen(page, table, [x, y]) {
  const box = await page.locator('.world').boundingBox();
  return [box.x + (box.width * x) / table.width, box.y + (box.height * y) / table.depth];
}

/** Clicks or taps a point of the table, whichever the device does. */
export async function tapTable(page, table, point) {
  const [x, y] = await onScreen(page, table, point);
  const isTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

export async function dragOnTable(page, table, from, to) {
  await page.mouse.move(...(await onScreen(page, table, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, table, to)), { steps: 5 });
  await page.mouse.up();
}
