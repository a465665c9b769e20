import {
  inValue,
  toField,
  toFields,
  toObject,
  type Reference,
  type TypeRules,
} from '@objectsmith/registry';
import { issueAt, type MappingDefinition } from '@objectsmith/spec';
import { obstaclesIn } from './obstacles-in.js';

export const mappingRules: TypeRules<MappingDefinition> = {
  references: mappingReferences,
  // A package may be written for a runtime that runs more transforms, and the rest of it still installs.
  check: (mapping, { row, registry }) => ({
    problems: [],
    warnings: obstaclesIn(mapping, registry).map(({ path, reason }) =>
      issueAt(row, path, 'cannot_run', `${reason} An import refuses this mapping.`),
    ),
  }),
  isIdle: () => false,
  reach: () => undefined,
  ownRecords: null,
};

function* mappingReferences(mapping: MappingDefinition): Generator<Reference> {
  const { targetObject: object, upsertKey, fieldMapping } = mapping;
  yield toObject(object, ['targetObject']);
  yield* toFields(object, upsertKey, ['upsertKey']);
  for (const [at, { target, params }] of fieldMapping.entries()) {
    const path = ['fieldMapping', at];
    if (typeof params?.object === 'string') {
      const loosely = { isInferred: true };
      yield toObject(params.object, [...path, 'params', 'object'], loosely);
      if (typeof params.fromField === 'string') {
        yield toField(params.object, params.fromField, [...path, 'params', 'fromField'], loosely);
      }
    }
    if (Array.isArray(target)) yield* toFields(object, target, [...path, 'target']);
    else yield toField(object, target, [...path, 'target']);
    const [field = ''] = [target].flat();
    yield* inValue(object, field, params?.value, [...path, 'params', 'value']);
    for (const [text, value] of Object.entries(params?.valueMap ?? {})) {
      yield* inValue(object, field, value, [...path, 'params', 'valueMap', text]);
    }
  }
}
