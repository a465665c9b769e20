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
import { CHANGES, ENTRIES, type ChangeRow, type Count, type Entry } from '../tables.js';
import { LoggedTable } from './logged-table.js';

/** The causes under which a new row is one that comes back. */
const COMEBACKS = new Set(['undo', 'restore', 'rewind']);

/** The causes of writes that take no permission of the user's. */
export const ASIDE: ReadonlySet<string> = new Set(['hook', 'release', 'relink']);

/** The writes of one kind to one table. */
type Kind = [tableId: string, action: RecordAction, isAside: boolean];

/** One organization's part. It and its kinds are counted in tallies, which a savepoint that fails takes back with its entries. */
interface Part {
  userId: string | null;
  keyId: string | null;
  kinds: Kind[];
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
    const { tallies } = transaction;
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
      const part = remember(this.#parts, organizationId, newPart);
      const [from, start] = [at, tallies.get(part) ?? 0];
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
      part.userId ??= actor ?? this.root.askedBy ?? null;
      part.keyId ??= first.keyId ?? null;
      tallies.set(part, start + at - from);
      // A record that makes way is written again, and counts then.
      if (kind === 'vacate') continue;
      const counted = kindIn(part, [tableId, action, isAside]);
      tallies.set(counted, (tallies.get(counted) ?? 0) + at - from);
    }
    transaction.beforeCommit(this.#close);
    return transaction.append(ENTRIES, entries);
  }

  /** By organization. */
  counts(): Map<string, Count[]> {
    return new Map(this.#rows('').map(({ organizationId, counts }) => [organizationId, counts]));
  }

  readonly #close = (transaction: Transaction): Promise<void> =>
    transaction.append(CHANGES, this.#rows(stampOf(Date.now())));

  #rows(at: string): Omit<ChangeRow, 'seq'>[] {
    const { tallies, hasRowLocks } = this.transaction;
    const rows: Omit<ChangeRow, 'seq'>[] = [];
    for (const [organizationId, part] of this.#parts) {
      const size = tallies.get(part);
      if (size === undefined) continue;
      const counts: Count[] = [];
      for (const kind of part.kinds) {
        const count = tallies.get(kind);
        if (count) counts.push([...kind, count]);
      }
      rows.push({
        id: this.#id,
        organizationId,
        round: hasRowLocks ? null : 0,
        at,
        userId: part.userId,
        keyId: part.keyId,
        cause: this.root.kind,
        subject: this.root.subject?.slice(0, 255) ?? null,
        size,
        counts,
      });
    }
    return rows;
  }
}

const newPart = (): Part => ({ userId: null, keyId: null, kinds: [] });

/** The object under which a part counts a kind. */
function kindIn({ kinds }: Part, kind: Kind): Kind {
  const known = kinds.find((each) => each.every((value, at) => value === kind[at]));
  if (!known) kinds.push(kind);
  return known ?? kind;
}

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
