import { ObjectsmithError } from '@objectsmith/core';
import type { PackageRecord } from '@objectsmith/registry';
import { ROUTES, toJson, type RouteAnswer } from '@objectsmith/spec';
import type { Run } from '../change-set.js';
import { describePackage, packageNamed } from '../lookups.js';
import { defineVerb, type Intent } from '../verb.js';
import { PackageRequestSchema } from './requests.js';

function amend(
  run: Run,
  id: string,
  message: string,
  changes: Partial<PackageRecord>,
): Intent<RouteAnswer<'updatePackage'>> {
  const before = packageNamed(run.snapshot.registry, id);
  return {
    changeSet: {
      packageId: id,
      message,
      packages: [{ id, before, after: { ...before, ...changes, updatedAt: run.now } }],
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
  intend(run, { packageId, name, version, description, dependencies }) {
    const record = packageNamed(run.snapshot.registry, packageId);
    const manifest = {
      ...record.manifest,
      ...toJson({ name, version, description, dependencies }),
    };
    const intent = amend(run, packageId, `Update ${packageId}`, { manifest });
    if (record.source !== 'authored') intent.changeSet.refusal = readOnlyPackage(record);
    return intent;
  },
});

/** Serves a package's objects again. */
export const enablePackage = defineVerb({
  operation: 'enable',
  request: PackageRequestSchema,
  intend: (run, { packageId }) => amend(run, packageId, `Enable ${packageId}`, { enabled: true }),
});

/** Stops serving a package's objects. */
export const disablePackage = defineVerb({
  operation: 'disable',
  request: PackageRequestSchema,
  intend: (run, { packageId }) => amend(run, packageId, `Disable ${packageId}`, { enabled: false }),
});
