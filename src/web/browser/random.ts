import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** A plain-HTTP page has no `randomUUID`. */
export function randomKey(bytes = 16): string {
  return bytesToHex(randomBytes(bytes));
}
