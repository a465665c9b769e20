import type { Store, SystemTable, Table, Transaction, Where } from '@objectsmith/driver-sql';
import { own } from '@objectsmith/spec';
import { createAdapterFactory, type CleanedWhere } from 'better-auth/adapters';
import type { Directory } from '../directory.js';
import { hashSecret } from '../secrets.js';
import { ACCOUNTS, SESSIONS, USERS } from '../tables.js';

type Row = Record<string, string | number | boolean | null>;

const MODELS: Record<string, Table> = { user: USERS, session: SESSIONS, account: ACCOUNTS };

/** Lets better-auth use the system tables. It sees session tokens in the clear; the table holds their hashes. */
export function systemTablesAdapter(directory: Directory): ReturnType<typeof createAdapterFactory> {
  const find = async (
    store: Store,
    model: string,
    where: CleanedWhere[],
    limit?: number,
  ): Promise<Row[]> => {
    const rows = await tableOf(store, model).find(toWhere(where), { limit });
    const token = where.find(({ field }) => field === 'token')?.value;
    return typeof token === 'string' ? rows.map((row) => ({ ...row, token })) : rows;
  };
  const update = (
    transaction: Transaction,
    model: string,
    where: CleanedWhere[],
    changes: unknown,
  ): Promise<number> =>
    tableOf(transaction, model).update(toWhere(where), toStored(changes as Row));
  const remove = ({ model, where }: { model: string; where: CleanedWhere[] }): Promise<number> =>
    directory.change((transaction) => tableOf(transaction, model).delete(toWhere(where)));

  return createAdapterFactory({
    config: {
      adapterId: 'objectsmith',
      supportsDates: false,
      supportsBooleans: true,
      supportsJSON: false,
      transaction: false,
    },
    adapter: () => ({
      async create({ model, data }) {
        await directory.add((transaction) => tableOf(transaction, model).insert([toStored(data)]));
        return data;
      },
      findOne: async <Found>({ model, where }: { model: string; where: CleanedWhere[] }) =>
        ((await find(directory.reader, model, where, 1))[0] ?? null) as Found | null,
      findMany: <Found>({
        model,
        where = [],
        limit,
      }: {
        model: string;
        where?: CleanedWhere[];
        limit: number;
      }) => find(directory.reader, model, where, limit) as Promise<Found[]>,
      count: ({ model, where = [] }) => tableOf(directory.reader, model).count(toWhere(where)),
      update: <Found>({
        model,
        where,
        update: changes,
      }: {
        model: string;
        where: CleanedWhere[];
        update: Found;
      }) =>
        directory.change(async (transaction) => {
          await update(transaction, model, where, changes);
          return ((await find(transaction, model, where, 1))[0] ?? null) as Found | null;
        }),
      updateMany: ({ model, where, update: changes }) =>
        directory.change((transaction) => update(transaction, model, where, changes)),
      async delete(request) {
        await remove(request);
      },
      deleteMany: remove,
    }),
  });
}

function tableOf(store: Store, model: string): SystemTable<Row> {
  const table = own(MODELS, model);
  if (!table) throw new Error(`better-auth asked for the model "${model}", which is not stored.`);
  return store.table(table as Table<Row>);
}

function toStored(row: Row): Row {
  return typeof row.token === 'string' ? { ...row, token: hashSecret(row.token) } : row;
}

/** The mounted routes only ever ask for equal values. */
function toWhere(conditions: CleanedWhere[]): Where<Row> {
  const odd = conditions.find(({ operator, connector }) => operator !== 'eq' || connector === 'OR');
  if (odd) {
    throw new Error(
      `better-auth asked for "${odd.operator}" on "${odd.field}", which is not supported.`,
    );
  }
  return toStored(
    Object.fromEntries(conditions.map(({ field, value }) => [field, value as Row[string]])),
  );
}
