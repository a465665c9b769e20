import { ObjectsmithError } from '@objectsmith/core';
import { ByTransaction, type Transaction } from '@objectsmith/driver-sql';
import { causesOf, type ChangeObserver, type StoredChange } from '@objectsmith/engine';
import type { Admission } from '@objectsmith/feature';
import { activeMembers, ORGANIZATIONS, REMOVED_ORGANIZATIONS, USERS } from '@objectsmith/identity';

/** On a server, a transaction that has taken longer asks again before it commits. */
const SLOW_MS = 100;

/** These read their user's access anew, and may write as the system for one who has left. */
const FOLLOWING = ['hook', 'flow'];

/** Says why a write must not land, if so. */
type Check = (transaction: Transaction) => Promise<string | undefined>;

interface Write {
  identityRevision: number;
  began: number;
  checks: Map<string, Check>;
}

/**
 * Refuses the writes of requests that were let in before their organization was removed, or their user deactivated.
 * What it has found out holds until identity data changes, so the usual write costs no statement.
 */
export class WriteGuard implements Admission, ChangeObserver {
  readonly #writes = new ByTransaction<Write>();
  #passed = { identityRevision: -1, names: new Set<string>() };

  write(transaction: Transaction, identityRevision: number): Promise<void> {
    this.#writes.set(transaction, {
      identityRevision,
      began: performance.now(),
      checks: new Map(),
    });
    return this.#demandParty(transaction, transaction.party);
  }

  jobs(transaction: Transaction, organizationId: string): Promise<void> {
    return this.#demandParty(transaction, organizationId);
  }

  /** A restore waits for the lock, and so finds the jobs that this puts aside. */
  async pauses(transaction: Transaction, id: string): Promise<boolean> {
    const removed = await transaction.table(REMOVED_ORGANIZATIONS).first({ id }, { lock: 'keep' });
    return removed !== undefined;
  }

  watches(): boolean {
    return true;
  }

  /** Under `group` a request may write in other organizations than its active one, and a seed writes in any. */
  async rowsChanged(changes: readonly StoredChange[]): Promise<void> {
    let last: string | null = null;
    for (const { change, scene } of changes) {
      const { transaction, organizationId } = scene;
      // An archive stores its organization last.
      if (!organizationId || organizationId === last || change.cause.kind === 'archive') continue;
      await this.#demandParty(transaction, (last = organizationId));
      const { actor: userId, cause } = change;
      if (userId === null || causesOf(cause).some(({ kind }) => FOLLOWING.includes(kind))) continue;
      await this.#demand(transaction, `${organizationId} ${userId}`, async (store) =>
        (await activeMembers(store, organizationId, { userId })).length > 0
          ? undefined
          : 'You are no longer an active member of this organization.',
      );
    }
  }

  tableChanged(): Promise<void> {
    return Promise.resolve();
  }

  /** A party is an organization, or a user who is in none. */
  async #demandParty(transaction: Transaction, id: Transaction['party']): Promise<void> {
    if (!id) return;
    await this.#demand(transaction, id, async (store) =>
      (await store.table(ORGANIZATIONS).count({ id })) || (await store.table(USERS).count({ id }))
        ? undefined
        : 'This organization has been removed.',
    );
  }

  async #demand(transaction: Transaction, name: string, check: Check): Promise<void> {
    const write = this.#writes.get(transaction);
    if (!write) {
      refuse(await check(transaction));
      return;
    }
    const { identityRevision } = write;
    if (identityRevision !== this.#passed.identityRevision) {
      this.#passed = { identityRevision, names: new Set() };
    }
    const { names } = this.#passed;
    if (!names.has(name)) refuse(await check(transaction));
    names.add(name);
    if (!transaction.hasRowLocks) return;
    write.checks.set(name, check);
    transaction.beforeCommit(this.#askAgain);
  }

  readonly #askAgain = async (transaction: Transaction): Promise<void> => {
    const write = this.#writes.get(transaction);
    if (!write || performance.now() - write.began < SLOW_MS) return;
    if ((await transaction.revisions()).identityRevision === write.identityRevision) return;
    for (const check of write.checks.values()) refuse(await check(transaction));
  };
}

function refuse(reason: string | undefined): void {
  if (reason !== undefined) throw new ObjectsmithError('PERMISSION_DENIED', reason);
}
