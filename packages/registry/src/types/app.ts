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
    if (entry.type === 'dashboard' || entry.type === 'report') {
      const key = `${entry.type}Name` as const;
      const name: unknown = entry[key];
      // These were stored unchecked, so one may name nothing. Studio leaves such an entry out.
      if (typeof name === 'string') {
        yield { target: { type: entry.type, name }, path: [...path, at, key], isInferred: true };
      }
    }
    yield* navigationReferences(entry.children, [...path, at, 'children']);
  }
}
