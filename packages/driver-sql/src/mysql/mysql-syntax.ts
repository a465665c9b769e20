import type { Syntax } from '../dialect.js';
import { anyCasePattern, likePattern } from '../query/text-patterns.js';

export const MYSQL_SYNTAX: Syntax = {
  quote: (identifier) => `\`${identifier.replaceAll('`', '``')}\``,
  matchText(subject, match, text) {
    // With an index, MariaDB's `like 'a%'` misses texts that go on with a character past U+FFFF.
    if (match === 'startsWith') {
      return { sql: `left(${subject}, ?) = ?`, params: [Array.from(text).length, text] };
    }
    return match === 'containsAnyCase' && text !== ''
      ? { sql: `${subject} regexp ?`, params: [anyCasePattern(text)] }
      : { sql: `${subject} like ? escape '!'`, params: [likePattern(match, text)] };
  },
  listHolds: (subject, values) => ({
    sql: `json_overlaps(${subject}, ?)`,
    params: [JSON.stringify(values)],
  }),
  direction: (descending) => (descending ? 'desc' : 'asc'),
  sum: (subject) => `(sum(cast(${subject()} as decimal(60, 30))) + 0e0)`,
  locks: { keep: ' lock in share mode', change: ' for update', delete: ' for update' },
};
