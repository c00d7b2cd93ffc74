import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { area, single, strip } from '../support/scenarios.js';
import { accepted, startServer } from '../support/server.js';
import { devices, inspect, tapTable } from './browser.js';
import { atClub, button, skirmish, soon } from './shell.js';

const open = devices();

const BATTLE = skirmish({
  table: { width: 600, depth: 400 },
  turns: 3,
  combat: false,
  outcomes: false,
  source: { credits: ['Surveyed by the club'] },
  terrain: [
    strip('wall', [395, 150], [395, 250]),
    area('woods', 40, 20, 160, 100),
    area('buildings', 440, 280, 560, 380),
  ],
  blue: [single('troop', 'sherman-75', [300, 200])],
  red: [single('panzers', 'panzer-4', [400, 200], 270)],
});

/** Counts frames, and keeps each context that has drawn one. */
function watchDrawing() {
  const { clear } = WebGL2RenderingContext.prototype;
  Object.assign(globalThis, { drawn: 0, contexts: new Set() });
  WebGL2RenderingContext.prototype.clear = function (mask) {
    globalThis.drawn++;
    globalThis.contexts.add(this);
    clear.call(this, mask);
  };
}

it('plays a turn in 3D over plain HTTP, and falls back to the map', async () => {
  const server = await startServer();
  const { id, invitations } = accepted(await server.post('/games', { scenario: BATTLE, seed: 'eye level' }));
  const [page, enemy] = await Promise.all(
    invitations.map(({ code }) =>
      open(`${atClub(server)}#/join/${id}/${code}`, 'desktop', {
        realTime: true,
        viewport: { width: 900, height: 560 },
      }),
    ),
  );
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  page.on('console', (message) => expect(message.text()).not.toMatch(/THREE\.WebGLProgram/));
  await page.evaluate(watchDrawing);
  for (const seat of [page, enemy]) await button(seat, 'Take the seat').click();
  await button(enemy, 'Ready').click();
  await button(page, 'Ready').waitFor();
  expect(scripts.filter((url) => /diorama-board/.test(url))).toEqual([]);

  const table = page.getByRole('application', { name: /in 3D/ });
  const label = (text) => page.locator('.diorama-label', { hasText: text });
  const placeOf = async (text) => JSON.stringify(await label(text).boundingBox());
  const isAtRest = () =>
    page.evaluate(async () => {
      const before = globalThis.drawn;
      await new Promise((resolve) => setTimeout(resolve, 900));
      return before > 0 && globalThis.drawn === before;
    });
  await button(page, '3D').click();
  await label('Troop').waitFor();
  await soon(isAtRest).toBe(true);

  await button(page, 'Ready').click();
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill('90');
  await label('c1').waitFor();
  await button(page, 'Skip').click();
  await button(page, 'Show the whole table').click();
  await soon(isAtRest).toBe(true);

  // The tank is in the middle of the table, under its label.
  const { x, y, width, height } = await label('Troop').boundingBox();
  await page.mouse.click(x + width / 2, y + height + 18);
  await page.getByText('Pick a destination on the map.').waitFor();
  await page.mouse.click(x + width / 2 - 110, y + height + 30);
  await label(/\d+ factors/).waitFor();
  await inspect(page, 'diorama');

  for (const move of [
    () => table.press('Shift+ArrowLeft'),
    () => table.press('ArrowUp'),
    () => page.mouse.wheel(0, -100),
    () => table.dragTo(table, { sourcePosition: { x: 300, y: 90 }, targetPosition: { x: 340, y: 100 } }),
  ]) {
    const before = await placeOf('factors');
    await move();
    await soon(() => placeOf('factors')).not.toBe(before);
  }

  await button(page, 'From the turret').click();
  await button(page, 'Turn to the next enemy').click();
  await soon(() => label('Panzer IV').textContent()).toMatch(/[3-9]\d0 mhull down$/);
  await button(page, 'From where its move ends').click();
  await soon(() => label('Panzer IV').textContent()).toMatch(/200 mhull down$/);
  await button(page, 'Turn to the next enemy').click();
  await button(page, 'Binoculars').click();
  await page.getByText('90° east ×7').waitFor();
  await inspect(page, 'turret');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save a picture').click()]);
  expect(file.suggestedFilename()).toBe('the-lane.jpg');
  expect(readFileSync(await file.path()).length).toBeGreaterThan(40_000);

  await page.evaluate(() => [...globalThis.contexts][0].getExtension('WEBGL_lose_context').loseContext());
  await page.getByText('The device stopped drawing in 3D').waitFor();
  await page.locator('.marks .plan.picked').waitFor();

  await button(page, '3D').click();
  await label('Troop').waitFor();
  await button(page, '3D').click();
  await page.locator('.marks [data-unit]').waitFor();
  expect(
    await page.evaluate(() => [...globalThis.contexts].map((context) => context.isContextLost())),
  ).toEqual([true, true]);

  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await button(page, '3D').click();
  await page.getByText('This browser cannot draw in 3D').waitFor();
  await page.locator('.marks [data-unit]').waitFor();
});

it('goes round the table, pinches and reaches the turret by touch on a phone', async () => {
  const server = await startServer();
  const { id, invitations } = accepted(await server.post('/games', { scenario: BATTLE, seed: 'eye level' }));
  const [page, enemy] = await Promise.all(
    invitations.map(({ code }) =>
      open(`${atClub(server)}#/join/${id}/${code}`, 'phone', {
        reducedMotion: 'reduce',
      }),
    ),
  );
  for (const name of ['Take the seat', 'Ready'])
    for (const seat of [page, enemy]) await button(seat, name).tap();
  await page.getByText('Turn 2').first().waitFor();
  await button(page, 'Show the whole table').tap();
  await tapTable(page, { width: 600, depth: 400 }, [400, 200]);
  await button(page, '3D').tap();
  // A contact's card covers none of the tools.
  await button(page, 'From the turret').tap();
  await button(page, 'Turn to the next enemy').tap();
  const contact = page.locator('.diorama-label', { hasText: 'c1' });
  await soon(() => contact.textContent()).toMatch(/hull down$/);
  await inspect(page, 'turret-and-card');
  await button(page, 'Let go of the contact').tap();
  await button(page, 'From the turret').tap();
  await button(page, 'Show the whole table').tap();
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );

  const screen = await page.context().newCDPSession(page);
  const touch = (type, fingers) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map((x, id) => ({ id, x, y: 400 })),
    });
  const placeOf = async () => (await contact.boundingBox()).x;
  const slide = async (from, to) => {
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd', []);
  };
  // The contact is east of the middle, so a pinch takes it farther right, and half a turn brings it to the left.
  const start = await placeOf();
  await slide([165, 225], [150, 240]);
  await soon(placeOf).toBeGreaterThan(start + 10);
  for (let quarter = 0; quarter < 2; quarter++) await slide([10], [310]);
  await soon(placeOf).toBeLessThan(195);
});
