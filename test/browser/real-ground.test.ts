// From files or stand-ins for the services to a table, as a new user would go.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeServicesIn } from '../../src/protocol/content-policy.js';
import { startServer } from '../support/server.js';
import { answer, CENTRE, COUNTRY, startStandIns } from '../support/stand-ins.js';
import { devices, inspect } from './browser.js';
import { atClub, button, soon } from './shell.js';
import { staticHost } from './static-host.js';

const open = devices();

const MAP = JSON.stringify({
  ...COUNTRY,
  bounds: { minlon: -0.64, minlat: 49.08, maxlon: -0.56, maxlat: 49.12 },
});
const HEIGHTS = `ncols 80\nnrows 60\nxllcorner -0.64\nyllcorner 49.07\ncellsize 0.001\n${`${Array.from({ length: 80 }, (_, column) => 100 + 2 * column).join(' ')}\n`.repeat(60)}`;

async function chooseFiles(page, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose files').click();
  const payloads = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  await (await chooser).setFiles(payloads);
}

const centreOf = async (page) => (await page.getByLabel('Centre').inputValue()).split(',').map(Number);
const middleOf = async (page, selector) => {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
};

it('goes from files to the editor, a plan and a quick battle, over plain HTTP', async () => {
  const page = await open(atClub(await startServer()));
  await page.getByRole('link', { name: 'Real ground' }).click();
  await chooseFiles(page, { 'notes.txt': 'Bring dice.' });
  await page.getByRole('alert').getByText('neither a map nor heights').waitFor();
  expect(await page.getByRole('button', { name: /^Fetch/ }).count()).toBe(0);
  await chooseFiles(page, { 'map.json': MAP, 'heights.asc': HEIGHTS });
  await page.getByText('Heights, in cells of').waitFor();
  expect(await page.getByText('notes.txt').count()).toBe(0);

  await button(page, 'Next: place the frame').click();
  await page.getByLabel('Width').fill('900');
  await page.getByLabel('Depth').fill('two feet');
  await page.getByRole('alert').getByText('is not a length').waitFor();
  await page.getByLabel('Depth').fill('60 cm');
  await page.getByLabel('Centre').fill('-0.6, 49.1');
  await page.getByRole('alert').getByText('look swapped').first().waitFor();
  await page.getByText('There is no data here.').waitFor();
  await button(page, 'Move the frame to the data').click();
  await page.getByRole('alert').waitFor({ state: 'hidden' });
  await button(page, 'Show the frame').click();

  // The frame is 1800 m wide, so a tenth of that is 0.00247° here.
  const drag = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  };
  const frame = await middleOf(page, '.import-frame');
  await drag(frame, { ...frame, x: frame.x + frame.width / 10 });
  const [lat, lon] = await centreOf(page);
  expect([lat, lon]).toEqual([expect.closeTo(CENTRE.lat, 4), expect.closeTo(CENTRE.lon + 0.00247, 4)]);
  const moved = await middleOf(page, '.import-frame');
  await drag(await middleOf(page, '.import-knob circle'), { x: moved.x + 200, y: moved.y - 200 });
  for (const key of ['[', '{', 'ArrowUp']) await page.keyboard.press(key);
  expect(await page.getByLabel('Top faces').inputValue()).toBe('39');
  const placed = await centreOf(page);
  expect([placed[0] > lat, placed[1]]).toEqual([true, lon]);
  const countWooded = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter(
        (green, at) => at % 4 === 1 && green > data[at - 1] + 12 && green > data[at + 1] + 30,
      ).length;
    });
  await soon(countWooded).toBeGreaterThan(5000);
  await inspect(page, 'import-frame');

  await page.reload();
  expect(await centreOf(page)).toEqual(placed);
  await button(page, 'Next: see the table').click();
  await page.getByText('can be left out: motorways').waitFor();
  await page.getByRole('checkbox', { name: 'All modern things' }).check();
  await page.getByLabel('Further credit').fill('Heights by <i>the club</i>');
  await page.locator('.credit').getByText('Heights by <i>the club</i>').waitFor();
  expect(await page.getByText('can be left out').count()).toBe(0);
  await inspect(page, 'import-table');

  await button(page, 'Print').click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await preview.getByRole('img', { name: 'Hills in layers' }).waitFor();
  for (const sheet of await preview.locator('.paper').all())
    expect(decodeURIComponent((await sheet.innerHTML()).replace(/%(?![\dA-F]{2})/g, ''))).toContain(
      'OpenStreetMap contributors',
    );
  await preview.getByText('Woods: Bois <b>Noir</b>').waitFor();
  const id = page.url().split('/').at(-1);

  await page.goBack();
  await button(page, 'Edit').click();
  await page.locator('.editor .credit').getByText('OpenStreetMap contributors').waitFor();
  expect(page.url(), 'the same table is kept only once').toContain(`/editor/${id}`);
  await page.getByRole('link', { name: 'New scenario from real ground' }).click();
  await button(page, 'Quick battle').click();
  await page.waitForURL(/quick|new/);
  await page.getByText('Heights by <i>the club</i>').waitFor();
  await page.goto(page.url().replace(/#.*/, '#/'));
  await page.locator('.scenario-card-picture').getByText('OpenStreetMap contributors').waitFor();
});

it('fetches on a phone from a static host, which allows the two services and no more', async () => {
  const [{ services, requests, script, origin }, host] = await Promise.all([startStandIns(), staticHost()]);
  const index = join(host.folder, 'index.html');
  expect(readFileSync(index, 'utf8'), 'the build states a policy').toContain("default-src 'none'");
  writeFileSync(index, writeServicesIn(readFileSync(index, 'utf8'), services));
  const page = await open(`${host.url}#/import`, 'phone', { deviceScaleFactor: 2 });
  await page.getByText(`the Overpass API at ${new URL(origin).host}`).waitFor();
  await inspect(page, 'import-start');
  await button(page, '2 Frame').tap();
  await page.getByLabel('Width').fill('600');
  await page.getByLabel('Depth').fill('600');
  await button(page, '1 Data').tap();
  await page.getByLabel('Centre').fill('49°6′N 0°36′W');
  expect(requests).toEqual([]);

  const fetch = button(page, 'Fetch from Overpass and Terrain Tiles');
  script.push(() => undefined);
  await fetch.tap();
  await soon(() => requests.length).toBe(1);
  await button(page, 'Cancel').tap();
  script.push(answer(200, JSON.stringify({ ...COUNTRY, remark: 'runtime error: Query ran out of memory' })));
  await fetch.tap();
  await page.getByRole('alert').getByText('ran out of memory').waitFor();
  await page.getByText('Heights, in cells of').waitFor();
  const before = requests.length;
  await button(page, 'Fetch from Overpass').tap();
  await page.getByText('nothing more to fetch').waitFor();
  expect(requests.slice(before)).toMatchObject([
    { method: 'POST', headers: { referer: `${new URL(host.url).origin}/` } },
  ]);

  await button(page, 'Next: place the frame').tap();
  const { x, y } = await middleOf(page, '.import-frame');
  const touch = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ['touchStart', [{ x, y }]],
    ['touchMove', [{ x, y: y + 15 }]],
    ['touchEnd', []],
  ])
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  await soon(async () => (await centreOf(page))[0]).toBeLessThan(CENTRE.lat);
  await button(page, 'Next: see the table').tap();
  await page.getByText('Saint-Test:').waitFor();
  await page.locator('.credit summary').tap();
  await page.locator('.credit[open]').getByText('Copernicus').waitFor();
  await inspect(page, 'import-fetched');

  const policy = await page.locator('meta[http-equiv=content-security-policy]').getAttribute('content');
  expect(policy).toContain(`connect-src 'self' ${services.overpass} ${origin}/terrarium/;`);
  expect(requests).toHaveLength(before + 1);
  await button(page, 'Start again').tap();
  await page.getByText('Any real place as a battlefield').waitFor();
});
