import { evaluate, ExpressionError } from '@objectsmith/core';
import type { StorageMap } from '@objectsmith/driver-sql';
import type { ResolvedObject } from '@objectsmith/registry';
import type { Json } from '@objectsmith/spec';
import { defaultOf } from '../values/default-value.js';
import { acceptValue, fromExpression } from '../values/field-values.js';
import { localized } from '../values/localized.js';
import { Fault } from '../values/value-kind.js';
import { expressionOf, knownField, objectModel } from './object-model.js';
import { recordScope, type Viewpoint } from './record-scope.js';

/** For a change of metadata: what a write would store for a field's expression or else its default, or why it would be refused. */
export function storedValuer(
  object: ResolvedObject,
  storage: StorageMap,
): (field: string, stored: (field: string) => Json, viewpoint: Viewpoint) => Json | Fault {
  const model = objectModel(object, storage);
  return (name, stored, viewpoint) => {
    const field = knownField(model, name);
    const expression = expressionOf(field, 'expression');
    const scope = recordScope(model, stored, viewpoint);
    try {
      const value = expression
        ? fromExpression(evaluate(expression, scope), field, viewpoint.timeZone)
        : defaultOf(field, scope);
      return acceptValue(localized(value, field, viewpoint.timeZone), field);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      return expressionFailed(expression ? 'expression' : 'default', error);
    }
  };
}

/** The fault of a row for which one of a field's expressions cannot be worked out. */
export function expressionFailed(which: string, error: ExpressionError): Fault {
  const because = (reason: string): string =>
    `needs its ${which} worked out (${reason.replace(/\.$/, '')})`;
  return new Fault('expression_failed', because(error.message), because(error.withoutValues));
}
