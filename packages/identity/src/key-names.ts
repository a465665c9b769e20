import type { Access } from '@objectsmith/core';
import type { Migration, Store } from '@objectsmith/driver-sql';
import type { KeyName } from '@objectsmith/spec';
import { API_KEYS, KEY_NAMES } from './tables.js';

const { scopes, objects, ceiling } = API_KEYS.columns;

/** The keys that are stored get no limits, and history names them from now on. */
export const LIMIT_KEYS: Migration = {
  format: 11,
  former: API_KEYS,
  adds: { scopes, objects, ceiling },
  drops: [],
  async run(transaction) {
    const only = ['id', 'organizationId', 'userId', 'name', 'createdAt'] as const;
    const keys = await transaction.table(API_KEYS).find({}, { only });
    const namedSince = new Date().toISOString();
    await transaction.table(KEY_NAMES).insert(keys.map((key) => ({ ...key, namedSince })));
  },
};

/** Puts each row's key in place of its id. A tenant is told only of the keys of its own organizations. */
export async function withKeyNames<Row extends { keyId: string | null }>(
  store: Store,
  { isOperator, scope }: Access,
  rows: readonly Row[],
): Promise<(Omit<Row, 'keyId'> & { key?: KeyName })[]> {
  const ids = [...new Set(rows.flatMap(({ keyId }) => keyId ?? []))];
  const found = ids.length > 0 ? await store.table(KEY_NAMES).find({ id: ids }) : [];
  const keys = new Map<string | null, KeyName>(
    found
      .filter(
        (key) => isOperator || scope.some((part) => part.organizationId === key.organizationId),
      )
      .map(({ id, name }) => [id, { id, name }]),
  );
  return rows.map(({ keyId, ...row }) => ({ ...row, key: keys.get(keyId) }));
}
