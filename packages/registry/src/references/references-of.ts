import { remember } from '@objectsmith/core';
import type {
  Definitions,
  JsonObject,
  JsonPath,
  NavigationEntry,
  PermissionSetDefinition,
  SeedDefinition,
} from '@objectsmith/spec';
import { definitionOf, type ItemRow } from '../item-row.js';
import { flowReferences } from './flow-references.js';
import { extensionReferences, objectReferences } from './object-references.js';
import { inExpression, toField, toFields, toObject, type Reference } from './reference.js';
import { viewReferences } from './view-references.js';

type Finders = {
  [Type in keyof Definitions]?: (definition: Definitions[Type]) => Iterable<Reference>;
};

const FINDERS: Finders = {
  object: objectReferences,
  object_extension: extensionReferences,
  view: viewReferences,
  app: (app) => navigationReferences(app.navigation, ['navigation']),
  permission: permissionReferences,
  position: (position) => toItems('permission', position.permissionSets, ['permissionSets']),
  seed: seedReferences,
  hook: ({ object, condition }) => [
    toObject(object, ['object']),
    ...inExpression(object, condition, ['condition']),
  ],
  flow: flowReferences,
};

const found = new WeakMap<JsonObject, Reference[]>();

/** Every place in an item that names something. Checks, renames and copies all work from this list. */
export function referencesOf(row: ItemRow): readonly Reference[] {
  return remember(found, row.body, () =>
    Object.hasOwn(FINDERS, row.type) ? find(row, row.type as keyof Definitions) : [],
  );
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties the finder to its definition
function find<Type extends keyof Definitions>(row: ItemRow, type: Type): Reference[] {
  const definition = definitionOf(row, type);
  return definition ? [...(FINDERS[type]?.(definition) ?? [])] : [];
}

function toItems(type: string, names: readonly string[] | undefined, path: JsonPath): Reference[] {
  return (names ?? []).map((name, index) => ({ target: { type, name }, path: [...path, index] }));
}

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

function* permissionReferences(set: PermissionSetDefinition): Generator<Reference> {
  yield* toItems('capability', set.systemPermissions, ['systemPermissions']);
  for (const object of Object.keys(set.objects ?? {})) {
    if (object !== '*') yield toObject(object, ['objects', object], { inKey: true });
  }
  for (const key of Object.keys(set.fields ?? {})) {
    const [object = '', field = ''] = key.split('.');
    yield toObject(object, ['fields', key], { inKey: true });
    yield toField(object, field, ['fields', key], { inKey: true, at: object.length + 1 });
  }
  for (const [at, rule] of (set.rowLevelSecurity ?? []).entries()) {
    const path = ['rowLevelSecurity', at];
    yield toObject(rule.object, [...path, 'object']);
    yield* inExpression(rule.object, rule.using, [...path, 'using']);
    yield* inExpression(rule.object, rule.check, [...path, 'check']);
    yield* toItems('position', rule.positions, [...path, 'positions']);
  }
}

function* seedReferences({ object, externalId, records }: SeedDefinition): Generator<Reference> {
  yield toObject(object, ['object']);
  if (Array.isArray(externalId)) yield* toFields(object, externalId, ['externalId']);
  else {
    yield toField(object, externalId ?? 'name', ['externalId'], {
      implied: externalId === undefined,
    });
  }
  for (const [at, record] of records.entries()) {
    for (const field of Object.keys(record)) {
      yield toField(object, field, ['records', at, field], { inKey: true });
    }
  }
}
