import { chunks } from '@objectsmith/core';
import { column, or, type Predicate, type Transaction } from '@objectsmith/driver-sql';
import type { OnErased } from '@objectsmith/feature';
import { isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';
import { heldAbout } from './queue/held-about.js';
import { HOLDING, releaseRuns } from './queue/stop-runs.js';
import { storageAt } from './run/current-names.js';
import { RUNS, TRANSCRIPTS } from './tables.js';

/** The ids that one statement looks for in the text of transcripts. */
const SOUGHT = 100;

/**
 * For records that are erased: the runs about them that were kept for a retry drop what they hold. Any other run that has
 * begun with one, or has read one, keeps its id and finds its fields empty.
 */
export const eraseRuns: OnErased = async (transaction, tableId, recordIds, scene) => {
  const ended = await heldAbout(transaction, tableId, recordIds, {});
  await releaseRuns(
    transaction,
    ended.map(({ id }) => id),
  );
  await emptyStarts(transaction, tableId, recordIds);
  for (const ids of chunks(recordIds, SOUGHT)) await emptyReads(transaction, tableId, ids, scene);
};

async function emptyStarts(
  transaction: Transaction,
  tableId: string,
  recordId: readonly string[],
): Promise<void> {
  const runs = transaction.table(RUNS);
  const query = { only: ['id', 'work'], lock: 'change' } as const;
  for (const { id, work } of await runs.find({ ...HOLDING, recordId }, query)) {
    if (work?.tableId !== tableId) continue;
    const [record, previous] = [emptied(work.record), work.previous && emptied(work.previous)];
    await runs.update({ id }, { work: { ...work, record, previous } });
  }
}

const emptyReads: OnErased = async (transaction, tableId, ids, { snapshot, readers }) => {
  const parts = transaction.table(TRANSCRIPTS);
  const mentions = (id: string): Predicate => ({
    kind: 'text',
    subject: column('entries'),
    match: 'contains',
    text: JSON.stringify(id),
  });
  const without = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(without);
    return isJsonObject(value) && ids.some((id) => id === value.id) ? emptied(value) : value;
  };
  const query = { only: ['runId', 'part'], matching: or(...ids.map(mentions)) } as const;
  // A part at a time, since each may be large.
  for (const key of await parts.find({ organizationId: readers }, query)) {
    for (const part of await parts.find(key, { lock: 'change' })) {
      const stood = await storageAt(part.revision, transaction, snapshot);
      const entries = part.entries.map((entry) =>
        'result' in entry && stood.tableOf(entry.object ?? '')?.id === tableId
          ? { ...entry, result: without(entry.result) }
          : entry,
      );
      await parts.update(key, { entries });
    }
  }
};

function emptied(record: JsonObject): JsonObject {
  const entries = Object.entries(record).map(
    ([name, value]) => [name, name === 'id' || name === 'recordId' ? value : null] as const,
  );
  return Object.fromEntries(entries);
}
