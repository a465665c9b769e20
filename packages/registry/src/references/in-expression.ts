import { expressionFault, fieldReads, parseExpression } from '@objectsmith/core';
import { sourceOf, type ExpressionInput, type JsonPath } from '@objectsmith/spec';
import { comparedQuotes, inQuotes, quotesIn } from './option-mentions.js';
import { toField, type Reference } from './reference.js';

/**
 * The fields that an expression reads, and the texts that it compares with them or gives to the field that it `fills`.
 * One that does not parse names nothing; the check reports it.
 */
export function inExpression(
  object: string,
  input: ExpressionInput | undefined,
  path: JsonPath,
  fills?: string,
): Reference[] {
  if (input === undefined) return [];
  const textPath = typeof input === 'string' ? path : [...path, 'source'];
  let references: Reference[] = [];
  expressionFault(() => {
    const text = { source: sourceOf(input), path: textPath };
    const expression = parseExpression(text.source);
    const compared = comparedQuotes(expression);
    references = [
      ...fieldReads(expression).flatMap(({ name, at }) => [
        toField(object, name, textPath, { at }),
        ...inQuotes(object, name, compared.get(at), text),
      ]),
      ...(fills === undefined ? [] : inQuotes(object, fills, quotesIn(expression), text)),
    ];
  });
  return references;
}
