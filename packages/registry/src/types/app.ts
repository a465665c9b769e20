import type { Definitions, JsonPath, NavigationEntry } from '@objectsmith/spec';
import { toObject, type Reference } from '../references/reference.js';
import { onlyProblems, type TypeRules } from './type-rules.js';

export const appRules: TypeRules<Definitions['app']> = {
  references: (app) => navigationReferences(app.navigation, ['navigation']),
  check: () => onlyProblems(),
  isIdle: () => false,
  reach: () => undefined,
  ownRecords: null,
};

function* navigationReferences(
  entries: NavigationEntry[] | undefined,
  path: JsonPath,
): Generator<Reference> {
  for (const [at, entry] of (entries ?? []).entries()) {
    if (entry.type === 'object' && entry.objectName && entry.requiresObject !== entry.objectName) {
      yield toObject(entry.objectName, [...path, at, 'objectName']);
    }
    yield* navigationReferences(entry.children, [...path, at, 'children']);
  }
}
