// Redraws the installed app's icons from icon.svg. Run it by hand after changing that file.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from './chromium.mjs';

const folder = join(import.meta.dirname, '../src/web/public');
const rounded = readFileSync(join(folder, 'icon.svg'), 'utf8');

// A phone cuts its own shape out of this one, so the sky and the hill fill it and the tank keeps to the middle.
const [tank, hill] = rounded.match(/<path[^>]*>/g);
const fullBleed = rounded
  .replace(/ rx="\d+"/, '')
  .replace(tank, `<g transform="translate(32 37) scale(.86) translate(-35 -36)">${tank}</g>`)
  .replace(hill, `${hill}<rect y="50" width="64" height="14" ${/fill="[^"]+"/.exec(hill)[0]}/>`);

const ICONS = [
  ['icon-192.png', 192, rounded],
  ['icon-512.png', 512, rounded],
  ['icon-maskable-512.png', 512, fullBleed],
  ['apple-touch-icon.png', 180, fullBleed],
];

const browser = await launchChromium();
for (const [name, size, svg] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: join(folder, name), omitBackground: true });
}
await browser.close();
