import type { ColumnType } from '@objectsmith/driver-sql';
import type { FieldDefinition, Json } from '@objectsmith/spec';

/** Why a value does not fit a field. The message reads on from the field's name. */
export class Fault {
  constructor(
    readonly code: string,
    readonly message: string,
    /** The same without the value, for someone who may not see that. */
    readonly rule = message,
  ) {}
}

/** What the values of a field depend on. */
export type ValueRules = Pick<
  FieldDefinition,
  | 'type'
  | 'multiple'
  | 'maxLength'
  | 'minLength'
  | 'min'
  | 'max'
  | 'scale'
  | 'options'
  | 'dimensions'
  | 'accept'
  | 'maxSize'
>;

/** How one kind of value is stored, read, checked and filtered. It never sees null, or a field's whole list. */
export interface ValueKind {
  column: ColumnType;
  /** The one form in which a value is stored and answered. */
  parse(input: Json, field: ValueRules): Json | Fault;
  /** Whether a parsed value is within the field's bounds. */
  check(value: never, field: ValueRules): Fault | undefined;
  /** The value that some text spells, as in a query string. What it cannot read it gives back. */
  fromText(text: string): Json;
  /** Whether a filter can look for a part of a value. */
  matchesParts: boolean;
  /** Whether the word "null" in a filter is a value. A query string has no null of its own. */
  takesNullAsWord: boolean;
}

/** The fault of a value of the wrong type. */
export function expected(what: string): Fault {
  return new Fault('invalid_type', `must be ${what}`);
}
