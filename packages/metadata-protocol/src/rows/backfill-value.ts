import { convertValue } from '@objectsmith/cells';
import {
  evaluate,
  ExpressionError,
  type Clock,
  type Expression,
  type Value,
} from '@objectsmith/core';
import type { ColumnEntry } from '@objectsmith/driver-sql';
import {
  expressionFailed,
  Fault,
  fromExpression,
  isBlank,
  localized,
  NOBODY,
  parseValue,
  toExpression,
  type ValueRules,
} from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { fieldTraits, sameJson, type Json } from '@objectsmith/spec';
import { optionRenames } from '../renames/option-renames.js';
import type { Backfill, Formula } from '../storage/table-binding.js';
import type { RowClues } from './clues.js';
import { eachText, rulesOf, targetOf, withOptions } from './convert-column.js';
import { isUnwrittenSince, type RowValues } from './future-value.js';

type Input = ColumnEntry | ResolvedField;

/** Gives a field's value from an expression over other values. Text that it gives is read as a conversion reads it. */
export function backfiller(
  { expression, inputs }: { expression: Expression; inputs: ReadonlyMap<string, Input> },
  field: ValueRules,
  { shape }: ColumnEntry,
  now: Date,
): (read: (input: Input) => Json, clues: RowClues) => Json | Fault {
  const [target, { kind }] = [targetOf(shape), fieldTraits(field)];
  const renames = Object.fromEntries(optionRenames(undefined, field, false));
  return (read, clues) => {
    const result = resultOf({ expression, inputs }, read, { now, timeZone: clues.timeZone });
    if (result instanceof Fault) return result;
    const json = localized(fromExpression(result, field, clues.timeZone), field, clues.timeZone);
    let value = parseValue(json, field);
    if (value instanceof Fault || kind === 'option') {
      const from = typeof json === 'string' ? 'text' : 'json';
      value = convertValue(json, { type: from }, field);
    }
    if (value instanceof Fault) return value;
    if (target) return eachText(value, (text) => clues.idOf(target, text));
    if (kind === 'option') return withOptions(value, renames);
    return isBlank(value) ? null : value;
  };
}

/**
 * Whether a field that returns is backfilled in a row, given what it held. It keeps that unless the fields
 * which go in its place have been edited since, so that a record which nobody touched is as it was.
 */
export function isOutdated(
  { removed, fillsGaps }: Backfill,
  source: ColumnEntry,
  held: Json,
  row: RowValues,
): boolean {
  if (isBlank(held) && (fillsGaps || isMadeSince(source, row))) return true;
  if (isUnwrittenSince(source, row)) return false;
  return removed.some(({ column, echo }) => {
    const clock = { now: new Date(row.updatedAt), timeZone: row.clues.timeZone };
    const result = echo && resultOf(echo, row.valueIn, clock);
    if (result === undefined || result instanceof Fault) return true;
    const would = fromExpression(result, rulesOf(column), clock.timeZone);
    const is = row.valueIn(column);
    return !sameJson(would, is) && !(isBlank(would) && isBlank(is));
  });
}

/** Whether a row was made while a column was retired. */
export function isMadeSince({ retired }: ColumnEntry, { createdAt }: RowValues): boolean {
  return retired !== null && createdAt > retired.at;
}

function resultOf(
  { expression, inputs }: Pick<Formula, 'expression'> & { inputs: ReadonlyMap<string, Input> },
  read: (input: Input) => Json,
  clock: Clock,
): Value | Fault {
  const definitionOf = (name: string): ValueRules | undefined => {
    const input = inputs.get(name);
    return input && ('shape' in input ? input.shape : input);
  };
  const record = (name: string): Value => {
    const [input, rules] = [inputs.get(name), definitionOf(name)];
    return input && rules ? toExpression(read(input), rules) : null;
  };
  try {
    return evaluate(expression, { record, definitionOf, user: NOBODY, ...clock });
  } catch (error) {
    if (error instanceof ExpressionError) return expressionFailed('backfill', error);
    throw error;
  }
}
