import {
  evaluate,
  ExpressionError,
  remember,
  type Access,
  type Scope,
  type Value,
} from '@objectsmith/core';
import { leadsTo } from '@objectsmith/registry';
import { fieldTraits, type Json } from '@objectsmith/spec';
import { fromExpression, toExpression } from '../values/field-values.js';
import { expressionOf, fieldNamed, type FieldModel, type ObjectModel } from './object-model.js';
import type { Schema } from './schema.js';

/** Who is asking and when. */
export type Viewpoint = Pick<Scope, 'user' | 'now' | 'timeZone'>;

/** The `current_user` of what no user does. */
export const NOBODY: Scope['user'] = {
  id: null,
  email: null,
  name: null,
  organization_id: null,
  positions: [],
};

/** A caller as `current_user`, within the organization of the record at hand. */
export function userIn(
  { user, scope, active }: Access,
  organizationId: Json | undefined,
): Scope['user'] {
  const part = scope.find((each) => each.organizationId === organizationId) ?? active;
  return {
    id: user?.id ?? null,
    email: user?.email ?? null,
    name: user?.name ?? null,
    organization_id: part?.organizationId ?? null,
    positions: [...(part?.positions ?? [])],
  };
}

/**
 * A record as expressions see it. Its formulas are worked out when they are read, once each.
 * With a `schema` it follows lookups, and then `stored` is also asked for names such as `firm.name`.
 */
export function recordScope(
  model: ObjectModel,
  stored: (field: string) => Json | undefined,
  viewpoint: Viewpoint,
  schema?: Schema,
): Scope {
  const formulas = new Map<string, Value>();
  let linked: Map<FieldModel, Scope> | undefined;

  /** The record that the first name of a path leads to, and the rest of the path. */
  function follow(path: string): [scope: Scope, rest: string] | undefined {
    const dot = path.indexOf('.');
    const lookup = dot < 0 ? undefined : fieldNamed(model, path.slice(0, dot));
    const target = schema?.find(leadsTo(lookup) ?? '');
    if (!lookup || !target) return undefined;
    const behind = (name: string): Json | undefined => stored(`${lookup.name}.${name}`);
    const inner = remember((linked ??= new Map<FieldModel, Scope>()), lookup, () =>
      recordScope(target, behind, viewpoint, schema),
    );
    return [inner, path.slice(dot + 1)];
  }

  const scope: Scope = {
    ...viewpoint,
    definitionOf(name) {
      const [inner, rest = ''] = follow(name) ?? [];
      return inner ? inner.definitionOf?.(rest) : model.allFields.get(name);
    },
    record(name) {
      const field = fieldNamed(model, name);
      if (!field) {
        const [inner, rest = ''] = follow(name) ?? [];
        return inner?.record(rest) ?? null;
      }
      if (fieldTraits(field).filledBy !== 'expression') {
        return toExpression(stored(field.name) ?? null, field);
      }
      // A lookup that leads nowhere has no formulas either.
      if (schema && stored('id') === null) return null;
      if (!formulas.has(name)) formulas.set(name, formulaValue(field, scope));
      return formulas.get(name) ?? null;
    },
  };
  return scope;
}

/** A formula that cannot be worked out for one record is null there, so that the record stays readable. */
function formulaValue(field: FieldModel, scope: Scope): Value {
  const expression = expressionOf(field, 'expression');
  try {
    const value = expression ? evaluate(expression, scope) : null;
    return typeof value === 'number' ? fromExpression(value, field) : value;
  } catch (error) {
    if (error instanceof ExpressionError) return null;
    throw error;
  }
}
