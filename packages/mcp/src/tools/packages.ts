import type { Package } from '@objectsmith/spec';
import { z } from 'zod';
import { Name } from '../arguments/schemas.js';
import type { Reader } from '../known-objects.js';
import { mayUse } from '../may-use.js';
import { defineTool } from '../tool.js';

export const listPackages = defineTool({
  name: 'list_packages',
  title: 'List packages',
  description:
    'Lists the packages that hold the metadata. New items go in a writable one. The others come from code or a registry.',
  route: 'listPackages',
  effect: 'reads',
  input: {},
  async run(_, api) {
    const { packages } = await api.read('listPackages');
    const note = packages.some(({ writable }) => writable)
      ? undefined
      : `None is writable. ${howToGetOne(api)}`;
    return { packages: packages.map(summaryOf), note };
  },
});

export const createPackage = defineTool({
  name: 'create_package',
  title: 'Create a package',
  description: 'Creates an empty, writable package to save drafts in.',
  route: 'createPackage',
  effect: 'prepares',
  input: {
    packageId: Name.describe('A reverse domain name, as in "com.example.fleet".'),
    name: z.string().optional().describe('What people call it.'),
    description: z.string().optional(),
  },
  async run({ packageId: id, name, description }, api) {
    const manifest = { id, ...(name && { name }), ...(description && { description }) };
    return summaryOf((await api.write('createPackage', { body: { manifest } })).answer);
  },
});

/** A new package is a commit, so a key that only drafts cannot make one. */
export function howToGetOne({ parts, caller }: Reader): string {
  return mayUse(parts.environment.accessOf(caller), createPackage)
    ? 'create_package makes a new one.'
    : `For a new one, ask the user to open ${parts.baseUrl()}/packages and choose New package. Then go on in that.`;
}

function summaryOf({ manifest, writable, enabled }: Package): object {
  const { id: packageId, name, description, version, namespace } = manifest;
  return { packageId, name, description, version, namespace, writable, enabled };
}
