import { evaluate, ExpressionError, type Access, type Scope, type Value } from '@objectsmith/core';
import { fieldTraits, type Json } from '@objectsmith/spec';
import { fromExpression, toExpression } from '../values/field-values.js';
import { expressionOf, type FieldModel, type ObjectModel } from './object-model.js';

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

/** A record as expressions see it. Its formulas are worked out when they are read, once each. */
export function recordScope(
  model: ObjectModel,
  stored: (field: string) => Json | undefined,
  viewpoint: Viewpoint,
): Scope {
  const formulas = new Map<string, Value>();
  const scope: Scope = {
    ...viewpoint,
    definitionOf: (name) => model.allFields.get(name),
    record(name) {
      const field = model.allFields.get(name);
      if (!field) return null;
      if (fieldTraits(field).filledBy !== 'expression') {
        return toExpression(stored(name) ?? null, field);
      }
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
