import { evaluate, ExpressionError, present } from '@objectsmith/core';
import type { StorageMap } from '@objectsmith/driver-sql';
import type { ResolvedObject } from '@objectsmith/registry';
import type { Json } from '@objectsmith/spec';
import { acceptValue, fromExpression } from '../values/field-values.js';
import { Fault } from '../values/value-kind.js';
import { expressionOf, knownField, objectModel } from './object-model.js';
import { recordScope, type Viewpoint } from './record-scope.js';

/** For a change of metadata: what a write would store for a field's expression, or why it would be refused. */
export function storedValuer(
  object: ResolvedObject,
  storage: StorageMap,
): (field: string, stored: (field: string) => Json, viewpoint: Viewpoint) => Json | Fault {
  const model = objectModel(object, storage);
  return (name, stored, viewpoint) => {
    const field = knownField(model, name);
    const expression = present(expressionOf(field, 'expression'), `the expression of "${name}"`);
    try {
      const result = evaluate(expression, recordScope(model, stored, viewpoint));
      return acceptValue(fromExpression(result, field), field);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      const reason = error.message.replace(/\.$/, '');
      return new Fault('expression_failed', `needs its expression worked out (${reason})`);
    }
  };
}
