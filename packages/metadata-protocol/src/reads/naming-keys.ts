import type { Caller } from '@objectsmith/core';
import { withKeyNames } from '@objectsmith/identity';
import type { KeyName } from '@objectsmith/spec';
import type { Services } from '../services.js';

/** Rows with the API keys that their reader may know of. Without a reader, they name none. */
export function namingKeys<Row extends { keyId: string | null }>(
  { environment }: Services,
  reader: Caller | undefined,
  rows: readonly Row[],
): Promise<(Omit<Row, 'keyId'> & { key?: KeyName })[]> {
  return reader
    ? withKeyNames(environment.database.reader, environment.accessOf(reader), rows)
    : Promise.resolve(rows.map(({ keyId, ...row }) => row));
}
