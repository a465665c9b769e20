import type { Transaction } from '@objectsmith/driver-sql';
import { own } from '@objectsmith/spec';
import { createAdapterFactory } from 'better-auth/adapters';
import type { Directory } from '../directory.js';
import { ModelRows, type Search } from './model-rows.js';
import type { Model, Row } from './models.js';

type Asked = Search & { model: string };

/** Lets better-auth use the system tables. Each write has the turn at `identity`, so what it finds still holds when it writes. */
export function systemTablesAdapter(
  directory: Directory,
  models: Record<string, Model>,
): ReturnType<typeof createAdapterFactory> {
  function modelOf(name: string): Model {
    const model = own(models, name);
    if (!model) throw new Error(`better-auth asked for the model "${name}", which is not stored.`);
    return model;
  }
  const find = (asked: Asked): Promise<Row[]> =>
    new ModelRows(directory.reader, modelOf(asked.model)).find(asked);
  function write(name: string, work: (rows: ModelRows) => Promise<Row[]>): Promise<Row[]> {
    const model = modelOf(name);
    const run = (transaction: Transaction): Promise<Row[]> =>
      work(new ModelRows(transaction, model));
    return model.isCached ? directory.change(run) : directory.add(run);
  }
  const update = (asked: Asked, changesOf: (row: Row) => Row): Promise<Row[]> =>
    write(asked.model, (rows) => rows.update(asked, changesOf));
  const remove = (asked: Asked): Promise<Row[]> => write(asked.model, (rows) => rows.delete(asked));
  const first = async <Found>(rows: Promise<Row[]>): Promise<Found | null> =>
    ((await rows)[0] ?? null) as Found | null;

  return createAdapterFactory({
    config: {
      adapterId: 'objectsmith',
      supportsDates: false,
      supportsBooleans: true,
      supportsJSON: false,
      transaction: false,
    },
    adapter: () => ({
      async create({ model: name, data }) {
        const model = modelOf(name);
        await directory.add(async (transaction) => {
          const row = (await model.adding?.(transaction, data)) ?? data;
          await new ModelRows(transaction, model).insert(row);
        });
        return data;
      },
      findOne: (asked) => first(find({ ...asked, limit: 1 })),
      findMany: <Found>(asked: Asked) => find(asked) as Promise<Found[]>,
      count: async (asked) => (await find(asked)).length,
      update: (asked) => first(update(asked, () => asked.update as Row)),
      updateMany: async (asked) => (await update(asked, () => asked.update)).length,
      incrementOne: ({ increment, set, ...asked }) =>
        first(
          update({ ...asked, limit: 1 }, (row) => {
            const sums = Object.entries(increment).map(([key, by]) => [key, Number(row[key]) + by]);
            return { ...Object.fromEntries(sums), ...set } as Row;
          }),
        ),
      consumeOne: (asked) => first(remove({ ...asked, limit: 1 })),
      async delete(asked) {
        await remove(asked);
      },
      deleteMany: async (asked) => (await remove(asked)).length,
    }),
  });
}
