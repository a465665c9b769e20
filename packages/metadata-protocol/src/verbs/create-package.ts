import { itemRow } from '@objectsmith/registry';
import { isJsonObject, ROUTES, WriteOptionsSchema, type RouteAnswer } from '@objectsmith/spec';
import { describePackage } from '../lookups.js';
import { defineVerb } from '../verb.js';
import { manifestContents, newPackage, packageExists } from './manifest-contents.js';
import { environmentChange } from './requests.js';

/** Creates an authored package, and publishes the items in its manifest. */
export const createPackage = defineVerb({
  operation: 'create',
  request: WriteOptionsSchema.extend(ROUTES.createPackage.body.shape),
  intend(run, { manifest, message }) {
    // A package that is only ever edited in place need not be given a version.
    const versioned = isJsonObject(manifest.manifest)
      ? manifest
      : { ...manifest, version: manifest.version ?? '0.1.0' };
    const { header, items, ...findings } = manifestContents(run, versioned);
    const record = newPackage(run, header, 'authored');
    return {
      changeSet: {
        packageId: header.id,
        message: message ?? `Create ${header.id}`,
        items: items.map((item) =>
          environmentChange(run, item, itemRow(item, header.id, item.body)),
        ),
        packages: [{ id: header.id, after: record }],
        wholePackage: true,
        guardsValues: true,
        findings,
        refusal: packageExists(run, header.id),
      },
      answer: ({ receipt }): RouteAnswer<'createPackage'> => ({
        ...describePackage(record),
        ...receipt,
      }),
    };
  },
});
