import {
  inExpression,
  inValue,
  toField,
  toItems,
  toObject,
  type Reference,
} from '@objectsmith/registry';
import { hasAddress, placeholdersIn, type ActionDefinition } from '@objectsmith/spec';
import { conditionsOf, parseCondition } from './conditions.js';

/**
 * What an action names. A package may come with one that names what it never had, and has to load all the same.
 * So these count only against a change that takes something away, and the action's own checks see to the rest.
 */
export function actionReferences(action: ActionDefinition): Reference[] {
  const needed = [...neededBy(action), ...formsOf(action)];
  return [
    ...needed.map((reference) => ({ ...reference, isInferred: true })),
    ...toItems('capability', action.requiredPermissions, ['requiredPermissions']),
  ];
}

/** What an action cannot run without. */
export function* neededBy(action: ActionDefinition): Generator<Reference> {
  const { objectName: object, type, target, params = [] } = action;
  if (type === 'flow' && target !== undefined) {
    yield { target: { type, name: target }, path: ['target'] };
  }
  for (const [at, { reference }] of params.entries()) {
    if (reference !== undefined) yield toObject(reference, ['params', at, 'reference']);
  }
  if (object === undefined) return;
  yield toObject(object, ['objectName']);
  for (const [key, condition] of conditionsOf(action)) {
    yield* inExpression(object, condition, [key], undefined, parseCondition);
  }
  for (const [at, { field, defaultValue, options = [] }] of params.entries()) {
    if (field === undefined) continue;
    yield toField(object, field, ['params', at, 'field']);
    yield* inValue(object, field, defaultValue, ['params', at, 'defaultValue']);
    for (const [place, { value }] of options.entries()) {
      yield* inValue(object, field, value, ['params', at, 'options', place, 'value']);
    }
  }
  const address = hasAddress(type) ? target : undefined;
  for (const { of, name, at } of placeholdersIn(address ?? '')) {
    if (of === 'record') yield toField(object, name, ['target'], { at });
  }
}

/** A form is named by its view or by its object. A view's name starts with its object's, and follows that. */
function formsOf({ type, target }: ActionDefinition): Reference[] {
  if ((type !== 'form' && type !== 'modal') || target === undefined) return [];
  const [object = ''] = target.split('.');
  return [
    { target: { type: 'view', name: target }, path: ['target'] },
    toObject(object, ['target']),
  ];
}
