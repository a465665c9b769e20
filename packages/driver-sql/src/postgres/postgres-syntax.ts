import { LIMITS } from '@objectsmith/spec';
import type { Fragment } from '../connection.js';
import type { Syntax, TextMatch } from '../dialect.js';
import { anyCasePattern, caseForms, likePattern } from '../query/text-patterns.js';
import { searchBy } from '../search/search-pattern.js';

/** An index entry has at most 2,704 bytes. Twelve texts of this length fit, each with its digest. */
export const INDEXED_CHARACTERS = 40;

function like(subject: string, match: TextMatch, text: string): Fragment {
  return { sql: `${subject} like ? escape '!'`, params: [likePattern(match, text)] };
}

/** Whether a character has cases that `lower` does not know. */
function hasOtherCases(character: string): boolean {
  return character > '~' && caseForms(character).length > 1;
}

export const POSTGRES_SYNTAX: Syntax = {
  quote: (identifier) => `"${identifier.replaceAll('"', '""')}"`,
  matchText(subject, match, text) {
    if (match !== 'containsAnyCase') return like(subject(), match, text);
    // A session keeps 32 regular expressions, and with more it compiles each one again for every row.
    if (Array.from(text).some(hasOtherCases)) {
      return { sql: `${subject()} ~ ?`, params: [anyCasePattern(text)] };
    }
    const lowered = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    return like(`lower((${subject()}) collate "C")`, match, lowered);
  },
  search: searchBy('~'),
  listHolds: (subject, values) => ({
    sql: `jsonb_exists_any(${subject()}::jsonb, array[${values.map(() => '?').join()}]::text[])`,
    params: values,
  }),
  amongTexts: (subject, texts) => ({
    sql: `${subject} = any(?)`,
    params: [`{${texts.map((text) => `"${text.replaceAll(/["\\]/g, '\\$&')}"`).join()}}`],
  }),
  // Under the collation "C", which every column has, it knows only ASCII.
  fold: (text) => `lower(${text})`,
  direction(descending, nullable) {
    // An index serves only the order that it was made with, and a primary key has nulls last.
    if (!nullable) return descending ? 'desc' : 'asc';
    return descending ? 'desc nulls last' : 'asc nulls first';
  },
  // A plain cast would round each value to 15 digits.
  sum: (subject) => `sum(${subject()}::text::numeric)::float8`,
  // A decimal is made by way of text, which is slow. So all but huge values add up in units of their last decimal.
  sumOfColumn(each, scale) {
    const huge = `1e${LIMITS.numberDigits - scale}::float8`;
    const units = each(
      (v) => `case when abs(${v}) < ${huge} then (${v} * 1e${scale}::float8)::int8 end`,
    );
    const rest = each((v) => `case when abs(${v}) >= ${huge} then ${v}::text::numeric end`);
    return `(coalesce(sum(${units}), 0) * 1e-${scale} + coalesce(sum(${rest}), 0))::float8`;
  },
  members: (list, alias) => ({
    table: `lateral jsonb_array_elements_text(${list}::jsonb) ${alias}(member)`,
    member: `(${alias}.member collate "C")`,
  }),
  spellings: {
    number: (value) => `cast(${value} as float8)`,
    text: (value) => `(cast(${value} as text) collate "C")`,
    concat: (a, b) => `(${a} || ${b})`,
    greatest: (a, b) => `greatest(${a}, ${b})`,
    day: (date) => `cast(cast(${date} as date) - date '1970-01-01' as float8)`,
    dayAfter: (moment, seconds) =>
      `(to_char(cast(${moment} as timestamp) + ${seconds} * interval '1 second', 'YYYY-MM-DD') collate "C")`,
  },
  onConflict: (key) => `on conflict (${key.join()}) do update set`,
  proposed: (column) => `excluded.${column}`,
  locks: {
    keep: ' for key share',
    hold: ' for share',
    change: ' for no key update',
    changeIfFree: ' for no key update skip locked',
    delete: ' for update',
  },
  hasLateral: true,
  indexedCharacters: INDEXED_CHARACTERS,
};
