import { chunks, present } from '@objectsmith/core';
import {
  COMMITS,
  type CommitChanges,
  type Migration,
  type Store,
  type Transaction,
} from '@objectsmith/driver-sql';
import { HISTORY } from '@objectsmith/metadata-protocol';
import { itemRow, type DraftChange, type DraftRow, type ItemChange } from '@objectsmith/registry';
import { own, withoutCredentials, type Json } from '@objectsmith/spec';
import { CREDENTIALS } from '../tables.js';
import { changesBetween, CREDENTIAL_CHANGES, type CredentialChange } from './credential-ledger.js';
import { filled, stripCredentials } from './lift-credentials.js';
import type { Vault } from './vault.js';

/** The row among the credentials which says that the history has yet to be sealed. That takes the key, which a migration lacks. */
const OWED = 'owed:history';

/** Up to format 3 a secret header was no credential, so versions and commits hold it in clear text. */
export const OWE_SEALED_HISTORY: Migration = {
  format: 4,
  former: HISTORY,
  drops: [],
  run: (transaction) => transaction.table(CREDENTIALS).put({ id: OWED, sealed: {} }),
};

export async function owesSealedHistory(store: Store): Promise<boolean> {
  return (await store.table(CREDENTIALS).count({ id: OWED })) > 0;
}

/** Takes credentials out of flows' old versions and commits. A commit keeps its own encrypted, for its undo. */
export async function sealHistory(vault: Vault, transaction: Transaction): Promise<void> {
  const history = transaction.table(HISTORY);
  for (const batch of chunks(await history.find({ type: 'flow' }, { only: ['seq'] }), 100)) {
    for (const version of await history.find({ seq: batch.map(({ seq }) => seq) })) {
      const { seq, metadata: written, packageId } = version;
      const metadata = written && withoutCredentials(written);
      if (!metadata || metadata === written) continue;
      await history.update({ seq }, { metadata, hash: itemRow(version, packageId, metadata).hash });
    }
  }
  const commits = transaction.table(COMMITS);
  for (const { id } of await commits.find({}, { only: ['id'] })) {
    const { changes } = present(await commits.first({ id }, { only: ['changes'] }), 'the commit');
    if (![...changes.items, ...changes.drafts].some(({ type }) => type === 'flow')) continue;
    await commits.update({ id }, { changes: sealedChanges(vault, changes) });
  }
  await transaction.table(CREDENTIALS).delete({ id: OWED });
}

function sealedChanges(vault: Vault, changes: CommitChanges): CommitChanges {
  const { items, drafts, cleanups } = changes;
  const rotations = (
    state: CredentialChange['state'],
    list: readonly (ItemChange | DraftChange)[],
  ): CredentialChange[] =>
    list
      .filter(({ type }) => type === 'flow')
      .flatMap(({ name: flow, before, after }) => {
        const was = filled(vault, flow, {}, before);
        const written = new Set(Object.keys(filled(vault, flow, {}, after)));
        const shared = Object.entries(was).filter(([slot]) => written.has(slot));
        return changesBetween(
          { flow, state },
          was,
          filled(vault, flow, Object.fromEntries(shared), after),
        );
      });
  const found = [...rotations('active', items), ...rotations('draft', drafts)];
  const kept = [own(cleanups, CREDENTIAL_CHANGES) ?? [], found as unknown as Json[]].flat();
  return {
    ...changes,
    items: items.map((change) => onBothSides(change, stripCredentials)),
    drafts: drafts.map((change) => onBothSides(change, (row) => stripBase(stripCredentials(row)))),
    cleanups: found.length > 0 ? { ...cleanups, [CREDENTIAL_CHANGES]: kept } : cleanups,
  };
}

function onBothSides<Row, Change extends { before?: Row; after?: Row }>(
  change: Change & { before?: Row; after?: Row },
  edit: (row: Row) => Row,
): Change {
  const { before, after } = change;
  return { ...change, before: before && edit(before), after: after && edit(after) };
}

/** A draft without credentials in the version that it was begun from. */
export function stripBase(row: DraftRow): DraftRow {
  return row.type === 'flow' && row.base ? { ...row, base: withoutCredentials(row.base) } : row;
}
