import type { Syntax } from '../dialect.js';

/** SQLite folds case for ASCII alone, so each letter is spelt out in all its cases. */
function globCharacter(character: string, ignoreCase: boolean): string {
  const cases = ignoreCase
    ? [character, character.toLowerCase(), character.toUpperCase()]
    : [character];
  const forms = [...new Set(cases)].filter((form) => Array.from(form).length === 1);
  return forms.length > 1 || '*?['.includes(character) ? `[${forms.join('')}]` : character;
}

export const SQLITE_SYNTAX: Syntax = {
  quote: (identifier) => `\`${identifier.replaceAll('`', '``')}\``,
  matchText(subject, match, text) {
    const literal = Array.from(text, (character) =>
      globCharacter(character, match === 'containsAnyCase'),
    ).join('');
    const pattern = `${match === 'startsWith' ? '' : '*'}${literal}${match === 'endsWith' ? '' : '*'}`;
    return { sql: `${subject} glob ?`, params: [pattern] };
  },
  listHolds: (subject, values) => ({
    sql: `exists (select 1 from json_each(${subject}) where value in (${values.map(() => '?').join()}))`,
    params: values,
  }),
  direction: (descending) => (descending ? 'desc' : 'asc'),
};
