import {
  evaluate,
  expressionFault,
  fieldReads,
  parseExpression,
  partsOf,
  type Expression,
  UTC,
} from '@objectsmith/core';
import { NOBODY } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { fieldTraits, isList, sourceOf } from '@objectsmith/spec';

/** A field, as far as splitting and joining look at it. */
export type Part = Pick<ResolvedField, 'name' | 'type' | 'multiple' | 'backfill'>;

/** Every order of the parts is tried. */
const MOST_PARTS = 4;

/**
 * The expression that puts a text together again from the fields that were split off it, if there is one. It
 * joins them with a text that their backfills quote, in an order in which those give each part back.
 */
export function joinOf(whole: Part, fields: readonly Part[]): string | undefined {
  const parts = fields.flatMap((field, at) => {
    const expression = splitting(whole, field);
    return expression ? [{ name: field.name, expression, probe: `Part${at}` }] : [];
  });
  if (!isText(whole) || parts.length < 2 || parts.length > MOST_PARTS) return undefined;
  const separators = parts
    .flatMap(({ expression }) => partsOf(expression))
    .flatMap((node) =>
      node.kind === 'literal' && typeof node.value === 'string' ? node.value : [],
    );

  for (const separator of new Set(separators)) {
    for (const order of ordersOf(parts)) {
      const text = order.map(({ probe }) => probe).join(separator);
      if (!parts.every(({ expression, probe }) => gives(expression, text, probe))) continue;
      const list = order.map(({ name }) => `record.${name}`).join(', ');
      return `[${list}].filter(part, !isBlank(part)).join(${JSON.stringify(separator)})`;
    }
  }
  return undefined;
}

function isText(field: Part): boolean {
  return fieldTraits(field).isText && !isList(field);
}

/** A text field's backfill, if it reads the whole and nothing else. */
function splitting(whole: Part, field: Part): Expression | undefined {
  const source = sourceOf(field.backfill ?? '');
  if (!isText(field) || expressionFault(() => parseExpression(source))) return undefined;
  const expression = parseExpression(source);
  const reads = fieldReads(expression);
  return reads.length > 0 && reads.every(({ name }) => name === whole.name)
    ? expression
    : undefined;
}

function gives(expression: Expression, whole: string, part: string): boolean {
  let result: unknown;
  expressionFault(
    () =>
      (result = evaluate(expression, {
        record: () => whole,
        user: NOBODY,
        now: new Date(),
        timeZone: UTC,
      })),
  );
  return result === part;
}

function ordersOf<Member>(members: readonly Member[]): Member[][] {
  if (members.length === 0) return [[]];
  return members.flatMap((first, at) =>
    ordersOf(members.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}
