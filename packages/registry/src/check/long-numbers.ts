import { expressionFault, parseExpression, partsOf } from '@objectsmith/core';
import { issueAt, sourceOf, type Issue, type ItemKey } from '@objectsmith/spec';
import { expressionsOf, type PlacedExpression } from '../object-expressions.js';
import { optionConditionsOf } from '../option-conditions.js';

/**
 * The code of a number in an expression or a body that loses digits. An item works in spite of one, so the rules
 * of its type only warn. The write path refuses it to whoever writes it anew.
 */
export const LONG_NUMBER = 'long_number';

type Placed = Pick<PlacedExpression, 'path'> & Partial<Pick<PlacedExpression, 'input'>>;

/** The numbers in some expressions that lose digits. One that does not parse has none; the check reports it. */
export function longNumberWarnings(
  item: ItemKey,
  expressions: readonly Placed[],
  parse = parseExpression,
): Issue[] {
  return expressions.flatMap(({ input, path }) => {
    const losses = new Set<string>();
    expressionFault(() => {
      for (const part of input === undefined ? [] : partsOf(parse(sourceOf(input)))) {
        if (part.kind === 'literal' && part.loss) losses.add(part.loss);
      }
    });
    return [...losses].map((loss) => issueAt(item, path, LONG_NUMBER, loss));
  });
}

/** The same for all that an object or an extension declares. */
export function longNumbersOfFields(
  item: ItemKey,
  declared: Parameters<typeof expressionsOf>[0],
): Issue[] {
  const others = Object.entries(declared.fields).flatMap(([name, field]) =>
    [{ input: field.backfill, path: ['backfill'] }, ...optionConditionsOf(field)].map(
      ({ input, path }) => ({ input, path: ['fields', name, ...path] }),
    ),
  );
  return longNumberWarnings(item, [...expressionsOf(declared), ...others]);
}
