import type { Syntax } from '../dialect.js';
import { anchored, caseForms } from '../query/text-patterns.js';
import { searchByGlob } from './search-by-glob.js';
import { sumInParts } from './sum-in-parts.js';
import { sumOfColumn } from './sum-of-column.js';

function globCharacter(character: string, ignoreCase: boolean): string {
  const forms = ignoreCase ? caseForms(character) : [character];
  return forms.length > 1 || '*?['.includes(character) ? `[${forms.join('')}]` : character;
}

export const SQLITE_SYNTAX: Syntax = {
  quote: (identifier) =>
    `\`${identifier.includes('`') ? identifier.replaceAll('`', '``') : identifier}\``,
  matchText(subject, match, text) {
    const literal = Array.from(text, (character) =>
      globCharacter(character, match === 'containsAnyCase'),
    ).join('');
    return { sql: `${subject()} glob ?`, params: [anchored(match, literal, '*')] };
  },
  search: searchByGlob,
  listHolds: (subject, values) => ({
    sql: `exists (select 1 from json_each(${subject()}) where value in (${values.map(() => '?').join()}))`,
    params: values,
  }),
  fold: (text) => `lower(${text})`,
  // The refusal by an index on `lower` would not name its column.
  caseless: 'collate nocase',
  direction: (descending) => (descending ? 'desc' : 'asc'),
  // There is no decimal type.
  sum: sumInParts,
  sumOfColumn,
  members: (list, alias) => ({ table: `json_each(${list}) ${alias}`, member: `${alias}.value` }),
  spellings: {
    number: (value) => `cast(${value} as real)`,
    text: (value) => value,
    concat: (a, b) => `(${a} || ${b})`,
    greatest: (a, b) => `max(${a}, ${b})`,
    day: (date) => `(julianday(${date}) - 2440587.5)`,
    dayAfter: (moment, seconds) => `date(${moment}, ${seconds} || ' seconds')`,
  },
  onConflict: (key) => `on conflict (${key.join()}) do update set`,
  proposed: (column) => `excluded.${column}`,
  // It keeps no statistics, and so takes an organization to have ten rows.
  unindexed: (test) => `(${test}) is true`,
  limitIf: (test, limit) => `iif(${test}, ${limit}, 0)`,
  quickInsert: 'insert or fail',
  // There is one writer at a time.
  locks: { keep: '', hold: '', change: '', changeIfFree: '', delete: '' },
};

/** A test of a value that takes fewer steps than this reports no effort of its own. */
const FEW_STEPS = 4096;

/** Reports the most that a test of a long value could take, before it starts. */
function announced(subject: () => string, stepsPerByte: number): string {
  const bytes = (): string => `ifnull(octet_length(${subject()}), 0)`;
  return `(${bytes()} < ${Math.ceil(FEW_STEPS / stepsPerByte)} or effort(${bytes()} * ${stepsPerByte}))`;
}

/** A list that is given as JSON: see `KeptLists`. */
export const LASTING_LIST = '(select lasting.value from json_each(?) lasting)';

/** For `better-sqlite3`, whose queries can be stopped only where they call `effort`: about every 16th row. */
export const METERED_SYNTAX: Syntax = {
  ...SQLITE_SYNTAX,
  sum: (subject) => `decimal_sum(${subject()})`,
  pulse: '(random() & 15 or effort(0))',
  // `random` costs as much as reading a row. With a prime and a new offset for each run, no likely spacing of rows misses the beats.
  lightPulse: '((t0._rowid_ + run_offset()) % 61 or effort(0))',
  amongLasting: (subject, texts) => ({
    sql: `${subject} in ${LASTING_LIST}`,
    params: [JSON.stringify(texts)],
  }),
  matchText(subject, match, text) {
    // Rounded, so that texts of like length share a prepared statement.
    const before = announced(subject, 2 ** Math.ceil(Math.log2(text.length + 1)));
    const { sql, params } = SQLITE_SYNTAX.matchText(subject, match, text);
    return { sql: `(${before} and ${sql})`, params };
  },
  search: (text, { letters, format, isList }, bind) =>
    `finds(${text()}, ${bind(JSON.stringify({ letters, format, isList }))})`,
  listHolds(subject, values) {
    const before = announced(subject, 4);
    const { sql, params } = SQLITE_SYNTAX.listHolds(subject, values);
    return { sql: `(${before} and ${sql})`, params };
  },
};
