import { resolve } from 'node:path';
import { ObjectsmithError, systemCaller } from '@objectsmith/core';
import { readProtocol17 } from '@objectsmith/driver-sql';
import type { DryRun, ImportReport, MetadataProtocol } from '@objectsmith/metadata-protocol';

/** Copies the metadata of a protocol 17 database, given as `file:…` or a path, into a runtime. It moves no records. */
export async function importLegacy(
  protocol: MetadataProtocol,
  url: string,
  options: { dryRun?: boolean } = {},
): Promise<ImportReport | DryRun> {
  if (/^(?!file:)[a-z]{2,}:\/\//.test(url)) {
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      'The source must be a SQLite file, as in file:old.db.',
    );
  }
  const tables = await readProtocol17(resolve(url.replace(/^file:(\/\/)?/, '')));
  return protocol.importLegacy(systemCaller(), { ...options, tables });
}
