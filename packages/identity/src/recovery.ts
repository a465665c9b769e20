import { isWalled } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Directory } from './directory.js';
import { replacePassword } from './reset-password.js';
import { isEnrolled } from './second-factor/enrolment.js';
import type { SignInExtension } from './sign-in/sign-in-extension.js';
import { ACCOUNTS, USERS } from './tables.js';

interface RecoveryOptions {
  openSignUp: boolean;
  extensions: () => readonly SignInExtension[];
}

/** What someone gets by showing that they read an address's mail. */
export class Recovery {
  constructor(
    private readonly directory: Directory,
    private readonly options: RecoveryOptions,
  ) {}

  /** Whether a tenant or a stranger could have made an account in another person's name, and nothing has shown that they did not. */
  async isUnproven(store: Store, userId: string): Promise<boolean> {
    if (!isWalled(this.directory.environment.tenancy.posture) && !this.options.openSignUp) {
      return false;
    }
    const user = await store.table(USERS).first({ id: userId });
    if (!user || user.emailVerified || user.isOperator) return false;
    return (await store.table(ACCOUNTS).count({ userId, isVouched: true })) === 0;
  }

  /**
   * Sets a password for the holder of an account's address. An account that was unproven loses its other ways in too.
   * A second factor always stays, with all that it guards: a stolen mailbox looks just like its holder. The
   * transaction must have the turn at `identity`.
   */
  async reset(transaction: Transaction, userId: string, passwordHash: string): Promise<void> {
    if ((await this.isUnproven(transaction, userId)) && !(await isEnrolled(transaction, userId))) {
      for (const each of this.options.extensions()) await each.onReclaimed?.(transaction, userId);
    }
    await replacePassword(transaction, this.directory.authenticator, userId, passwordHash);
    await transaction.table(USERS).update({ id: userId }, { emailVerified: true });
  }
}
