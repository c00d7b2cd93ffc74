import { createHash } from 'node:crypto';

/** Plain SHA-256 is enough for secrets that are long and random. */
export function hashOf(...parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}
