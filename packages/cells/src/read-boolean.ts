import { fold } from './fold.js';

/** What spreadsheets write in their languages, and what people type. */
const WORDS: [boolean, string][] = [
  [true, 'true t yes y on 1 x ✓ ✔ ☑ checked wahr ja vrai oui verdadero sí vero verdadeiro sim'],
  [true, 'waar sant sand sann tosi kyllä prawda tak pravda ano igaz igen doğru evet истина да'],
  [true, 'はい 是 예'],
  [false, 'false f no n off 0 ✗ ☐ unchecked falsch nein faux non falso não onwaar nee falskt'],
  [false, 'falsk usann nej nei epätosi ei fałsz nie nepravda ne hamis nem yanlış hayır ложь нет'],
  [false, 'いいえ 否 아니요'],
];

const VALUES = new Map(
  WORDS.flatMap(([value, words]) => words.split(' ').map((word) => [fold(word), value] as const)),
);

/** The truth value that a cell spells. */
export function readBoolean(cell: string): boolean | undefined {
  const word = cell.replace(/^([01])[.,]0+$/, '$1');
  return /\d/.test(word) && word.length > 1 ? undefined : VALUES.get(fold(word));
}
