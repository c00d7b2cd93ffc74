// The accessibility check of one screen.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Each serious or critical rule that the page breaks, with the elements that break it. */
export async function findViolations(page) {
  // The 0 keeps the script's last value from being sent back.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${SOURCE};0`);
  return page.evaluate(async () => {
    const { axe } = window;
    // A rule's impact is fixed, so the lesser ones need not be run.
    const lesser = axe._audit.rules.filter(({ impact }) => impact === 'minor' || impact === 'moderate');
    const { violations } = await axe.run({
      rules: Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }])),
      resultTypes: ['violations'],
      selectors: false,
    });
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 160))]);
  });
}
