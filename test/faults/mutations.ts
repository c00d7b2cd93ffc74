// Seeded damage to real files. HULLDOWN_FUZZ=50 makes every fuzz test 50 times as long, on other seeds.
import fc from 'fast-check';

export const ROUNDS = Number(process.env.HULLDOWN_FUZZ ?? 1);
export const PATIENCE = { timeout: 180_000 * ROUNDS };

const ODD = [
  ...[null, true, -1, 0, 0.5, 1e308, 1e-9, [], {}, [[]], [0, 0]],
  ...[
    '',
    ' ',
    '\0',
    '\ud800',
    'constructor',
    '__proto__',
    'toString',
    'c1',
    'umpire',
    'able',
    "'; --",
    '9 ft',
  ],
];

const SCRAPS = [
  ...'[]{}:,"\'#&*!|>%@`?;\t\n\r\0\u001b\u202e\ufeff-=',
  ...['- ', ': ', '  ', '&a ', '*a', '<<: ', '!!set ', '!!merge ', '---\n', '%YAML 1.1\n', '\\u0000', '.nan'],
  ...['1e999', '-0', '99999', '0.0001', '__proto__', 'constructor', '#REF!', 'sep=;\n'],
];

const sample = (arbitrary, numRuns) =>
  fc.sample(fc.noBias(fc.array(arbitrary, { minLength: 1, maxLength: 2 })), { seed: 1943 + ROUNDS, numRuns });

const damage = fc.record({
  place: fc.nat(),
  other: fc.nat(),
  way: fc.constantFrom('replace', 'replace', 'scale', 'scale', 'borrow', 'remove', 'repeat', 'rename'),
  value: fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...ODD) },
    fc.integer({ min: 0, max: 900 }),
    fc.jsonValue({ maxDepth: 2 }),
  ),
});

/** For `damaged`. */
export const damages = (runs) => sample(damage, runs);

const placesIn = (data) =>
  typeof data === 'object' && data
    ? Object.keys(data).flatMap((key) => [[data, key], ...placesIn(data[key])])
    : [];

const FACTORS = [0, 0.001, 0.1, 0.5, 2, 10, 100, -1];

/** Data with a value or two changed. Scaling and borrowing mostly give files that are accepted, but odd. */
export function damaged(original, faults) {
  const copy = JSON.parse(JSON.stringify(original));
  for (const { place, other, way, value } of faults) {
    const places = placesIn(copy).filter(
      ([holder, key]) => way !== 'scale' || typeof holder[key] === 'number',
    );
    const [holder, key] = places[place % places.length] ?? [{}, ''];
    const alike = places.filter(([, name]) => name === key);
    const put = (name, given) =>
      Object.defineProperty(holder, name, {
        value: structuredClone(given),
        enumerable: true,
        writable: true,
        configurable: true,
      });
    if (way === 'replace') put(key, value);
    else if (way === 'scale') put(key, holder[key] * FACTORS[other % FACTORS.length]);
    else if (way === 'borrow') put(key, alike[other % alike.length]?.[0][key]);
    else if (way === 'remove' && Array.isArray(holder)) holder.splice(Number(key), 1);
    else if (way === 'remove') delete holder[key];
    else if (Array.isArray(holder)) holder.push(structuredClone(holder[key]));
    else put(JSON.stringify(value).replaceAll('"', ''), holder[key]);
  }
  return copy;
}

const slip = fc.record({
  place: fc.nat(),
  span: fc.integer({ min: 1, max: 40 }),
  way: fc.constantFrom('insert', 'insert', 'word', 'word', 'delete', 'repeat', 'cut'),
  scrap: fc.constantFrom(...SCRAPS),
});

/** For `mistyped`. */
export const slips = (runs) => sample(slip, runs);

export function mistyped(original, faults) {
  return faults.reduce((text, { place, span, way, scrap }) => {
    const at = place % (text.length + 1);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    if (way === 'insert') return before + scrap + after;
    if (way === 'word') return before + after.replace(/\b[\w.-]+/, () => scrap);
    if (way === 'delete') return before + after.slice(span);
    return way === 'repeat' ? before + after.slice(0, span) + after : before;
  }, original);
}
