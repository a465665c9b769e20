import { systemCaller } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { legacyRows } from '@objectsmith/legacy';
import { acrossPackages, defineVerb, DryRun } from '@objectsmith/metadata-protocol';
import type { DraftChange, ItemChange, ItemRow } from '@objectsmith/registry';
import { withoutCredentials, WriteOptionsSchema } from '@objectsmith/spec';
import type { CredentialHolder } from './credential-holder.js';
import { owesSealedHistory, sealHistory, stripBase } from './seal-history.js';
import { Vault } from './vault.js';

/** Whether a row holds a credential in clear text. */
function holdsCredential({ type, body }: ItemRow): boolean {
  return withoutCredentials(body, type) !== body;
}

/** The stored items of a type that hold credentials, as the changes that save them again. */
async function holders(
  type: string,
  store: Store,
  { registry }: Snapshot,
): Promise<{ items: ItemChange[]; drafts: DraftChange[] }> {
  const items = registry
    .list(type)
    .filter(holdsCredential)
    .map((row): ItemChange => {
      const layer = registry.row(row, 'environment') ? 'environment' : 'package';
      return { type, name: row.name, layer, before: row, after: row };
    });
  const drafts = (await store.items.drafts({ type }))
    .filter((row) => holdsCredential(row) || stripBase(type, row).base !== row.base)
    .map((row): DraftChange => ({
      type,
      name: row.name,
      before: row,
      after: stripBase(type, row),
    }));
  return { items, drafts };
}

/** Moves credentials out of stored items and their history, and says where it could not. With none to move, it takes no lock. */
export async function moveStoredCredentials(
  holder: CredentialHolder,
  { environment, protocol, logger, secret }: CoreParts,
): Promise<void> {
  const { type } = holder;
  /** Saving an item again moves its credentials out. It answers with the names of those items. */
  const saveAgain = defineVerb({
    operation: 'migrate',
    access: 'operator',
    subject: { type: 'legacy', name: 'credentials' },
    request: WriteOptionsSchema,
    async intend({ snapshot, store }) {
      const { items, drafts } = await holders(type, store, snapshot);
      const message = `Move credentials out of stored ${type}s`;
      return {
        changeSet: { ...acrossPackages({ kind: 'upkeep' }, items, message), drafts },
        answer: (): string[] => [...items, ...drafts].map(({ name }) => name),
      };
    },
  });
  const { reader } = environment.database;
  const { items, drafts } = await holders(type, reader, environment.current);
  const moved =
    items.length + drafts.length > 0 ? await protocol.verb(saveAgain)(systemCaller(), {}) : [];
  for (const name of moved instanceof DryRun ? [] : moved) {
    logger.info({ [type]: name }, `Moved the credentials out of "${name}".`);
  }
  if (await owesSealedHistory(holder, reader)) {
    const vault = new Vault(secret, holder);
    await environment.write((transaction) => sealHistory(vault, transaction), { exclusive: true });
  }
  // No verb edits a legacy row.
  for (const { name, organizationId } of (await legacyRows(reader, environment.current)).filter(
    (row) => row.type === type && holdsCredential(row),
  )) {
    logger.error(
      { [type]: name, organizationId, outcome: 'failed', code: 'NOT_OVERRIDABLE' },
      `An organization's legacy ${type} "${name}" still holds a credential in clear text. Promote it or drop it.`,
    );
  }
}
