import { ObjectsmithError, tidy } from '@objectsmith/core';
import { column, type Aggregate, type Operand, type SqlValue } from '@objectsmith/driver-sql';
import { fieldTraits, type AggregateFunction, type Json } from '@objectsmith/spec';
import type { FieldModel } from '../model/object-model.js';
import { columnTypeOf, decodeValue } from '../values/field-values.js';
import type { ValueRules } from '../values/value-kind.js';

/** Something that the database can select, test and sort by, with the type of its values. */
export interface Term {
  name: string;
  operand: Operand;
  rules: ValueRules;
  decode(stored: SqlValue): Json;
}

/** The term of a field that has a column. `code` is the refusal for one that has none. */
export function storedTerm(
  field: FieldModel,
  code: 'INVALID_FILTER' | 'INVALID_SORT' | 'INVALID_FIELD',
): Term {
  const { name, storage, columnType } = field;
  if (storage) {
    return {
      name,
      operand: column(storage.column, columnType),
      rules: field,
      decode: (stored) => decodeValue(stored, columnType),
    };
  }
  throw new ObjectsmithError(
    code,
    `The ${field.type} "${name}" is worked out when it is read, so it cannot be used here. A field of a stored type with an "expression" can.`,
  );
}

/** What a term is tested by, against values that are `comparable`. */
export function testedBy({ operand, rules }: Term): Operand {
  return fieldTraits(rules).isCaseless ? { kind: 'folded', of: operand } : operand;
}

/** What the database holds for a term. Databases disagree on comparing a number with text, so nothing does. */
export function storedType({ rules }: Term): 'number' | 'string' {
  return ['number', 'boolean'].includes(columnTypeOf(rules)) ? 'number' : 'string';
}

/** The term of an aggregate over another term, or with none, of the number of records. */
export function aggregateTerm(
  name: string,
  work: AggregateFunction,
  of: Term | undefined,
): Term & { operand: Aggregate } {
  const rules = of && (work === 'min' || work === 'max') ? of.rules : ({ type: 'number' } as const);
  const type = columnTypeOf(rules);
  return {
    name,
    rules,
    operand: { kind: 'aggregate', function: work, of: of?.operand, scale: of?.rules.scale },
    decode: (stored) =>
      typeof stored === 'number' && (work === 'sum' || work === 'avg')
        ? tidy(stored)
        : decodeValue(stored, type),
  };
}
