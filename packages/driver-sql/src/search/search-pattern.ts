import type { SqlValue } from '../connection.js';
import { ACCENTS, formsOf, LIGATURES } from './letters.js';

/** How a text is written, and so what a search passes over in it. */
export type TextFormat = 'plain' | 'phone' | 'markdown' | 'html';

/** Folded letters to find, and what they are to be found in. */
export interface Sought {
  letters: string;
  format: TextFormat;
  /** The text is a JSON list of texts. */
  isList: boolean;
}

/** The characters that only shape a text. */
export const SEPARATORS: Record<TextFormat, string> = {
  plain: '',
  phone: ' ()+-./',
  markdown: '*\\_`~',
  html: '',
};

/** Whether a text of this format may hold HTML. */
export const hasTags = (format: TextFormat): boolean => format === 'html' || format === 'markdown';

/** A tag closes something, or has a bare name, or has attributes. So `<ann@example.com>` is text. */
const AFTER_BRACKET = '(?:[/!][^<>]*|[A-Za-z](?:[A-Za-z0-9]*[ /]*|[^<>=]*=[^<>]*))>';
const TAG = `<${AFTER_BRACKET}`;

type Replacement = readonly [from: string, to: string];

const LIST_MARKS = ['["', '","', '"]', '[]'].map((mark): Replacement => [mark, '\n']);

/** Each gives a form of its character that means nothing in HTML or in SQL. */
const ESCAPES = Object.entries({
  '&nbsp;': ' ',
  '&lt;': '＜',
  '&gt;': '＞',
  '&quot;': '”',
  '&#39;': '’',
  '&rsquo;': '’',
  '&amp;': '＆',
});

/** The letters that HTML has a name for with each accent, as in `&eacute;`. */
const NAMED = Object.entries({
  acute: 'aeiouy',
  grave: 'aeiou',
  circ: 'aeiou',
  uml: 'aeiouy',
  tilde: 'ano',
  ring: 'a',
  cedil: 'c',
  slash: 'o',
}).flatMap(([accent, letters]) =>
  Array.from(letters + letters.toUpperCase(), (letter): Replacement => [
    `&${letter}${accent};`,
    letter.toLowerCase(),
  ]),
);

/** What to replace in a text, in this order, before the letters are looked for. None of it is the user's text. */
function replacementsFor({ letters, format, isList }: Sought): Replacement[] {
  const matters = ([, to]: Replacement): boolean =>
    Array.from(to).some((letter) => letters.includes(letter));
  const entities = [...NAMED, ['&szlig;', 'ss'] as const].filter(matters);
  return [
    ...(isList ? LIST_MARKS : []),
    ...(hasTags(format) ? [...ESCAPES, ...entities] : []),
    ...[...LIGATURES].filter(matters),
  ];
}

/** SQL for several texts as one. No word and no tag runs from one into the next. */
export function joined(texts: readonly string[], format: TextFormat): string {
  if (texts.length === 1) return texts.join();
  return `concat_ws('${hasTags(format) ? ' <!>' : '\n'}',${texts.join()})`;
}

/** SQL that makes replacements in a text. */
export function replaced(text: string, replacements: readonly Replacement[]): string {
  return replacements.reduce((sql, [from, to]) => `replace(${sql},'${from}','${to}')`, text);
}

/** SQL for a text with the replacements that a search needs. */
export function spelt(text: () => string, sought: Sought): string {
  const all = replacementsFor(sought);
  const few = all.filter(([from]) => !from.startsWith('&'));
  if (few.length === all.length) return replaced(text(), all);
  return `case when ${text()} like '%&%' then ${replaced(text(), all)} else ${replaced(text(), few)} end`;
}

/** The characters that may stand between the letters, in the order of their code points. */
export function skippedIn(format: TextFormat): string[] {
  return [...Array.from(SEPARATORS[format]).flatMap(formsOf), ...ACCENTS].sort();
}

/** Sorted characters as they stand in brackets, with ranges where they run on. */
export function ranges(characters: readonly string[]): string {
  const codes = characters.map((character) => Number(character.codePointAt(0)));
  const runsOn = (at: number): boolean =>
    Number(codes[at]) > 0x7f && codes[at + 1] === Number(codes[at]) + 1;
  return characters
    .map((character, at) => {
      if (!runsOn(at - 1) || !runsOn(at)) return character;
      return runsOn(at - 2) ? '' : '-';
    })
    .join('');
}

/** A regular expression for the letters, which JavaScript, PostgreSQL, PCRE and ICU read alike. */
export function searchPattern({ letters, format }: Sought): string {
  const skipped = anyOf(skippedIn(format));
  const steps = Array.from(letters, (letter) => anyOf(formsOf(letter)));
  if (!hasTags(format)) return steps.join(`${skipped}*`);
  const outside = steps.map((step) => (step.startsWith('[\\x3c') ? `(?!${TAG})${step}` : step));
  return `(?:^|>|<(?!${AFTER_BRACKET}))[^<>]*?${outside.join(`(?:${skipped}|${TAG})*`)}`;
}

/** Writes the test of whether a text holds what is sought. */
export type Search = (
  text: () => string,
  sought: Sought,
  bind: (value: SqlValue) => string,
) => string;

/** The search of a database that has regular expressions, which it tests by `operator`. */
export function searchBy(operator: string): Search {
  return (text, sought, bind) =>
    `(${spelt(text, sought)}) ${operator} ${bind(searchPattern(sought))}`;
}

function anyOf(characters: readonly string[]): string {
  const ascii = characters.filter((character) => character < '\x80');
  const escaped = ascii
    .join('')
    .replace(/[^A-Za-z\d]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `[${escaped}${ranges(characters.slice(ascii.length))}]`;
}

/** Whether a text holds what is sought, as every database says. */
export function finderOf(sought: Sought): (text: string) => boolean {
  const [pattern, replacements] = [new RegExp(searchPattern(sought), 'u'), replacementsFor(sought)];
  // Most texts have nothing to replace, and one test says so.
  const starts = new Set(replacements.map(([from]) => from.charAt(0)));
  const mayChange = new RegExp(anyOf([...starts].sort()), 'u');
  const changed = (text: string): string =>
    replacements.reduce((each, [from, to]) => each.replaceAll(from, to), text);
  return (text) => pattern.test(mayChange.test(text) ? changed(text) : text);
}
