import { ObjectsmithError, parseRequest, type Caller } from '@objectsmith/core';
import type { Records, SoleWrite } from '@objectsmith/engine';
import {
  listQuery,
  shapeOf,
  type CoreParts,
  type Handlers,
  type Keep,
  type RouteRequest,
} from '@objectsmith/feature';
import { DryRun } from '@objectsmith/metadata-protocol';
import { ROUTES, type RECORD_ROUTES } from '@objectsmith/spec';
import { wordedCaller } from '@objectsmith/translations';
import { idsHeld } from '../ids-held.js';

type Write = Pick<RouteRequest<'batch'>, 'raw' | 'receipt' | 'changeId'> & { caller: Caller };

export function recordHandlers({
  engine,
  environment,
}: CoreParts): Handlers<keyof typeof RECORD_ROUTES> {
  const expected = (ifMatch: string | undefined): string | undefined =>
    ifMatch === '*' ? undefined : ifMatch;

  /** Makes a write, with its receipt in the same transaction. Its answer shows records of `objects`, or else of any. */
  function write<Answer>(
    { caller, receipt, raw, changeId }: Write,
    objects: readonly string[] | undefined,
    work: (records: Records) => Promise<Answer>,
    sole?: SoleWrite,
  ): Promise<Answer> {
    const { dryRun } = raw.query;
    if (dryRun !== undefined && parseRequest(ROUTES.deleteRecord.query, { dryRun }).dryRun) {
      throw new ObjectsmithError(
        'INVALID_REQUEST',
        'This route has no dry run. Nothing is written.',
      );
    }
    if (!receipt && !sole) return work(engine.records(caller, changeId));
    const transact = (keep?: Keep<Answer>): Promise<Answer> =>
      engine.transact(
        caller,
        async (records, transaction) => {
          const answer = await work(records);
          if (!keep) return answer;
          const holds = objects && idsHeld(answer, objects, environment.current.registry);
          return keep(transaction, answer, holds);
        },
        changeId,
        sole,
      );
    return receipt ? receipt.once(transact) : transact();
  }

  return {
    async listRecords(request) {
      const { params, query } = request;
      const caller = query.search ? await wordedCaller(environment, request) : request.caller;
      return engine.records(caller).find(params.object, listQuery(query));
    },
    queryRecords: ({ caller, params, body }) => engine.records(caller).find(params.object, body),
    getFieldStates: ({ caller, params, body: { id, data = {} } }) =>
      engine.records(caller).fieldStates(params.object, id, data),
    async getRecord({ caller, params: { object, id }, query }) {
      return { object, id, record: await engine.records(caller).get(object, id, shapeOf(query)) };
    },
    createRecord(request) {
      const {
        params: { object },
        body,
      } = request;
      return write(
        request,
        [object],
        async (records) => ({ object, ...(await records.create(object, body)) }),
        { object, action: 'create' },
      );
    },
    updateRecord(request) {
      const {
        params: { object, id },
        body,
        query,
        ifMatch,
      } = request;
      const target = { object, id, ifMatch: expected(ifMatch) };
      return write(
        request,
        (query.select ?? query.expand) === undefined ? [object] : undefined,
        async (records) => ({ object, ...(await records.update(target, body, shapeOf(query))) }),
        { object, action: 'update' },
      );
    },
    async deleteRecord(request) {
      const {
        caller,
        params: { object, id },
        query,
        ifMatch,
      } = request;
      const target = { object, id, ifMatch: expected(ifMatch) };
      if (query.dryRun) return new DryRun(await engine.records(caller).planDelete([target]));
      return write(request, [], async (records) => {
        await records.delete(target);
        return { object, id, success: true as const };
      });
    },
    createRecords(request) {
      const {
        params: { object },
        body,
      } = request;
      return write(request, [object], async (records) => ({
        object,
        records: await records.createMany(object, Array.isArray(body) ? body : body.records),
      }));
    },
    updateRecords(request) {
      const { params, body } = request;
      return write(request, [params.object], (records) =>
        records.bulk(params.object, { ...body, operation: 'update' }),
      );
    },
    async deleteRecords(request) {
      const {
        caller,
        params: { object },
        query,
        body: { ids, options },
      } = request;
      if (query.dryRun) {
        return new DryRun(
          await engine.records(caller).planDelete(ids.map((id) => ({ object, id }))),
        );
      }
      return write(request, [object], (records) =>
        records.bulk(object, { operation: 'delete', records: ids.map((id) => ({ id })), options }),
      );
    },
    batchRecords(request) {
      const { params, body } = request;
      return write(request, [params.object], (records) => records.bulk(params.object, body));
    },
    batch(request) {
      const { operations } = request.body;
      const objects = operations.map(({ object }) => object);
      return write(request, objects, async (records) => ({
        results: await records.batch(operations),
      }));
    },
  };
}
