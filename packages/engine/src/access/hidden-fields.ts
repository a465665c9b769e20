import {
  conditionsOf,
  fieldPermission,
  fieldReads,
  type OrganizationAccess,
} from '@objectsmith/core';
import { fieldTraits } from '@objectsmith/spec';
import {
  expressionOf,
  knownField,
  type FieldModel,
  type ObjectModel,
} from '../model/object-model.js';
import type { Schema } from '../model/schema.js';
import { summaryOf } from '../model/summary.js';

/** The fields that a caller may not read: those its sets hide, and all that are computed from them. */
export function hiddenFields(
  model: ObjectModel,
  part: OrganizationAccess,
  schema: Schema,
): Set<string> {
  const verdicts = new Map<FieldModel, boolean>();

  function isHidden(owner: ObjectModel, field: FieldModel): boolean {
    if (!verdicts.has(field)) {
      // A stored field may read its own previous value.
      verdicts.set(field, false);
      verdicts.set(
        field,
        !fieldPermission(part, owner, field.name).readable || hasHiddenInput(owner, field),
      );
    }
    return verdicts.get(field) === true;
  }

  function hasHiddenInput(owner: ObjectModel, field: FieldModel): boolean {
    if (fieldTraits(field).filledBy === 'rollup') {
      const { child, link, source, filter } = summaryOf(field, owner, schema);
      const tested = conditionsOf(filter).map((condition) => knownField(child, condition.field));
      return [link, source ?? link, ...tested].some((input) => isHidden(child, input));
    }
    const expression = expressionOf(field, 'expression');
    return (
      expression !== undefined &&
      fieldReads(expression).some(({ name }) => isHidden(owner, knownField(owner, name)))
    );
  }

  if (part.permissionSets.every((set) => !set.fields)) return new Set();
  return new Set(
    [...model.allFields.values()].filter((field) => isHidden(model, field)).map(({ name }) => name),
  );
}
