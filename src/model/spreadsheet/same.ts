import { isList, isRecord } from '../collections.js';

/** Whether two pieces of plain data say the same, in whatever order of keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (isRecord(a) && isRecord(b)) return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
  return a === b;
}
