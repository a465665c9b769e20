import { expressionFault, parseExpression, pathsIn } from '@objectsmith/core';
import { sourceOf, type ExpressionInput, type JsonPath } from '@objectsmith/spec';
import { PARENT } from '../steps.js';
import { inPath, valuesBehind } from './in-path.js';
import { comparedQuotes, inQuotes, quotesIn } from './option-mentions.js';
import type { Reference } from './reference.js';

/**
 * The fields that an expression reads, and the texts that it compares with them or gives to the field that it `fills`.
 * One that does not parse names nothing; the check reports it.
 */
export function inExpression(
  object: string,
  input: ExpressionInput | undefined,
  path: JsonPath,
  fills?: string,
  parse = parseExpression,
): Reference[] {
  if (input === undefined) return [];
  const textPath = typeof input === 'string' ? path : [...path, 'source'];
  let references: Reference[] = [];
  expressionFault(() => {
    const text = { source: sourceOf(input), path: textPath };
    const expression = parse(text.source);
    const compared = comparedQuotes(expression);
    const reads = pathsIn(expression).flatMap(({ names, places }) =>
      inPath(object, names, places, textPath).map((read, step) =>
        read.field === PARENT && step < names.length - 1 ? { ...read, mayBeMaster: true } : read,
      ),
    );
    references = [
      ...reads.flatMap((read) => [
        read,
        ...valuesBehind(read, inQuotes(object, read.field ?? '', compared.get(read.at ?? 0), text)),
      ]),
      ...(fills === undefined ? [] : inQuotes(object, fills, quotesIn(expression), text)),
    ];
  });
  return references;
}
