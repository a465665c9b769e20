import { ObjectsmithError, systemCaller } from '@objectsmith/core';
import { parseDatabaseUrl, readProtocol17, type DatabaseLocation } from '@objectsmith/driver-sql';
import type { DryRun, ImportReport, MetadataProtocol } from '@objectsmith/metadata-protocol';

/** Copies the metadata of a protocol 17 database, given as a URL or a path, into a runtime. It moves no records. */
export async function importLegacy(
  protocol: MetadataProtocol,
  url: string,
  options: { dryRun?: boolean } = {},
): Promise<ImportReport | DryRun> {
  const tables = await readProtocol17(sourceAt(url));
  return protocol.importLegacy(systemCaller(), { ...options, tables });
}

function sourceAt(url: string): DatabaseLocation {
  try {
    return parseDatabaseUrl(/^(file:|[a-z][a-z\d+]+:\/\/)/i.test(url) ? url : `file:${url}`);
  } catch (cause) {
    const message = `The source: ${(cause as Error).message}.`;
    throw new ObjectsmithError('INVALID_REQUEST', message, undefined, { cause });
  }
}
