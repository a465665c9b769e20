import type { Json } from '@objectsmith/spec';
import type { WriteContext } from '../record-context.js';
import { deleteRows, insertRows } from './row-writer.js';

/** Records that an engine has stored before, somewhere. No hook, rule or lookup is asked about them; observers are told. */
export interface StoredRows {
  /** Each has every stored field, by name. */
  insert(object: string, records: readonly Map<string, Json>[]): Promise<void>;
  delete(object: string, ids: readonly string[]): Promise<void>;
}

/** It reaches the objects of disabled packages too. */
export function storedRows(context: WriteContext): StoredRows {
  const { schema } = context;
  return {
    insert: (object, records) =>
      insertRows(
        context,
        schema.known(object),
        records.map((values) => ({ values, get: (name) => values.get(name) ?? null })),
      ),
    delete: (object, ids) => deleteRows(context, schema.known(object), ids, () => undefined),
  };
}
