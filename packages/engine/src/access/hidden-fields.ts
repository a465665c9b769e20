import { fieldPermission, type OrganizationAccess } from '@objectsmith/core';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import { inputPaths, isRollup, readsFar } from '../model/paths.js';
import type { Schema } from '../model/schema.js';
import { summaryOf } from '../model/summary.js';

/** The fields that a caller may not read: those its sets hide, and all that are computed from them. */
export function hiddenFields(
  model: ObjectModel,
  part: OrganizationAccess,
  schema: Schema,
): Set<string> {
  if (part.permissionSets.every((set) => !set.fields)) return new Set();
  return hiddenWithInputs(
    model,
    schema,
    (owner, field) => !fieldPermission(part, owner, field.name).readable,
  );
}

/** The fields of an object that are closed, or are computed from one that is, in whatever object. */
export function hiddenWithInputs(
  model: ObjectModel,
  schema: Schema,
  isClosed: (owner: ObjectModel, field: FieldModel) => boolean,
): Set<string> {
  const verdicts = new Map<FieldModel, boolean>();

  function isHidden(owner: ObjectModel, field: FieldModel): boolean {
    if (!verdicts.has(field)) {
      // A stored field may read its own previous value.
      verdicts.set(field, false);
      verdicts.set(field, isClosed(owner, field) || hasHiddenInput(owner, field));
    }
    return verdicts.get(field) === true;
  }

  function hasHiddenInput(owner: ObjectModel, field: FieldModel): boolean {
    const summary = isRollup(field) ? summaryOf(field, owner, schema) : undefined;
    return (
      (summary !== undefined && isHidden(summary.child, summary.link)) ||
      inputPaths({ model: owner, field }, schema)
        .flat()
        .some((input) => isHidden(input.model, input.field))
    );
  }

  return new Set(
    [...model.allFields.values()].filter((field) => isHidden(model, field)).map(({ name }) => name),
  );
}

/** The fields that every reader of a record sees alike: no set hides them, and they read no other record through a lookup. */
export function unguardedFields(model: ObjectModel, schema: Schema): string[] {
  const member = {
    organizationId: '',
    positions: [],
    capabilities: new Set<string>(),
    delegations: [],
  };
  const hidden = [...schema.registry.catalog.permissionSets.values()].map((set) =>
    hiddenFields(model, { ...member, rung: 'MEMBER', permissionSets: [set] }, schema),
  );
  return [...model.allFields.values()]
    .filter((field) => !readsFar({ model, field }, schema))
    .map(({ name }) => name)
    .filter((name) => !hidden.some((names) => names.has(name)));
}
