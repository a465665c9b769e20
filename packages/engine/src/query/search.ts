import { keepsDigits, ObjectsmithError, remember, type OptionWording } from '@objectsmith/core';
import {
  and,
  compare,
  foldText,
  holdsWord,
  or,
  type Operand,
  type Predicate,
  type TextFormat,
} from '@objectsmith/driver-sql';
import { fieldTraits, isList, type FieldType } from '@objectsmith/spec';
import { wallOf } from '../access/policy.js';
import type { Standing } from '../access/standing.js';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import { parseText } from '../values/kinds/text.js';
import { hasAny } from './bind-filter.js';
import { storedTerm, storedType, type Term } from './term.js';

const SEARCH_WORDS = 10;

const FORMATS: Partial<Record<FieldType, TextFormat>> = {
  phone: 'phone',
  markdown: 'markdown',
  richtext: 'html',
  html: 'html',
};

/** Seven digits or more with nothing but separators: a phone or account number, whatever field it is in. */
const LONG_NUMBER = /^[ ()+./-]*(?:\d[ ()+./-]*){7,}$/;

/** Every word must be in some searchable field that is not hidden. */
export function search(
  text: string,
  model: ObjectModel,
  standings: readonly Standing[],
  wordOption: OptionWording | undefined,
): Predicate {
  const words = [...new Set(text.split(/\s+/))].filter((word) => foldText(word) !== '');
  if (words.length === 0) return true;
  if (words.length > SEARCH_WORDS || parseText(text) !== text) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `A search is plain text of at most ${SEARCH_WORDS} words.`,
    );
  }
  const fields = searchableFields(model);
  const isLongNumber = LONG_NUMBER.test(foldText(text));
  const matches = (standing: Standing): Predicate => {
    const seen = fields.filter(({ name }) => !standing.hidden.has(name));
    const texts = seen
      .map((field) => storedTerm(field))
      .filter((term) => storedType(term) === 'string');
    const unmarked = texts.filter(
      (term) => formatOf(term) === 'plain' || formatOf(term) === 'phone',
    );
    const has = (word: string): Predicate =>
      or(
        inTexts(texts, word, formatOf),
        ...seen.map((field) =>
          asShown(storedTerm(field), word, (value) => wordOption?.(model.name, field.name, value)),
        ),
      );
    return or(and(...words.map(has)), isLongNumber && inTexts(unmarked, text, () => 'phone'));
  };
  return or(
    ...standings.map((standing) =>
      and(standings.length === 1 || wallOf(standing), matches(standing)),
    ),
  );
}

function formatOf({ rules }: Term): TextFormat {
  // A counter's number has separators, as a phone number has.
  if (fieldTraits(rules).filledBy === 'counter') return 'phone';
  return FORMATS[rules.type] ?? 'plain';
}

function inTexts(terms: readonly Term[], word: string, formats: typeof formatOf): Predicate {
  const groups = new Map<string, { format: TextFormat; isList: boolean; texts: Operand[] }>();
  for (const term of terms) {
    const group = { format: formats(term), isList: isList(term.rules), texts: [] };
    remember(groups, `${group.format} ${group.isList}`, () => group).texts.push(term.operand);
  }
  return or(...[...groups.values()].map((group) => holdsWord(group.texts, word, group)));
}

/** Finds an option by its label, as written or as `worded`, and a number as it is written in `$1,250.00`. */
function asShown(
  term: Term,
  word: string,
  worded: (value: string) => string | undefined,
): Predicate {
  const { rules, operand } = term;
  if (rules.options) {
    const folded = foldText(word.normalize());
    const named = rules.options.filter(({ value, label }) =>
      [label, worded(value)].some((each = '') => foldText(each.normalize()).includes(folded)),
    );
    const values = named.map(({ value }) => value);
    return hasAny(term, values);
  }
  if (fieldTraits(rules).holds !== 'number' || isList(rules)) return false;
  const number = foldText(word).replace(/[\p{Sc}%]|,(?=\d{3}\b)/gu, '');
  return (
    /^-?\d{1,20}(?:\.\d+)?$/.test(number) &&
    keepsDigits(number) &&
    compare(operand, '=', Number(number))
  );
}

/** The fields marked `searchable`; where none is, all text fields that do not opt out. */
function searchableFields(model: ObjectModel): FieldModel[] {
  const stored = [...model.allFields.values()].filter(
    ({ name, storage }) => storage && model.fields.has(name),
  );
  const marked = stored.filter((field) => field.searchable);
  return marked.length > 0
    ? marked
    : stored.filter((field) => fieldTraits(field).isText && field.searchable !== false);
}
