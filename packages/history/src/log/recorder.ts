import { present, remember, stampOf } from '@objectsmith/core';
import { ByTransaction, type Transaction } from '@objectsmith/driver-sql';
import {
  causesOf,
  newId,
  type Cause,
  type ChangeObserver,
  type StoredChange,
} from '@objectsmith/engine';
import type { RecordAction } from '@objectsmith/spec';
import { CHANGES, ENTRIES, type Count, type Entry } from '../tables.js';
import { LoggedTable } from './logged-table.js';

/** The causes under which a new row is one that comes back. */
const COMEBACKS = new Set(['undo', 'restore', 'rewind']);

/** The causes of writes that take no permission of the user's. */
export const ASIDE: ReadonlySet<string> = new Set(['hook', 'release', 'relink']);

/** Counts are tallies of the transaction, so that a savepoint which fails takes them back with its entries. */
interface Part {
  userId: string | null;
  keyId: string | null;
  /** By the names of their tallies. */
  kinds: Map<string, [string, RecordAction, boolean]>;
}

/** What one transaction has logged so far. */
class OpenChange {
  readonly #id: string;
  readonly #parts = new Map<string, Part>();

  constructor(
    private readonly transaction: Transaction,
    private readonly root: Cause,
  ) {
    this.#id = root.changeId ?? newId();
  }

  add(changes: readonly StoredChange[]): Promise<void> {
    const { transaction } = this;
    const { change: first, scene } = present(changes[0], 'a change');
    const { tableId, actor, cause } = first;
    const table = LoggedTable.of(scene.snapshot, tableId);
    const action =
      first.action === 'create' && COMEBACKS.has(cause.kind) ? 'restore' : first.action;
    const kind = causesOf(cause).some((each) => each.kind === 'hook') ? 'hook' : cause.kind;
    const isAside = ASIDE.has(kind);
    const entries: Omit<Entry, 'seq'>[] = [];
    for (let at = 0; at < changes.length;) {
      const home = changes[at]?.scene.organizationId ?? null;
      const organizationId = home ?? '';
      const [from, start] = [at, transaction.tallies.get(sizeOf(organizationId)) ?? 0];
      for (let next = changes[at]; next?.scene.organizationId === home; next = changes[++at]) {
        const { change } = next;
        const values = first.action === 'create' ? undefined : table.encode(change);
        entries.push({
          changeId: this.#id,
          organizationId,
          place: start + at - from,
          tableId,
          recordId: change.recordId,
          action,
          cause: kind,
          former: values?.former ?? null,
          earlier: values?.earlier ?? null,
        });
      }
      const part = remember(this.#parts, organizationId, () => ({
        userId: null,
        keyId: null,
        kinds: new Map(),
      }));
      const name = `${sizeOf(organizationId)} ${tableId} ${action} ${String(isAside)}`;
      part.userId ??= actor ?? this.root.askedBy ?? null;
      part.keyId ??= first.keyId ?? null;
      part.kinds.set(name, [tableId, action, isAside]);
      // A record that makes way is written again, and counts then.
      if (kind !== 'vacate') {
        transaction.tallies.set(name, (transaction.tallies.get(name) ?? 0) + at - from);
      }
      transaction.tallies.set(sizeOf(organizationId), start + at - from);
    }
    transaction.beforeCommit(this.#close);
    return transaction.append(ENTRIES, entries);
  }

  /** By organization. */
  counts(): Map<string, Count[]> {
    const { tallies } = this.transaction;
    const counts = new Map<string, Count[]>();
    for (const [organizationId, { kinds }] of this.#parts) {
      const own = [...kinds].map(([name, kind]): Count => [...kind, tallies.get(name) ?? 0]);
      if (tallies.has(sizeOf(organizationId))) {
        counts.set(
          organizationId,
          own.filter((each) => each[3] > 0),
        );
      }
    }
    return counts;
  }

  readonly #close = (transaction: Transaction): Promise<void> => {
    const at = stampOf(Date.now());
    return transaction.append(
      CHANGES,
      [...this.counts()].map(([organizationId, counts]) => ({
        id: this.#id,
        organizationId,
        round: transaction.hasRowLocks ? null : 0,
        at,
        userId: this.#parts.get(organizationId)?.userId ?? null,
        keyId: this.#parts.get(organizationId)?.keyId ?? null,
        cause: this.root.kind,
        subject: this.root.subject?.slice(0, 255) ?? null,
        size: transaction.tallies.get(sizeOf(organizationId)) ?? 0,
        counts,
      })),
    );
  };
}

const sizeOf = (organizationId: string): string => `logged ${organizationId}`;

const open = new ByTransaction<OpenChange>();

/** Logs every write of a record. All those of one transaction are one change. */
export const recorder: ChangeObserver = {
  watches: () => true,
  rowsChanged(changes) {
    const { change, scene } = present(changes[0], 'a change');
    const { transaction } = scene;
    return remember(
      open,
      transaction,
      () => new OpenChange(transaction, causesOf(change.cause).at(-1) ?? change.cause),
    ).add(changes);
  },
  // Old values keep the name of their column, and are converted when they are read.
  tableChanged: () => Promise.resolve(),
};

/** What an open transaction has logged so far, by organization. */
export function loggedIn(transaction: Transaction): Map<string, Count[]> {
  return open.get(transaction)?.counts() ?? new Map<string, Count[]>();
}
