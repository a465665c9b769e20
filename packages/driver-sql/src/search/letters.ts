// What a search takes for the same letter. Each database has its own idea of that, so they are all told this one.

function between(first: number, last = first): string[] {
  return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
}

/** Accents, vowel points and marks of no width. Vowel signs, as in Hindi and Thai, are letters and not among them. */
export const ACCENTS: readonly string[] = [
  between(0xad), // soft hyphen
  between(0x300, 0x36f), // Latin, Greek and Cyrillic
  between(0x483, 0x489),
  between(0x591, 0x5bd), // Hebrew
  [0x5bf, 0x5c1, 0x5c2, 0x5c4, 0x5c5, 0x5c7].flatMap((each) => between(each)),
  between(0x610, 0x61a), // Arabic
  between(0x640),
  between(0x64b, 0x65f),
  between(0x670),
  between(0x6d6, 0x6ed),
  between(0x730, 0x74a), // Syriac
  [0x93c, 0x9bc, 0xa3c, 0xabc, 0xb3c, 0xcbc].flatMap((each) => between(each)), // the nukta
  between(0x1dc0, 0x1dff),
  between(0x200b, 0x200f), // joiners and marks of direction
  between(0x2060),
  between(0xfe00, 0xfe0f), // variation selectors
  between(0xfe20, 0xfe2f),
].flat();

const IS_ACCENT = new Set(ACCENTS);

/** Characters that stand for several letters. */
export const LIGATURES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ss: 'ßẞ',
    ae: 'æÆǽǼǣǢ',
    oe: 'œŒ',
    th: 'þÞ',
    ij: 'ĳĲ',
    ff: 'ﬀ',
    fi: 'ﬁ',
    fl: 'ﬂ',
    ffi: 'ﬃ',
    ffl: 'ﬄ',
    եւ: 'և',
  }).flatMap(([letters, forms]) => Array.from(forms, (form) => [form, letters] as const)),
);

/** Forms that Unicode does not take apart. */
const KINDRED = new Map(
  Object.entries({
    d: 'đð',
    h: 'ħ',
    l: 'ł',
    o: 'ø',
    t: 'ŧ',
    ا: 'ٱ',
    "'": '‘’ʼ',
    '"': '“”„',
    '-': '‐‒–—−',
  }).flatMap(([plain, forms]) => Array.from(forms, (form) => [form, plain] as const)),
);

/** The code points that have cases or other forms. Ideographs and Hangul syllables have none. */
const VARIED = [
  [0x20, 0x33ff],
  [0xa640, 0xabff],
  [0xf900, 0xffef],
  [0x10400, 0x10dff],
  [0x11000, 0x11dff],
  [0x16e40, 0x16e7f],
  [0x1e900, 0x1e95f],
] as const;

const isSingle = (text: string): boolean => /^.$/su.test(text);
const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** The one character that stands for all forms of this one. */
function plainOf(character: string): string {
  const parts = Array.from(character.normalize('NFKD')).filter((part) => !IS_ACCENT.has(part));
  const [base = ''] = parts;
  // An accent on its own comes apart into a space and a mark.
  if (parts.length !== 1 || (base === ' ' && !/\s/.test(character))) return character;
  const code = base.codePointAt(0) ?? 0;
  if (isDigit(code)) {
    // Each script has its ten digits in a row.
    let before = 0;
    while (isDigit(code - before - 1)) before++;
    return String(before % 10);
  }
  // By way of the capital, ς becomes σ and ı becomes i.
  const lower = base.toUpperCase().toLowerCase();
  return isSingle(lower) ? (KINDRED.get(lower) ?? lower) : base;
}

/** Text without its case and accents. What is left of it stays composed or decomposed. */
export function foldText(text: string): string {
  return Array.from(text, (character) =>
    IS_ACCENT.has(character) ? '' : (LIGATURES.get(character) ?? plainOf(character)),
  ).join('');
}

let forms: Map<string, string[]> | undefined;

/** Every character that folds to this one, in the order of their code points. */
export function formsOf(letter: string): string[] {
  forms ??= gatherForms();
  return [letter, ...(forms.get(letter) ?? [])].sort(
    (a, b) => Number(a.codePointAt(0)) - Number(b.codePointAt(0)),
  );
}

function gatherForms(): Map<string, string[]> {
  const found = new Map<string, string[]>();
  const varies = /[\p{Cased}\p{Nd}\p{Pd}\p{Pi}\p{Pf}„ʼٱ−]/u;
  for (const character of VARIED.flatMap(([first, last]) => between(first, last))) {
    if (!varies.test(character) && character.normalize('NFKD') === character) continue;
    const plain = foldText(character);
    if (plain !== character) found.set(plain, [...(found.get(plain) ?? []), character]);
  }
  return found;
}
