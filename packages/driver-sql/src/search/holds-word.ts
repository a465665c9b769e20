import { chunks } from '@objectsmith/core';
import { and, or, type Operand, type Predicate } from '../query/predicate.js';
import { foldText } from './letters.js';
import { SEPARATORS, type Sought } from './search-pattern.js';

/** Servers limit the size of a pattern, so a longer word is looked for in pieces. */
const PIECE = 40;

/** So many texts are joined and searched as one, which keeps the SQL of a wide object short. */
const JOINED = 50;

/** One of the texts holds the word, whatever the case, accents and formatting of either. */
export function holdsWord(
  texts: readonly Operand[],
  word: string,
  { format, isList }: Omit<Sought, 'letters'>,
): Predicate {
  const folded = Array.from(foldText(word))
    .filter((letter) => !SEPARATORS[format].includes(letter))
    .join('');
  if (folded === '') return false;
  // Some letters come apart into other letters, as Hangul does. Text may be stored either way.
  const spellings = new Set([folded.normalize('NFC'), folded.normalize('NFD')]);
  const holds = (subjects: Operand[], spelling: string): Predicate =>
    and(
      ...[...chunks(Array.from(spelling), PIECE)].map((piece): Predicate => ({
        kind: 'search',
        subjects,
        letters: piece.join(''),
        format,
        isList,
      })),
    );
  return or(
    ...[...chunks(texts, JOINED)].flatMap((subjects) =>
      [...spellings].map((spelling) => holds(subjects, spelling)),
    ),
  );
}
