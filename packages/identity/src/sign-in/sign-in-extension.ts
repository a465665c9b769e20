import type { Powers, Principal } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { User } from '@objectsmith/spec';
import type { BetterAuthPlugin } from 'better-auth';
import type { SessionRow } from '../tables.js';

/** What a feature hands to better-auth. */
export interface AuthParts {
  plugins: BetterAuthPlugin[];
}

/** A feature's part in signing in. Its routes reach its plugins through `identity.signIn.forward`. */
export interface SignInExtension {
  /** Called when better-auth loads, on first use. Import what is heavy in here. */
  load?(): Promise<AuthParts>;
  /** Has a say in the transaction that stores a new session, however that was opened. It refuses by throwing. */
  admit?(transaction: Transaction, session: SessionRow): Promise<void>;
  /** Those of a user's organizations that a session may not reach. The answer is kept until identity data changes. */
  closedTo?(store: Store, session: SessionRow, user: Principal): Promise<string[]>;
  /** The most that a confined session may do, and so the keys that it makes. That answer is kept too. */
  ceilingOf?(store: Store, session: SessionRow): Promise<Powers | null>;
  /** Drops its ways into an account that its address's holder has taken over. Whoever made the account may have added them. */
  onReclaimed?(transaction: Transaction, userId: string): Promise<void>;
  /** Hears that wrong codes have locked an account, once for a run of them. Whoever gave them had its password. */
  onLocked?(transaction: Transaction, user: User): Promise<void>;
}
