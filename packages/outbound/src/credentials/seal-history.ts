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
import type { CredentialHolder } from './credential-holder.js';
import { changesBetween, type CredentialChange } from './credential-ledger.js';
import { filled, stripCredentials } from './lift-credentials.js';
import type { Vault } from './vault.js';

/** The row among the credentials which says that the history has yet to be sealed. That takes the key, which a migration lacks. */
const OWED = 'owed:history';

/** For a format before which versions and commits may hold a type's credentials in clear text. */
export function oweSealedHistory({ table }: CredentialHolder, format: number): Migration {
  return {
    format,
    former: HISTORY,
    drops: [],
    run: (transaction) => transaction.table(table).put({ id: OWED, sealed: {} }),
  };
}

/** Whether this is the first start since that format came. */
export async function owesSealedHistory(
  { table }: CredentialHolder,
  store: Store,
): Promise<boolean> {
  return (await store.table(table).count({ id: OWED })) > 0;
}

/** Takes credentials out of items' old versions and commits. A commit keeps its own encrypted, for its undo. */
export async function sealHistory(vault: Vault, transaction: Transaction): Promise<void> {
  const { type, table } = vault.holder;
  const history = transaction.table(HISTORY);
  for (const batch of chunks(await history.find({ type }, { only: ['seq'] }), 100)) {
    for (const version of await history.find({ seq: batch.map(({ seq }) => seq) })) {
      const { seq, metadata: written, packageId } = version;
      const metadata = written && withoutCredentials(written, type);
      if (!metadata || metadata === written) continue;
      await history.update({ seq }, { metadata, hash: itemRow(version, packageId, metadata).hash });
    }
  }
  const commits = transaction.table(COMMITS);
  for (const { id } of await commits.find({}, { only: ['id'] })) {
    const { changes } = present(await commits.first({ id }, { only: ['changes'] }), 'the commit');
    if (![...changes.items, ...changes.drafts].some((change) => change.type === type)) continue;
    await commits.update({ id }, { changes: sealedChanges(vault, changes) });
  }
  await transaction.table(table).delete({ id: OWED });
}

function sealedChanges(vault: Vault, changes: CommitChanges): CommitChanges {
  const { type, keptAs } = vault.holder;
  const { items, drafts, cleanups } = changes;
  const rotations = (
    state: CredentialChange['state'],
    list: readonly (ItemChange | DraftChange)[],
  ): CredentialChange[] =>
    list
      .filter((change) => change.type === type)
      .flatMap(({ name, before, after }) => {
        const was = filled(vault, name, {}, before);
        const written = new Set(Object.keys(filled(vault, name, {}, after)));
        const shared = Object.entries(was).filter(([slot]) => written.has(slot));
        return changesBetween(
          { name, state },
          was,
          filled(vault, name, Object.fromEntries(shared), after),
        );
      });
  const found = [...rotations('active', items), ...rotations('draft', drafts)];
  const kept = [own(cleanups, keptAs) ?? [], found as unknown as Json[]].flat();
  return {
    ...changes,
    items: items.map((change) => onBothSides(change, (row) => stripCredentials(type, row))),
    drafts: drafts.map((change) =>
      onBothSides(change, (row) => stripBase(type, stripCredentials(type, row))),
    ),
    cleanups: found.length > 0 ? { ...cleanups, [keptAs]: kept } : cleanups,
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
export function stripBase(type: string, row: DraftRow): DraftRow {
  return row.type === type && row.base ? { ...row, base: withoutCredentials(row.base, type) } : row;
}
