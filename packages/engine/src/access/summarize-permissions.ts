import type { RouteAnswer } from '@objectsmith/spec';
import type { Policies } from './policies.js';

export type PermissionSummary = Pick<RouteAnswer<'getMyPermissions'>, 'objects' | 'fields'>;

/** The objects that a caller can do anything with in the active organization, and their restricted or named fields. */
export function summarizePermissions(policies: Policies): PermissionSummary {
  const { schema, access } = policies;
  const named = new Set(
    access.active?.permissionSets.flatMap((set) => Object.keys(set.fields ?? {})),
  );
  const summary: PermissionSummary = { objects: {}, fields: {} };
  for (const { name, packageId } of schema.registry.objects()) {
    const model = schema.known(name);
    const standing = policies.of(model).standingIn(access.active?.organizationId);
    if (
      !standing ||
      !schema.registry.isEnabled(packageId) ||
      !Object.values(standing.permission).includes(true)
    ) {
      continue;
    }
    summary.objects[name] = standing.permission;
    for (const field of model.allFields.keys()) {
      const key = `${name}.${field}`;
      const readable = !standing.hidden.has(field);
      if (!readable || named.has(key)) {
        summary.fields[key] = { readable, editable: readable && standing.isEditable(field) };
      }
    }
  }
  return summary;
}
