import { inZone, UTC } from '@objectsmith/core';
import { fieldTraits, type Json } from '@objectsmith/spec';
import type { ValueRules } from './value-kind.js';

/** A value for a field. A day or a time without an offset, given for a datetime, is read in a zone. */
export function localized(input: Json, field: ValueRules, timeZone: string): Json {
  if (timeZone === UTC || fieldTraits(field).calendar !== 'moment') return input;
  const read = (value: Json): Json => (typeof value === 'string' ? inZone(value, timeZone) : value);
  return Array.isArray(input) ? input.map(read) : read(input);
}
