import { systemCaller } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { legacyRows } from '@objectsmith/legacy';
import { acrossPackages, defineVerb, DryRun } from '@objectsmith/metadata-protocol';
import type { DraftChange, ItemChange, ItemRow } from '@objectsmith/registry';
import { withoutCredentials, WriteOptionsSchema } from '@objectsmith/spec';
import { owesSealedHistory, sealHistory, stripBase } from './seal-history.js';
import { Vault } from './vault.js';

/** Whether a row holds a credential in clear text. */
function holdsCredential({ type, body }: ItemRow): boolean {
  return type === 'flow' && withoutCredentials(body) !== body;
}

/** The stored flows that hold credentials, as the changes that save them again. */
async function holders(
  store: Store,
  { registry }: Snapshot,
): Promise<{ items: ItemChange[]; drafts: DraftChange[] }> {
  const items = registry
    .list('flow')
    .filter(holdsCredential)
    .map((row): ItemChange => {
      const layer = registry.row(row, 'environment') ? 'environment' : 'package';
      return { type: row.type, name: row.name, layer, before: row, after: row };
    });
  const drafts = (await store.items.drafts({ type: 'flow' }))
    .filter((row) => holdsCredential(row) || stripBase(row).base !== row.base)
    .map((row): DraftChange => ({
      type: row.type,
      name: row.name,
      before: row,
      after: stripBase(row),
    }));
  return { items, drafts };
}

/** Saving a flow again moves its credentials out. It answers with the names of those flows. */
const saveAgain = defineVerb({
  operation: 'migrate',
  access: 'operator',
  subject: { type: 'legacy', name: 'credentials' },
  request: WriteOptionsSchema,
  async intend({ snapshot, store }) {
    const { items, drafts } = await holders(store, snapshot);
    return {
      changeSet: {
        ...acrossPackages({ kind: 'upkeep' }, items, 'Move credentials out of stored flows'),
        drafts,
      },
      answer: (): string[] => [...items, ...drafts].map(({ name }) => name),
    };
  },
});

/** Moves credentials out of stored flows and their history, and says where it could not. With none to move, it takes no lock. */
export async function moveStoredCredentials({
  environment,
  protocol,
  logger,
  secret,
}: CoreParts): Promise<void> {
  const { reader } = environment.database;
  const { items, drafts } = await holders(reader, environment.current);
  const moved =
    items.length + drafts.length > 0 ? await protocol.verb(saveAgain)(systemCaller(), {}) : [];
  for (const flow of moved instanceof DryRun ? [] : moved) {
    logger.info({ flow }, `Moved the credentials out of "${flow}".`);
  }
  if (await owesSealedHistory(reader)) {
    const vault = new Vault(secret);
    await environment.write((transaction) => sealHistory(vault, transaction), { exclusive: true });
  }
  // No verb edits a legacy row.
  for (const { name, organizationId } of (await legacyRows(reader, environment.current)).filter(
    holdsCredential,
  )) {
    logger.error(
      { flow: name, organizationId, outcome: 'failed', code: 'NOT_OVERRIDABLE' },
      `An organization's legacy flow "${name}" still holds a credential in clear text. Promote it or drop it.`,
    );
  }
}
