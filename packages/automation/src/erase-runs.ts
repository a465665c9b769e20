import { chunks } from '@objectsmith/core';
import { or, type Transaction } from '@objectsmith/driver-sql';
import { mentionsAny, namesRecords, type ErasedScene } from '@objectsmith/feature';
import { isJsonObject } from '@objectsmith/spec';
import type { AutomationOptions } from './automation-options.js';
import { releaseRuns, stopRuns } from './queue/stop-runs.js';
import { answersWith, DISTINCT_ID_LENGTH } from './run/call-answers.js';
import { storageAt } from './run/current-names.js';
import { RUNS, TRANSCRIPTS } from './tables.js';

/** The ids that one statement looks for in the text of transcripts. */
const SOUGHT = 100;

interface Erased extends ErasedScene {
  transaction: Transaction;
  tableId: string;
  recordIds: readonly string[];
}

/**
 * Ends for good the runs that hold an erased record, and drops all that they hold. They cannot go on without its values:
 * a filter that is made of one would match other records.
 */
export async function eraseRuns(options: AutomationOptions, erased: Erased): Promise<void> {
  const { transaction, snapshot, tableId, recordIds } = erased;
  const about = await transaction
    .table(RUNS)
    .find({ recordId: recordIds }, { only: ['id', 'work'] });
  const own = about.filter(({ work }) => work && (work.tableId ?? tableId) === tableId);
  const ids = new Set(own.map(({ id }) => id));
  for (const some of chunks(recordIds, SOUGHT)) {
    for (const id of await readersOf({ ...erased, recordIds: some })) ids.add(id);
  }
  const reason = 'A record that it had read was erased.';
  const scene = { transaction, snapshot, engine: options.engine, reason };
  await stopRuns(options, scene, [...ids], { mayReturn: false });
  await releaseRuns(transaction, [...ids]);
}

/** The runs to which a node, a lookup, a function or another system has given one of the records. Another table may have the same ids. */
async function readersOf(erased: Erased): Promise<Set<string>> {
  const { transaction, snapshot, readers, tableId, recordIds } = erased;
  const [parts, runIds] = [transaction.table(TRANSCRIPTS), new Set<string>()];
  const isDistinct = (id: string): boolean => id.length >= DISTINCT_ID_LENGTH;
  const matching = or(
    mentionsAny('entries', recordIds.filter(isDistinct)),
    namesRecords(
      'entries',
      recordIds.filter((id) => !isDistinct(id)),
    ),
  );
  const query = { only: ['runId', 'part'], matching } as const;
  // A part at a time, since each may be large.
  for (const key of await parts.find({ organizationId: readers }, query)) {
    const part = runIds.has(key.runId) ? undefined : await parts.first(key);
    if (!part) continue;
    const stood = await storageAt(part.revision, transaction, snapshot);
    const holdsOne = part.entries
      .filter(({ object = '' }) => stood.tableOf(object)?.id === tableId)
      .flatMap((entry) => ('result' in entry ? [entry.result].flat() : []))
      .some((record) => isJsonObject(record) && recordIds.some((id) => id === record.id));
    const wasRead = part.entries.some(({ read }) => recordIds.some((id) => read?.includes(id)));
    const name = stood.tables.get(tableId)?.object;
    const wasAnswered = part.entries.some((entry) => answersWith(entry, name, recordIds));
    if (holdsOne || wasRead || wasAnswered) runIds.add(key.runId);
  }
  return runIds;
}
