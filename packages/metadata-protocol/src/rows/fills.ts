import { ExpressionError, fieldReads, parseExpression, UTC, type Clock } from '@objectsmith/core';
import { acceptValue, defaultOf, Fault, hasDefault, localized, NOBODY } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import { embeddedSource, type Json } from '@objectsmith/spec';

/** The value that rows get where a required field is empty: its default, if that is the same for all. */
export function fillOf(field: ResolvedField, clock: Clock): Json {
  return field.required && !field.reference ? sharedDefault(field, clock) : null;
}

/** The value that a field's default gives the rows that were there before it, unless that is an expression. */
export function arrivalFillOf(field: ResolvedField): Json {
  // One value cannot be unique in all of them.
  const fits = embeddedSource(field.defaultValue) === undefined && !field.unique;
  return fits && field.expression === undefined
    ? sharedDefault(field, { now: new Date(), timeZone: UTC })
    : null;
}

function sharedDefault(field: ResolvedField, clock: Clock): Json {
  const source = embeddedSource(field.defaultValue);
  if (!hasDefault(field)) return null;
  try {
    if (source !== undefined && fieldReads(parseExpression(source)).length > 0) return null;
    const given = defaultOf(field, { record: () => null, user: NOBODY, ...clock });
    const value = acceptValue(localized(given, field, clock.timeZone), field);
    return value instanceof Fault ? null : value;
  } catch (error) {
    // Then there is no default to give, and the plan reports the rows that lack a value.
    if (error instanceof ExpressionError) return null;
    throw error;
  }
}
