import { present, tidy } from '@objectsmith/core';
import {
  column,
  type Aggregate,
  type Operand,
  type Predicate,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { fieldTraits, type AggregateFunction, type Json } from '@objectsmith/spec';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import { columnTypeOf, decodeValue, shownValue } from '../values/field-values.js';
import type { ValueRules } from '../values/value-kind.js';

/** Something that the database can select, test and sort by, with the type of its values. */
export interface Term {
  name: string;
  operand: Operand;
  rules: ValueRules;
  decode(stored: SqlValue): Json;
}

/** The rules of a count. */
export const WHOLE_NUMBER: ValueRules = { type: 'number', scale: 0 };

/** The term of a field that has a column. */
export function storedTerm(field: FieldModel): Term {
  const { name, storage, columnType } = field;
  return {
    name,
    operand: column(present(storage, 'a column').column, columnType),
    rules: field,
    decode: fieldTraits(field).isSecret
      ? (stored) => shownValue(stored, field)
      : (stored) => decodeValue(stored, columnType),
  };
}

/** A term of the record that a lookup points at. It is null unless that record passes `where`. */
export function linkedTerm(
  lookup: FieldModel,
  { table }: ObjectModel,
  where: Predicate,
  term: Term,
): Term {
  const through = storedTerm(lookup).operand;
  return {
    ...term,
    name: `${lookup.name}.${term.name}`,
    operand: { kind: 'linked', through, table, where, value: term.operand },
  };
}

/** The term of something that is worked out in a formula. */
export function computedTerm(operand: Operand, rules: ValueRules): Term {
  return {
    name: 'A part of it',
    operand,
    rules,
    decode: (stored) => decodeValue(stored, columnTypeOf(rules)),
  };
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
  const scale = work === 'count' ? 0 : work === 'sum' ? of?.rules.scale : undefined;
  const rules =
    of && (work === 'min' || work === 'max') ? of.rules : ({ type: 'number', scale } as const);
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
