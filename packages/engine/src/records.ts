import { isRefusal, type Expression } from '@objectsmith/core';
import type {
  BatchOperation,
  BulkResult,
  DeletePlan,
  FieldStates,
  Json,
  JsonObject,
  Page,
  Query,
} from '@objectsmith/spec';
import { describeObject, type ObjectDescription } from './access/describe-object.js';
import { unguardedFields } from './access/hidden-fields.js';
import { lookAhead, readAhead } from './access/look-ahead.js';
import { Grouper } from './group/grouper.js';
import { deleteAlone } from './hooks/delete-alone.js';
import { takeTurnForHooks } from './hooks/hooks-at.js';
import { aggregateRecords, isAggregate } from './read/aggregate-records.js';
import { findLocked } from './read/find-locked.js';
import { findRecords } from './read/find-records.js';
import { getRecord, reshape } from './read/get-record.js';
import { judgeAlone, judgeRecords, type Judged } from './read/judge-records.js';
import { viewOf, type RecordView } from './read/record-view.js';
import { scanForExport, type ExportQuery, type ExportScan } from './read/scan-for-export.js';
import type { ShapeRequest } from './read/shape.js';
import { withinSight } from './read/within-sight.js';
import type { ReadContext, WriteContext } from './record-context.js';
import { readSecret } from './secrets/read-secret.js';
import { acceptInputs, type Input } from './values/accept-inputs.js';
import { batchWrite } from './write/batch-write.js';
import { putBack, relink, reviveRecord, vacate } from './write/bring-back.js';
import { bulkWrite, type BulkRequest } from './write/bulk-write.js';
import { createRecord } from './write/create-record.js';
import { createTogether } from './write/create-together.js';
import { deleteRecord, deleteTogether } from './write/delete-record.js';
import { fieldStates } from './write/field-states.js';
import type { Target } from './write/load-for-write.js';
import { lockParents } from './write/lock-parents.js';
import { reserveNumbers } from './write/numbers.js';
import { planDelete } from './write/plan-delete.js';
import type { Written } from './write/store-draft.js';
import { updateRecord } from './write/update-record.js';

/** How `Records` gets at the database: each call in a transaction of its own, or all in one. */
export interface Contexts {
  read(): ReadContext;
  /** For many reads that belong together. The work may be started again. */
  inspect<Result>(work: (context: ReadContext) => Promise<Result>): Promise<Result>;
  /** Work that fails leaves nothing behind. For one that `isBatch`, see `Transaction.batch`. */
  write<Result>(
    work: (context: WriteContext) => Promise<Result>,
    isBatch?: boolean,
  ): Promise<Result>;
}

export type RecordReader = Pick<Records, 'get' | 'find' | 'view' | 'describe' | 'unguardedFields'>;

/** One caller's way to the records. Every call is checked against that caller's access. */
export class Records {
  constructor(private readonly contexts: Contexts) {}

  async get(object: string, id: string, shape: ShapeRequest = {}): Promise<JsonObject> {
    return await getRecord(this.contexts.read(), object, id, shape);
  }

  /** A page of records or, with `groupBy` or `aggregations`, of groups. */
  async find(object: string, query: Query = {}): Promise<Page> {
    const context = this.contexts.read();
    const find = isAggregate(query) ? aggregateRecords : findRecords;
    if (find === aggregateRecords || query.cursor || query.collation === 'natural') {
      return find(await lookAhead(context, object), object, query);
    }
    return readAhead(context, object, (ahead, proof) =>
      findRecords(ahead, object, query, { proof }),
    );
  }

  /** The way to group the records that pass a filter in several ways at once, also by periods and by the members of lists. */
  async grouper(object: string, where: Json, timeZone: string): Promise<Grouper> {
    return new Grouper(await lookAhead(this.contexts.read(), object), object, where, timeZone);
  }

  /** Hands over every match that the caller may export, as of one moment. That holds a connection, so `take` waits for no client. */
  export<Result>(
    object: string,
    query: ExportQuery,
    take: (scan: ExportScan) => Promise<Result>,
  ): Promise<Result> {
    return this.contexts.inspect(async (context) =>
      take(await scanForExport(await lookAhead(context, object), object, query)),
    );
  }

  /** A page of records, of which nobody else changes one until the open transaction ends. */
  findLocked(object: string, query: Query): Promise<Page> {
    return this.contexts.write(async (context) => {
      const model = context.schema.serve(object);
      for (const action of context.store.hasRowLocks ? (['update', 'delete'] as const) : []) {
        await takeTurnForHooks(context, model, action);
      }
      return findLocked(context, object, query);
    });
  }

  /** What a query would show of rows that need not be stored. */
  view(object: string, query: Pick<Query, 'where' | 'timeZone' | 'fields'> = {}): RecordView {
    return viewOf(this.contexts.read(), object, query);
  }

  /** What some conditions make of each of some records that the caller may read, by id. */
  async judge(
    object: string,
    ids: readonly string[],
    conditions: readonly Expression[],
  ): Promise<Map<string, Judged>> {
    return await judgeRecords(this.contexts.read(), object, ids, conditions);
  }

  /** The same for conditions that read no record. */
  judgeAlone(): Judged {
    return judgeAlone(this.contexts.read());
  }

  /** Checks values that are asked for as fields are, and gives them in their stored form. Nothing is written. */
  accept(inputs: readonly Input[], given: JsonObject): Promise<JsonObject> {
    return this.contexts.write((context) => acceptInputs(context, inputs, given));
  }

  describe(object: string): ObjectDescription {
    return describeObject(this.contexts.read(), object);
  }

  /** The fields of an object that the caller may not read. */
  hiddenFields(object: string): Set<string> {
    const { policies, schema } = this.contexts.read();
    return new Set(
      policies.of(schema.serve(object)).standings.flatMap(({ hidden }) => [...hidden]),
    );
  }

  /** The fields of an object that are hidden from nobody. */
  unguardedFields(object: string): string[] {
    const { schema } = this.contexts.read();
    return unguardedFields(schema.serve(object), schema);
  }

  /** A record as an observer got it, without the values that come from records which the caller may not read. */
  withinSight(object: string, record: JsonObject): Promise<JsonObject> {
    return withinSight(this.contexts.read(), object, record);
  }

  /** A secret in plain. This is for the app's own code alone. */
  async readSecret(target: Target, field: string): Promise<string | null> {
    return await readSecret(this.contexts.read(), target, field);
  }

  /** What the fields' conditions make of a record with some values, or without an `id` of a new one. Nothing is written. */
  fieldStates(object: string, id: string | undefined, data: JsonObject): Promise<FieldStates> {
    return this.contexts.write((context) => fieldStates(context, object, id, data));
  }

  create(object: string, data: JsonObject): Promise<Written> {
    return this.contexts.write((context) => createRecord(context, object, data));
  }

  update(target: Target, data: JsonObject, shape: ShapeRequest = {}): Promise<Written> {
    return this.contexts.write(async (context) => {
      const written = await updateRecord(context, target, data);
      return {
        ...written,
        record: await reshape(context, context.schema.known(target.object), written.record, shape),
      };
    });
  }

  async delete(target: Target): Promise<void> {
    await this.contexts.write((context) => deleteRecord(context, target));
  }

  /** Deletes a record, unless another points at it. */
  deleteAlone(target: Target): Promise<void> {
    return this.contexts.write((context) => deleteAlone(context, target));
  }

  /** What deleting some records would do. Nothing is written. */
  planDelete(targets: readonly Target[]): Promise<DeletePlan> {
    return this.contexts.write(async (context) => {
      await lockParents(context, targets);
      return planDelete(context, targets);
    });
  }

  /** Deletes all of the records, or none. One that is gone, as with one before it, is passed over. */
  deleteAll(object: string, ids: readonly string[]): Promise<void> {
    const targets = ids.map((id) => ({ object, id }));
    return this.contexts.write(async (context) => {
      for (const target of targets) {
        await context.store
          .savepoint(() => deleteRecord(context, target))
          .catch((error: unknown) => {
            if (!isRefusal(error) || error.code !== 'RECORD_NOT_FOUND') throw error;
          });
      }
    });
  }

  /** Deletes all of the records quickly, or says false: see `deleteTogether`. */
  deleteTogether(object: string, ids: readonly string[]): Promise<boolean> {
    return this.contexts.write((context) => deleteTogether(context, object, ids), true);
  }

  /** Stores a deleted record again. This and the next three are for values that the engine once stored: see `bring-back.ts`. */
  revive(object: string, stored: JsonObject): Promise<string[]> {
    return this.contexts.write((context) => reviveRecord(context, object, stored));
  }

  putBack(target: Target, data: JsonObject, options: { merges: boolean }): Promise<string[]> {
    return this.contexts.write((context) => putBack(context, target, data, options));
  }

  relink(target: Target, data: JsonObject): Promise<string[]> {
    return this.contexts.write((context) => relink(context, target, data));
  }

  vacate(target: Target, fields: readonly string[]): Promise<void> {
    return this.contexts.write((context) => vacate(context, target, fields));
  }

  /** Creates all of the records, or none. */
  createMany(object: string, records: readonly JsonObject[]): Promise<JsonObject[]> {
    return this.contexts.write(async (context) => {
      context.policies.of(context.schema.serve(object)).demand('create');
      const operations = records.map((data): BatchOperation => ({
        object,
        action: 'create',
        data,
      }));
      await lockParents(context, operations);
      return batchWrite(context, operations);
    });
  }

  /** Creates all of the records quickly, or gives nothing: see `createTogether`. */
  createTogether(
    object: string,
    records: readonly JsonObject[],
    { readsBack }: { readsBack: boolean },
  ): Promise<Written[] | undefined> {
    return this.contexts.write(
      (context) => createTogether(context, object, records, readsBack),
      true,
    );
  }

  /** Keeps counters from giving the numbers that some historical records are about to bring. */
  reserveNumbers(object: string, records: readonly JsonObject[]): Promise<void> {
    return this.contexts.write((context) => reserveNumbers(context, object, records));
  }

  /** Writes many records of one object, and reports on each. */
  bulk(object: string, request: BulkRequest): Promise<BulkResult> {
    return this.contexts.write(async (context) => {
      await lockParents(
        context,
        request.records.map((record) => ({ ...record, object })),
      );
      return bulkWrite(context, object, request);
    });
  }

  /** Runs all of the operations, or none. */
  batch(operations: readonly BatchOperation[]): Promise<JsonObject[]> {
    return this.contexts.write(async (context) => {
      await lockParents(context, operations);
      return batchWrite(context, operations);
    });
  }
}
