import { chunks, present } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import type { Arrival, Departure, TravellingEntries } from '@objectsmith/feature';
import { definitionOf } from '@objectsmith/registry';
import {
  LIMITS,
  own,
  seedKeyFields,
  USER_OBJECT,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { ledgerIdOf } from './ledger-id.js';
import { SEEDED_SYSTEM_OBJECTS, tableIdOf } from './system-tables.js';
import { SEED_RECORDS, type SeedRecordRow } from './tables.js';

/** A row of the ledger, by names. Its id is a hash of what differs in each environment, so it travels with its key. */
type Entry = Pick<SeedRecordRow, 'recordId' | 'seeded'> & { object: string; key: Json[] };

/** Lets the ledger travel, so that a later release still updates unedited values, and leaves deleted records deleted. */
export const ledgerArchive: TravellingEntries = {
  kind: 'entries',
  name: 'seeds',
  tables: [SEED_RECORDS],

  async *leave(departure) {
    const { store, snapshot } = departure;
    for (const batch of chunks([...seededKeys(departure)], LIMITS.records)) {
      const keys = new Map(batch);
      const rows = await store.table(SEED_RECORDS).find({ id: [...keys.keys()] });
      yield rows.map(({ id, tableId, recordId, seeded }): JsonObject => {
        const fields = fieldsOf(snapshot, tableId).flatMap(([name, fieldId]) => {
          const cell = own(seeded, fieldId);
          return cell ? [[name, cell] as const] : [];
        });
        return {
          ...present(keys.get(id), 'its key'),
          recordId,
          seeded: Object.fromEntries(fields),
        };
      });
    }
  },

  async arrive(entries, arrival, transaction) {
    const { snapshot, organizationId } = arrival;
    for (const { object, key, recordId, seeded } of entries as Entry[]) {
      const tableId = tableIdOf(snapshot, object);
      if (tableId === undefined) continue;
      const fields = fieldsOf(snapshot, tableId).flatMap(([name, fieldId]) => {
        const cell = own(seeded, name);
        if (!cell) return [];
        return [
          [fieldId, { ...cell, stored: arrived(arrival, object, name, cell.stored) }] as const,
        ];
      });
      await transaction.table(SEED_RECORDS).put({
        id: ledgerIdOf(tableId, organizationId, key),
        tableId,
        recordId: arrival.id(recordId),
        seeded: Object.fromEntries(fields),
      });
    }
  },

  async giveUp(tableId, ids, transaction) {
    const [ledger, where] = [transaction.table(SEED_RECORDS), { tableId, recordId: ids }];
    const rows = await ledger.find(where, { only: ['recordId', 'seeded'] });
    await ledger.delete(where);
    // A record that a seed only found, and left as it was, is somebody else's.
    const written = rows.filter(({ seeded }) => Object.keys(seeded).length > 0);
    return [...new Set(written.map(({ recordId }) => recordId))];
  },
};

/** The records of today's seeds, by the ids that their rows of the ledger would have in the organization. */
function seededKeys({
  snapshot,
  organizationId,
}: Departure): Map<string, Pick<Entry, 'object' | 'key'>> {
  const { registry } = snapshot;
  const keys = new Map<string, Pick<Entry, 'object' | 'key'>>();
  for (const seed of registry.list('seed').flatMap((item) => definitionOf(item, 'seed') ?? [])) {
    const tableId = tableIdOf(snapshot, seed.object);
    if (tableId === undefined) continue;
    for (const record of seed.records) {
      const key = seedKeyFields(seed).map((field) => own(record, field) ?? null);
      keys.set(ledgerIdOf(tableId, organizationId, key), { object: seed.object, key });
    }
  }
  return keys;
}

/** Pairs of a name and what the ledger knows that field by. */
function fieldsOf({ storage }: Snapshot, tableId: string): [name: string, fieldId: string][] {
  const system = SEEDED_SYSTEM_OBJECTS.get(tableId)?.fields.keys() ?? [];
  const columns = storage.columnsOf(tableId).filter(({ retired }) => !retired);
  return [
    ...['owner_id', ...system].map((name): [string, string] => [name, name]),
    ...columns.map(({ field, fieldId }): [string, string] => [field, fieldId]),
  ];
}

/** An archive knows the fields of the app's objects, and not those of system objects. */
function arrived(arrival: Arrival, object: string, field: string, stored: Json): Json {
  const reference = SEEDED_SYSTEM_OBJECTS.get(object)?.fields.get(field)?.reference;
  if (reference === undefined || typeof stored !== 'string') {
    return arrival.value(object, field, stored);
  }
  return reference === USER_OBJECT ? arrival.user(stored) : arrival.id(stored);
}
