import type {
  FieldDefinition,
  JsonPath,
  ObjectDefinition,
  ObjectExtensionDefinition,
} from '@objectsmith/spec';
import { expressionsOf, rulesOf } from '../object-expressions.js';
import { optionConditionsOf } from '../option-conditions.js';
import { inValue, toOption } from './option-mentions.js';
import { inExpression } from './in-expression.js';
import { inFilter } from './in-filter.js';
import { toField, toFields, toObject, type Reference } from './reference.js';

/** What an object names. */
export function* objectReferences(object: ObjectDefinition): Generator<Reference> {
  const { name } = object;
  yield* declaredReferences(name, object);
  if (object.nameField) yield toField(name, object.nameField, ['nameField']);
  for (const [at, index] of (object.indexes ?? []).entries()) {
    yield* toFields(name, index.fields, ['indexes', at, 'fields']);
  }
  for (const [rule, path] of rulesOf(object)) {
    if ('field' in rule) yield toField(name, rule.field, [...path, 'field']);
    if ('fields' in rule) yield* toFields(name, rule.fields, [...path, 'fields']);
    if (rule.type !== 'state_machine') continue;
    for (const key of ['transitions', 'initialStates'] as const) {
      yield* inValue(name, rule.field, rule[key], [...path, key]);
    }
    for (const state of Object.keys(rule.transitions)) {
      yield toOption(name, rule.field, state, {
        path: [...path, 'transitions', state],
        inKey: true,
      });
    }
  }
}

/** What an extension names. */
export function* extensionReferences(extension: ObjectExtensionDefinition): Generator<Reference> {
  yield toObject(extension.extend, ['extend']);
  yield* declaredReferences(extension.extend, { fields: extension.fields });
}

function* declaredReferences(
  object: string,
  declared: Pick<ObjectDefinition, 'fields' | 'validations'>,
): Generator<Reference> {
  for (const [name, field] of Object.entries(declared.fields)) {
    if (field.reference) yield toObject(field.reference, ['fields', name, 'reference']);
    yield* inValue(object, name, field.defaultValue, ['fields', name, 'defaultValue']);
    yield* summaryReferences(field, ['fields', name, 'summaryOperations']);
    // An unknown name there is for the field's own check, which bears with one that is stored already.
    for (const { input, path } of optionConditionsOf(field)) {
      const named = inExpression(object, input, ['fields', name, ...path]);
      yield* named.map((each) => ({ ...each, isInferred: true }));
    }
  }
  for (const { input, path, isCondition } of expressionsOf(declared)) {
    yield* inExpression(object, input, path, isCondition ? undefined : String(path[1]));
  }
}

function* summaryReferences(
  { summaryOperations: summary }: FieldDefinition,
  path: JsonPath,
): Generator<Reference> {
  if (!summary) return;
  yield toObject(summary.object, [...path, 'object']);
  for (const key of ['field', 'relationshipField'] as const) {
    if (summary[key]) yield toField(summary.object, summary[key], [...path, key]);
  }
  yield* inFilter(summary.object, summary.filter, [...path, 'filter']);
}
