import type { Syntax } from '../dialect.js';
import { anchored, caseForms } from '../query/text-patterns.js';

function globCharacter(character: string, ignoreCase: boolean): string {
  const forms = ignoreCase ? caseForms(character) : [character];
  return forms.length > 1 || '*?['.includes(character) ? `[${forms.join('')}]` : character;
}

export const SQLITE_SYNTAX: Syntax = {
  quote: (identifier) => `\`${identifier.replaceAll('`', '``')}\``,
  matchText(subject, match, text) {
    const literal = Array.from(text, (character) =>
      globCharacter(character, match === 'containsAnyCase'),
    ).join('');
    return { sql: `${subject} glob ?`, params: [anchored(match, literal, '*')] };
  },
  listHolds: (subject, values) => ({
    sql: `exists (select 1 from json_each(${subject}) where value in (${values.map(() => '?').join()}))`,
    params: values,
  }),
  direction: (descending) => (descending ? 'desc' : 'asc'),
  // There is no decimal type. Whole numbers add up without error, so a sum is taken in units of the
  // last decimal. Without a scale, it is cut to the 15 digits that its terms' sizes leave sure.
  sum: (subject, scale) =>
    scale === undefined
      ? `round(sum(${subject()}), 15 - ceil(log10(total(abs(${subject()})) + 1e-300)))`
      : `sum(round(${subject()} * 1e${scale})) / 1e${scale}`,
  // There is one writer at a time.
  locks: { keep: '', change: '', delete: '' },
};
