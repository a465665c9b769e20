import {
  evaluate,
  parseExpression,
  remember,
  type Expression,
  type Scope,
} from '@objectsmith/core';
import type { ResolvedField } from '@objectsmith/registry';
import { embeddedSource, isList, type Json } from '@objectsmith/spec';
import { fromExpression } from './field-values.js';

const parsed = new WeakMap<ResolvedField, Expression>();

/** Whether a field fills itself when a new record leaves it out. */
export function hasDefault(field: ResolvedField): boolean {
  return (
    (field.defaultValue ?? null) !== null || (field.options ?? []).some((option) => option.default)
  );
}

/** A field's default, if that is an expression. */
export function defaultExpression(field: ResolvedField): Expression | undefined {
  const source = embeddedSource(field.defaultValue);
  return source === undefined ? undefined : remember(parsed, field, () => parseExpression(source));
}

/** A field's default: its `defaultValue`, which may be an expression, or else its default options. */
export function defaultOf(field: ResolvedField, scope: Scope): Json {
  const expression = defaultExpression(field);
  if (expression) return fromExpression(evaluate(expression, scope), field, scope.timeZone);
  const chosen = (field.options ?? [])
    .filter((option) => option.default)
    .map((option) => option.value);
  return field.defaultValue ?? (isList(field) && chosen.length > 0 ? chosen : (chosen[0] ?? null));
}
