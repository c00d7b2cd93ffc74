// An invitation's address. What it is for follows the code, in the fragment, so no server hears of it.

/** Longer words would make a QR code hard to scan. */
const LONGEST_WORDS = 60;

/** Whoever sends a link can write these, so they are only ever shown. */
export interface Occasion {
  readonly scenario?: string | undefined;
  readonly seat?: string | undefined;
  /** It leads back to a seat that is already in play. */
  readonly back?: boolean;
}

function shorten(words: string): string {
  const letters = Array.from(words);
  return letters.length > LONGEST_WORDS ? `${letters.slice(0, LONGEST_WORDS - 1).join('')}…` : words;
}

export function invitationFragment(
  game: string,
  code: string,
  { scenario, seat, back }: Occasion = {},
): string {
  const words = new URLSearchParams({
    ...(scenario && { scenario: shorten(scenario) }),
    ...(seat && { seat: shorten(seat) }),
    ...(back && { back: '1' }),
  }).toString();
  return `#/join/${game}/${code}${words && `?${words}`}`;
}

export function occasionIn(fragment: string): Occasion {
  const words = new URLSearchParams(/\?.*/.exec(fragment)?.[0]);
  const read = (name: keyof Occasion): string | undefined => shorten(words.get(name) ?? '') || undefined;
  return { scenario: read('scenario'), seat: read('seat'), ...(words.has('back') && { back: true }) };
}

/** The router leaves the occasion on the end of the code. */
export function codeIn(segment: string): string {
  return segment.replace(/\?.*/s, '');
}
