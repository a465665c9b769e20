import { AnswerBudget, isOverLimit, isRefusal, ObjectsmithError } from '@objectsmith/core';
import type { BulkResult, JsonObject, RouteBody } from '@objectsmith/spec';
import type { WriteContext } from '../record-context.js';
import { createRecord } from './create-record.js';
import { deleteRecord } from './delete-record.js';
import { updateRecord } from './update-record.js';

export type BulkRequest = RouteBody<'batchRecords'>;

type Result = BulkResult['results'][number];

/** Writes many records of one object, each by itself; with `atomic`, one failure undoes them all. So does an answer that is too large. */
export async function bulkWrite(
  context: WriteContext,
  object: string,
  request: BulkRequest,
): Promise<BulkResult> {
  const { operation, records, options } = request;
  const policy = context.policies.of(context.schema.serve(object));
  if (operation !== 'upsert') policy.demand(operation === 'update' ? 'edit' : operation);

  let results: Result[] = [];
  const budget = new AnswerBudget();
  const cascaded = new Set<string>();
  const undo = new ObjectsmithError(
    'ROLLED_BACK',
    'Undone, because another record of this atomic batch failed.',
  );
  try {
    await context.store.savepoint(async () => {
      for (const [index, record] of records.entries()) {
        const result = {
          index,
          ...(await attempt(context, record.id, () =>
            writeOne(context, object, operation, record, cascaded),
          )),
        };
        budget.spend(result);
        results.push(result);
      }
      if (options?.atomic && results.some((result) => !result.success)) throw undo;
    });
  } catch (error) {
    if (error !== undo) throw error;
    results = results.map(({ index, errors }) => ({
      index,
      id: records[index]?.id ?? null,
      success: false,
      errors: errors ?? [undo.toJSON()],
    }));
  }
  const succeeded = results.filter((result) => result.success).length;
  return {
    success: succeeded === results.length,
    total: results.length,
    succeeded,
    failed: results.length - succeeded,
    results,
  };
}

async function attempt(
  { store }: WriteContext,
  id: string | undefined,
  write: () => Promise<{ id: string; record?: JsonObject }>,
): Promise<Omit<Result, 'index'>> {
  try {
    const written = await store.savepoint(write);
    return { id: written.id, success: true, data: written.record };
  } catch (error) {
    if (!isRefusal(error) || isOverLimit(error)) throw error;
    return { id: id ?? null, success: false, errors: [error.toJSON()] };
  }
}

/** `cascaded` has the records that went with an earlier one. To delete them is no failure. */
async function writeOne(
  context: WriteContext,
  object: string,
  operation: BulkRequest['operation'],
  { id, data = {} }: BulkRequest['records'][number],
  cascaded: Set<string>,
): Promise<{ id: string; record?: JsonObject }> {
  const create = (): ReturnType<typeof createRecord> =>
    createRecord(context, object, id === undefined ? data : { ...data, id });
  if (operation === 'create' || (operation === 'upsert' && id === undefined)) return create();
  if (id === undefined) {
    throw new ObjectsmithError('INVALID_REQUEST', `To ${operation} a record, give its "id".`);
  }
  if (operation === 'delete') {
    const gone = cascaded.has(id) ? undefined : await deleteRecord(context, { object, id });
    for (const other of gone?.get(context.schema.known(object)) ?? []) {
      if (other !== id) cascaded.add(other);
    }
    return { id };
  }
  try {
    return await updateRecord(context, { object, id }, data);
  } catch (error) {
    if (operation === 'upsert' && isRefusal(error) && error.code === 'RECORD_NOT_FOUND') {
      return create();
    }
    throw error;
  }
}
