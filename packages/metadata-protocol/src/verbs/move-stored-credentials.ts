import type { DraftChange, ItemChange, ItemRow } from '@objectsmith/registry';
import { withoutCredentials, WriteOptionsSchema } from '@objectsmith/spec';
import { defineVerb } from '../verb.js';
import { acrossPackages } from './requests.js';

/** What became of each stored flow that held a credential. */
export interface CredentialMigration {
  moved: string[];
  failed: { name: string; organizationId: string; code: 'NOT_OVERRIDABLE' }[];
}

/** Whether a row holds a credential in clear text. */
function holdsCredential({ type, body }: ItemRow): boolean {
  return type === 'flow' && withoutCredentials(body) !== body;
}

/** Saves the stored flows that hold credentials again, which moves those out. No verb edits a legacy row. */
export const moveStoredCredentials = defineVerb({
  operation: 'migrate',
  access: 'operator',
  subject: { type: 'legacy', name: 'credentials' },
  request: WriteOptionsSchema,
  async intend({ snapshot: { registry, legacy }, store }) {
    const items = registry
      .list('flow')
      .filter(holdsCredential)
      .map((row): ItemChange => {
        const layer = registry.row(row, 'environment') ? 'environment' : 'package';
        return { type: row.type, name: row.name, layer, before: row, after: row };
      });
    const drafts = (await store.items.drafts({ type: 'flow' }))
      .filter(holdsCredential)
      .map((row): DraftChange => {
        const after = { ...row, base: row.base && withoutCredentials(row.base) };
        return { type: row.type, name: row.name, before: row, after };
      });
    return {
      changeSet: {
        ...acrossPackages(items, 'Move credentials out of stored flows'),
        drafts,
        mechanical: true,
      },
      answer: (): CredentialMigration => ({
        moved: [...items, ...drafts].map(({ name }) => name),
        failed: legacy
          .filter(holdsCredential)
          .map(({ name, organizationId }) => ({ name, organizationId, code: 'NOT_OVERRIDABLE' })),
      }),
    };
  },
});
