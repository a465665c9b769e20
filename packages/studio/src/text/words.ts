import { LANGUAGE, LOCALE } from '../words/language.js';

/** A label within a sentence. German keeps the capitals of its nouns. */
export function inSentence(label: string): string {
  return LANGUAGE === 'de' ? label : label.toLowerCase();
}

/** Orders two texts as the reader's alphabet does. */
export const compareText: (a: string, b: string) => number = new Intl.Collator(LOCALE, {
  numeric: true,
}).compare;

/** A name as words: "due_date" is "Due date". */
export function humanize(name: string): string {
  return name.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}

/** Words as a name: "Due date" is "due_date". */
export function toName(words: string): string {
  return words
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^a-z0-9]+/g, '_')
    .replace(/^[^a-z]+|_$/g, '');
}

/** What to call an item, a field or an option. */
export function labelOf({ label, name }: { label?: string; name: string }): string {
  return label?.trim() ? label : humanize(name);
}

/** A name for a label that is not taken. A label without Latin letters gets the fallback, with a number. */
export function nameFor(label: string, fallback: string, taken: readonly string[] = []): string {
  const stem = toName(label);
  if (stem && !taken.includes(stem)) return stem;
  for (let count = stem ? 2 : 1; ; count++) {
    const name = `${stem || fallback}_${count}`;
    if (!taken.includes(name)) return name;
  }
}
