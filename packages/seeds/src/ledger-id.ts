import { hash } from 'node:crypto';
import type { Json } from '@objectsmith/spec';

/** A record is known by its table and key, so renames of the object or its fields do not lose it. Outside tenancy its `home` is false. */
export function ledgerIdOf(tableId: string, home: string | false, key: readonly Json[]): string {
  return hash('sha256', JSON.stringify([tableId, home, key]));
}
