// The frozen fixtures of format 1. The tests that open them ask nothing of how the present rules come out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const FROZEN = join(import.meta.dirname, '../fixtures/format-1');

export const frozenFile = (name) => ({ name, content: readFileSync(join(FROZEN, name)) });
export const frozenJson = (name) => JSON.parse(readFileSync(join(FROZEN, name), 'utf8'));
