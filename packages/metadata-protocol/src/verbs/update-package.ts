import { ObjectsmithError } from '@objectsmith/core';
import type { PackageRecord } from '@objectsmith/registry';
import { ROUTES, toJson, type RouteAnswer } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { describePackage, packageNamed } from '../lookups.js';
import { defineVerb, type Intent } from '../verb.js';
import { PackageRequestSchema } from './requests.js';

function amend(
  context: ChangeContext,
  id: string,
  message: string,
  changes: Partial<PackageRecord>,
): Intent<RouteAnswer<'updatePackage'>> {
  const before = packageNamed(context.snapshot.registry, id);
  return {
    changeSet: {
      origin: { kind: 'edit' },
      packageId: id,
      message,
      packages: [{ id, before, after: { ...before, ...changes, updatedAt: context.now } }],
    },
    answer: ({ receipt, next }) => ({
      ...describePackage(packageNamed(next.registry, id)),
      ...receipt,
    }),
  };
}

/** The refusal to edit or remove a package that is not authored here. */
export function readOnlyPackage({ manifest, source }: PackageRecord): ObjectsmithError {
  return new ObjectsmithError(
    'WRITABLE_PACKAGE_REQUIRED',
    `"${manifest.id}" is a read-only (${source}) package. Change it where it comes from.`,
  );
}

/** Changes an authored package's name, version, description or dependencies. */
export const updatePackage = defineVerb({
  operation: 'update',
  request: PackageRequestSchema.extend(ROUTES.updatePackage.body.shape),
  intend(context, { packageId, name, version, description, dependencies }) {
    const record = packageNamed(context.snapshot.registry, packageId);
    const manifest = {
      ...record.manifest,
      ...toJson({ name, version, description, dependencies }),
    };
    const intent = amend(context, packageId, `Update ${packageId}`, { manifest });
    if (record.source !== 'authored') intent.changeSet.refusal = readOnlyPackage(record);
    return intent;
  },
});

/** Serves a package's objects again. */
export const enablePackage = defineVerb({
  operation: 'enable',
  request: PackageRequestSchema,
  intend: (context, { packageId }) =>
    amend(context, packageId, `Enable ${packageId}`, { enabled: true }),
});

/** Stops serving a package's objects. */
export const disablePackage = defineVerb({
  operation: 'disable',
  request: PackageRequestSchema,
  intend: (context, { packageId }) =>
    amend(context, packageId, `Disable ${packageId}`, { enabled: false }),
});
