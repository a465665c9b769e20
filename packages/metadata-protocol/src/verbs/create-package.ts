import { itemRow, keyOf, portableHeader } from '@objectsmith/registry';
import {
  isJsonObject,
  ROUTES,
  sameJson,
  WriteOptionsSchema,
  type RouteAnswer,
} from '@objectsmith/spec';
import { describePackage, packageNamed } from '../lookups.js';
import { sparingExports } from '../renames/with-earlier-names.js';
import { defineVerb } from '../verb.js';
import { manifestContents, newPackage, packageExists } from './manifest-contents.js';
import { environmentChange } from './requests.js';

/** Creates an authored package and publishes the items in its manifest; with `overwrite`, makes an existing one match it. */
export const createPackage = defineVerb({
  operation: 'create',
  looksAhead: true,
  request: WriteOptionsSchema.extend(ROUTES.createPackage.body.shape),
  async intend(context, { manifest, message, overwrite, enableOnInstall, withSampleData }) {
    const { registry } = context.snapshot;
    // A package that is only ever edited in place need not be given a version.
    const versioned = isJsonObject(manifest.manifest)
      ? manifest
      : { ...manifest, version: manifest.version ?? '0.1.0' };
    const { header, items, refusal, ...findings } = manifestContents(context, versioned);
    const { id } = header;
    const existing = registry.packages.get(id);
    const before = overwrite && existing?.source === 'authored' ? existing : undefined;
    // Its own export changes nothing, although that spells out more dependencies.
    const isOwnHeader =
      before && sameJson(header, portableHeader(context.services.rules, registry, before.manifest));
    const record = before
      ? { ...before, manifest: isOwnHeader ? before.manifest : header, updatedAt: context.now }
      : newPackage(context, header, 'authored');
    const written = items.map((item) =>
      environmentChange(context, item, itemRow(item, id, item.body)),
    );
    const listed = new Set(items.map(keyOf));
    const dropped = before ? registry.rowsOf(id).filter(({ row }) => !listed.has(keyOf(row))) : [];
    return {
      changeSet: {
        origin: { kind: 'manifest' },
        packageId: id,
        message: message ?? `${before ? 'Overwrite' : 'Create'} ${id}`,
        items: [
          ...(await sparingExports(context, written)),
          ...dropped.map(({ row }) => environmentChange(context, row, undefined)),
        ],
        packages: [
          { id, before, after: { ...record, enabled: enableOnInstall ?? record.enabled } },
        ],
        withSampleData,
        findings,
        refusal: refusal ?? (before ? undefined : packageExists(context, id)),
      },
      answer: ({ receipt, next }): RouteAnswer<'createPackage'> => ({
        ...describePackage(packageNamed(next.registry, id)),
        ...receipt,
      }),
    };
  },
});
