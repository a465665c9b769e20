import { present, remember } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import { fieldTraits, isVirtual, own, SYSTEM_FIELDS, type JsonObject } from '@objectsmith/spec';

/** The fields of an object that a webhook sends: all but the secrets. */
export interface SentFields {
  /** A field without a column of its own has its name for an id. */
  list: { id: string; name: string }[];
  /** Whether some are worked out on reading. */
  hasVirtual: boolean;
}

const known = new WeakMap<Snapshot, Map<string, SentFields>>();

export function sentFields(snapshot: Snapshot, object: string): SentFields {
  const byObject = remember(known, snapshot, () => new Map<string, SentFields>());
  return remember(byObject, object, () => {
    const { registry, storage } = snapshot;
    const fields = [...present(registry.object(object), 'the object').fields.values()].filter(
      (field) => !fieldTraits(field).isSecret,
    );
    const columns = storage.columnsOf(present(storage.tableOf(object), 'its table').id);
    const ids = new Map(
      columns.filter(({ retired }) => !retired).map(({ field, fieldId }) => [field, fieldId]),
    );
    const names = new Set([...SYSTEM_FIELDS, ...fields.map(({ name }) => name)]);
    return {
      list: [...names].map((name) => ({ id: ids.get(name) ?? name, name })),
      hasVirtual: fields.some(isVirtual),
    };
  });
}

/** A record under the other kind of key, with only the fields that are sent. */
export function rekeyed(
  { list }: SentFields,
  record: JsonObject,
  [from, to]: ['id', 'name'] | ['name', 'id'],
): JsonObject {
  return Object.fromEntries(
    list.flatMap((field) => {
      const value = own(record, field[from]);
      return value === undefined ? [] : [[field[to], value]];
    }),
  );
}
