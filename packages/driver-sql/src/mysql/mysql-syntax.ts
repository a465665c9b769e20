import { LIMITS } from '@objectsmith/spec';
import type { Syntax } from '../dialect.js';
import { anyCasePattern, likePattern } from '../query/text-patterns.js';
import { searchBy } from '../search/search-pattern.js';

/** The server gives each row of a sort a key of a fixed size, so it cannot sort by all of a text. */
export const SORTED_BYTES = 32_000;

export const MYSQL_SYNTAX: Syntax = {
  quote: (identifier) => `\`${identifier.replaceAll('`', '``')}\``,
  matchText(subject, match, text) {
    // With an index, MariaDB's `like 'a%'` misses texts that go on with a character past U+FFFF.
    if (match === 'startsWith') {
      return { sql: `left(${subject()}, ?) = ?`, params: [Array.from(text).length, text] };
    }
    return match === 'containsAnyCase' && text !== ''
      ? { sql: `${subject()} regexp ?`, params: [anyCasePattern(text)] }
      : { sql: `${subject()} like ? escape '!'`, params: [likePattern(match, text)] };
  },
  search: searchBy('regexp'),
  listHolds: (subject, values) => ({
    sql: `json_overlaps(${subject()}, ?)`,
    params: [JSON.stringify(values)],
  }),
  // `lower` would fold other letters too, by the server's own tables.
  fold: (text) =>
    Array.from('abcdefghijklmnopqrstuvwxyz').reduce(
      (sql, letter) => `replace(${sql},'${letter.toUpperCase()}','${letter}')`,
      text,
    ),
  direction: (descending) => (descending ? 'desc' : 'asc'),
  sum: (subject) => `(sum(cast(${subject()} as decimal(60, 30))) + 0e0)`,
  // A decimal is made by way of text, which is slow. So all but huge values add up in units of their last decimal.
  sumOfColumn(each, scale) {
    const huge = `1e${LIMITS.numberDigits - scale}`;
    const units = each(
      (v) => `case when abs(${v}) < ${huge} then cast(${v} * 1e${scale} as signed) end`,
    );
    const rest = each(
      (v) => `case when abs(${v}) >= ${huge} then cast(${v} as decimal(60, 30)) end`,
    );
    const unit = (10 ** -scale).toFixed(scale);
    return `(coalesce(sum(${units}), 0) * ${unit} + coalesce(sum(${rest}), 0) + 0e0)`;
  },
  members: (list, alias) => ({
    // MySQL takes no bare column of a derived table here.
    table: `json_table(concat(${list}), '$[*]' columns (item longtext character set utf8mb4 path '$')) ${alias}`,
    // This gives it the session's collation.
    member: `cast(${alias}.item as char)`,
  }),
  spellings: {
    number: (value) => `cast(${value} as double)`,
    text: (value) => value,
    concat: (a, b) => `concat(${a}, ${b})`,
    greatest: (a, b) => `greatest(${a}, ${b})`,
    day: (date) => `cast(datediff(${date}, '1970-01-01') as double)`,
    dayAfter: (moment, seconds) =>
      `date_format(cast(left(${moment}, 19) as datetime) + interval cast(${seconds} as signed) second, '%Y-%m-%d')`,
  },
  textOrder: {
    bytes: SORTED_BYTES,
    // The bytes of UTF-8 sort as its code points do.
    keys: (text) => [
      `left(cast(${text()} as binary), ${SORTED_BYTES})`,
      `if(length(${text()}) > ${SORTED_BYTES}, sha2(${text()}, 256), '')`,
    ],
  },
  onConflict: () => 'on duplicate key update',
  proposed: (column) => `values(${column})`,
  locks: {
    keep: ' lock in share mode',
    hold: ' lock in share mode',
    change: ' for update',
    changeIfFree: ' for update skip locked',
    delete: ' for update',
  },
};
