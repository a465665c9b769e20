import type { Syntax } from '../dialect.js';
import { likePattern } from '../query/text-patterns.js';
import { formsOf } from '../search/letters.js';
import {
  hasTags,
  ranges,
  replaced,
  SEPARATORS,
  skippedIn,
  spelt,
} from '../search/search-pattern.js';

/**
 * What `finderOf` does, for a SQLite that takes no functions of ours. A `glob` cannot pass over
 * anything, so what is in the way is taken out first.
 */
export const searchByGlob: Syntax['search'] = (text, sought, bind) => {
  const { letters, format, isList } = sought;
  const classes = Array.from(letters, (letter) => classOf(formsOf(letter)));
  const marks = skippedIn(format).filter((character) => character > '\x7f');
  const separators = Array.from(SEPARATORS[format], (sign) => [sign, ''] as const);
  const ifAscii = (subject: () => string): string =>
    `when length(${subject()}) = octet_length(${subject()}) then ${subject()} like ${bind(likePattern('contains', letters))} escape '!'`;

  const inFull = (): string => {
    const whole = spelt(text, sought);
    const start = replaced(hasTags(format) ? withoutTags(whole) : whole, separators);
    // Each round takes out the first mark that is left, and leaps over those that the text does not have.
    const lacks = (count: number): string =>
      `when t not glob '*[' || substr(marks, 1, ${count}) || ']*' then ${count + 1}`;
    return `exists (with recursive bare(t, marks) as (select ${start}, null
      union all select replace(t, substr(ifnull(marks, ' '), 1, marks is not null), ''),
        case when marks is null then ${bind(marks.join(''))} else substr(marks, case ${lacks(64)} ${lacks(8)} else 2 end) end
      from bare where length(t) < octet_length(t) and t glob ${bind(`*[${ranges(marks)}]*`)} and t glob ${bind(`*${classes.join('*')}*`)})
      select 1 from bare where case ${ifAscii(() => 't')} else t glob ${bind(`*${classes.join('')}*`)} end)`;
  };
  if (hasTags(format) || isList) return inFull();
  return `case ${ifAscii(() => replaced(text(), separators))} else ${inFull()} end`;
};

/** A sign comes first among its forms, where only `^` has a meaning. */
function classOf(forms: readonly string[]): string {
  return `[${ranges(forms[0] === '^' ? forms.toReversed() : forms)}]`;
}

/** Splits a text before each `<`, by way of JSON, and drops the tag that a part starts with. */
function withoutTags(text: string): string {
  const parts = `json_each('[' || replace(json_quote(${text}), '<', '","<') || ']')`;
  const inside = "substr(value, 2, instr(value, '>') - 2)";
  const isTag = `value glob '<[/!]*>*' or value glob '<[A-Za-z]*>*' and (instr(${inside}, '=') or rtrim(${inside}, ' /') not glob '*[^A-Za-z0-9]*')`;
  return `(select group_concat(case when ${isTag} then substr(value, instr(value, '>') + 1) else value end, '') from ${parts})`;
}
