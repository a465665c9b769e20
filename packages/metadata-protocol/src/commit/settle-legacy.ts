import type { CommitContext } from '../change-set.js';
import type { Proposal } from '../write-path/propose.js';
import { audit } from './audit.js';
import { recordHistory } from './record-commit.js';

/** Stores the legacy rows and history that an import brings, and deletes the rows that a change ends. */
export async function settleLegacy(
  context: CommitContext,
  { changeSet, endedLegacy }: Proposal,
  commitId: string | undefined,
): Promise<void> {
  const { store, actor, now } = context;
  await store.items.addLegacy(changeSet.imports?.rows ?? [], now);
  await store.table('metadataCommit').insert(changeSet.imports?.commits ?? []);

  for (const row of endedLegacy) {
    await store.table('metadata').delete({ id: row.id });
    const note = `${changeSet.message}: removed the legacy copy of the organization "${row.organizationId}"`;
    await audit(store, [row], {
      actor,
      operation: 'remove_legacy',
      outcome: 'allowed',
      code: null,
      note,
    });
    if (changeSet.uninstall && commitId !== undefined) {
      await recordHistory(
        context,
        { type: row.type, name: row.name, action: 'delete', before: row, after: undefined },
        { commitId, message: note },
      );
    }
  }
}
