import { ObjectsmithError } from '@objectsmith/core';
import { FIRST_ENTRY } from '../container/entry-names.js';
import { damaged, readArchive } from '../container/read-archive.js';
import { FORMAT, ManifestSchema, type Manifest } from '../manifest.js';

/** Reads an archive's first entry, and refuses a format that this version does not know. */
export async function readManifest(file: string): Promise<Manifest> {
  for await (const entry of readArchive(file)) {
    if (entry.name !== FIRST_ENTRY) break;
    const document = await entry.document();
    if (typeof document.format === 'number' && document.format > FORMAT) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        `The archive has format ${document.format}, and this version of Objectsmith reads up to format ${FORMAT}. Upgrade Objectsmith.`,
      );
    }
    return entry.checked(ManifestSchema, document);
  }
  throw damaged(`it does not begin with ${FIRST_ENTRY}`);
}
