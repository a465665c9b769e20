import type { Table, Transaction } from '@objectsmith/driver-sql';
import { APIError } from 'better-auth/api';
import { isLockedOut } from '../standing.js';
import { ACCOUNTS, SESSIONS, USERS, VERIFICATIONS, type SessionRow } from '../tables.js';
import { DEACTIVATED } from './refusals.js';
import type { SignInExtension } from './sign-in-extension.js';

export type Row = Record<string, string | number | boolean | null>;

/** How one of better-auth's models is stored. */
export interface Model {
  table: Table;
  /** A column that better-auth sees in the clear, while the table holds its hash. */
  hashed?: string;
  /** Whether cached tokens rest on its rows. */
  isCached?: true;
  /** Runs in the transaction that inserts a row, and gives the row to insert. */
  adding?(transaction: Transaction, row: Row): Row | Promise<Row>;
}

/** The models of better-auth itself. */
export function coreModels(extensions: readonly SignInExtension[]): Record<string, Model> {
  return {
    user: { table: USERS, isCached: true },
    account: { table: ACCOUNTS },
    verification: { table: VERIFICATIONS, hashed: 'identifier' },
    session: {
      table: SESSIONS,
      hashed: 'token',
      isCached: true,
      async adding(transaction, row) {
        const session = {
          providerId: null,
          secondFactor: null,
          confinedTo: null,
          ...row,
        } as SessionRow;
        if (!session.method) throw new Error('A new session has to say its "method".');
        const user = await transaction.table(USERS).first({ id: session.userId });
        if (!user || (await isLockedOut(transaction, user))) {
          throw new APIError('FORBIDDEN', DEACTIVATED);
        }
        for (const extension of extensions) await extension.admit?.(transaction, session);
        return session;
      },
    },
  };
}
