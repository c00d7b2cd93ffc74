// Writes the committed files that are made from the build. With --check, fails if any is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { apiReport } from './generated/api-report.mjs';
import { commandListing } from './generated/command-listing.mjs';
import { jsonSchemas } from './generated/json-schemas.mjs';
import { openApi } from './generated/openapi.mjs';
import { readmeMap } from './generated/readme-map.mjs';

const root = join(import.meta.dirname, '..');
const files = {
  ...jsonSchemas(),
  ...readmeMap(),
  ...apiReport(root),
  ...commandListing(),
  ...(await openApi()),
};
const stale = Object.keys(files).filter(
  (name) => !existsSync(join(root, name)) || readFileSync(join(root, name), 'utf8') !== files[name],
);

if (!process.argv.includes('--check')) {
  for (const name of stale) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), files[name]);
    console.log(`Wrote ${name}`);
  }
} else if (stale.length > 0) {
  console.error(
    `Out of date: ${stale.join(', ')}.\nIf the change is meant, run "npm run generate" and commit the result.`,
  );
  process.exitCode = 1;
}
