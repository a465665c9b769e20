import { ObjectsmithError, systemCaller } from '@objectsmith/core';
import {
  parseDatabaseUrl,
  readForeignTables,
  type DatabaseLocation,
} from '@objectsmith/driver-sql';
import type { DryRun, MetadataProtocol } from '@objectsmith/metadata-protocol';
import { importTables, type ImportReport } from './verbs/import-tables.js';

/** Copies the metadata of a protocol 17 database, given as a URL or a path, into a runtime. It moves no records. */
export async function importLegacy(
  protocol: MetadataProtocol,
  url: string,
  options: { dryRun?: boolean } = {},
): Promise<ImportReport | DryRun> {
  const [metadata = [], commits = [], organizations = []] = await readForeignTables(sourceAt(url), [
    'sys_metadata',
    'sys_metadata_commit',
    'sys_organization',
  ]);
  return protocol.verb(importTables)(systemCaller(), {
    ...options,
    tables: { metadata, commits, organizations },
  });
}

function sourceAt(url: string): DatabaseLocation {
  try {
    return parseDatabaseUrl(/^(file:|[a-z][a-z\d+]+:\/\/)/i.test(url) ? url : `file:${url}`);
  } catch (cause) {
    const message = `The source: ${(cause as Error).message}.`;
    throw new ObjectsmithError('INVALID_REQUEST', message, undefined, { cause });
  }
}
