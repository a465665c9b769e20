import type { Store, Table, Transaction } from '@objectsmith/driver-sql';
import { APIError } from 'better-auth/api';
import { isEnrolled } from '../second-factor/enrolment.js';
import { SECOND_FACTORS } from '../second-factor/tables.js';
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
  /** The fields of a row that its table does not hold. */
  derived?(store: Store, row: Row): Promise<Row>;
  /** Runs in the transaction that inserts a row, and gives the row to insert. */
  adding?(transaction: Transaction, row: Row): Promise<Row>;
}

/** The models of better-auth and of its plugin for second factors. */
export function modelsOf(extensions: readonly SignInExtension[]): Record<string, Model> {
  return {
    user: {
      table: USERS,
      isCached: true,
      derived: async (store, { id }) => ({ twoFactorEnabled: await isEnrolled(store, String(id)) }),
    },
    twoFactor: {
      table: SECOND_FACTORS,
      // Of two setups that begin at once, the later stands.
      async adding(transaction, row) {
        await transaction
          .table(SECOND_FACTORS)
          .delete({ userId: String(row.userId), verified: false });
        return row;
      },
    },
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
