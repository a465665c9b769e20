import { listQuery, shapeOf, type CoreParts, type Handlers } from '@objectsmith/feature';
import type { RECORD_ROUTES } from '@objectsmith/spec';

export function recordHandlers({ engine }: CoreParts): Handlers<keyof typeof RECORD_ROUTES> {
  const expected = (ifMatch: string | undefined): string | undefined =>
    ifMatch === '*' ? undefined : ifMatch;
  return {
    listRecords: ({ caller, params, query }) =>
      engine.records(caller).find(params.object, listQuery(query)),
    queryRecords: ({ caller, params, body }) => engine.records(caller).find(params.object, body),
    async getRecord({ caller, params: { object, id }, query }) {
      return { object, id, record: await engine.records(caller).get(object, id, shapeOf(query)) };
    },
    async createRecord({ caller, params: { object }, body }) {
      return { object, ...(await engine.records(caller).create(object, body)) };
    },
    async updateRecord({ caller, params: { object, id }, body, query, ifMatch }) {
      return {
        object,
        ...(await engine
          .records(caller)
          .update({ object, id, ifMatch: expected(ifMatch) }, body, shapeOf(query))),
      };
    },
    async deleteRecord({ caller, params: { object, id }, ifMatch }) {
      await engine.records(caller).delete({ object, id, ifMatch: expected(ifMatch) });
      return { object, id, success: true as const };
    },
    async createRecords({ caller, params: { object }, body }) {
      return {
        object,
        records: await engine
          .records(caller)
          .createMany(object, Array.isArray(body) ? body : body.records),
      };
    },
    updateRecords: ({ caller, params, body }) =>
      engine.records(caller).bulk(params.object, { ...body, operation: 'update' }),
    deleteRecords: ({ caller, params, body: { ids, options } }) =>
      engine
        .records(caller)
        .bulk(params.object, { operation: 'delete', records: ids.map((id) => ({ id })), options }),
    batchRecords: ({ caller, params, body }) => engine.records(caller).bulk(params.object, body),
    batch: async ({ caller, body }) => ({
      results: await engine.records(caller).batch(body.operations),
    }),
  };
}
