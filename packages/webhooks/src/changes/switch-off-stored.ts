import { systemCaller } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';
import { acrossPackages, defineVerb, DryRun } from '@objectsmith/metadata-protocol';
import { owesSealedHistory } from '@objectsmith/outbound';
import { itemRow, type ItemChange, type ItemRow, type Registry } from '@objectsmith/registry';
import { WriteOptionsSchema } from '@objectsmith/spec';
import { WEBHOOK_CREDENTIALS } from '../tables.js';

function switchedOn(registry: Registry): ItemRow[] {
  return registry.list('webhook').filter(({ body }) => body.isActive !== false);
}

/** It answers with the names of the webhooks. */
const switchOff = defineVerb({
  operation: 'migrate',
  access: 'operator',
  subject: { type: 'legacy', name: 'webhooks' },
  request: WriteOptionsSchema,
  async intend({ snapshot: { registry }, store }) {
    // Another node may have been first.
    const rows = (await owesSealedHistory(WEBHOOK_CREDENTIALS, store)) ? switchedOn(registry) : [];
    const items = rows.map((row): ItemChange => ({
      type: row.type,
      name: row.name,
      layer: registry.row(row, 'environment') ? 'environment' : 'package',
      before: row,
      after: itemRow(row, row.packageId, { ...row.body, isActive: false }),
    }));
    return {
      changeSet: acrossPackages({ kind: 'upkeep' }, items, 'Switch off webhooks that never ran'),
      answer: (): string[] => rows.map(({ name }) => name),
    };
  },
});

/**
 * At the first start that could run them, switches off the webhooks that were stored while nothing did. No plan has said
 * where they send records, and a tenant may have installed one. The config's own come back on when it is loaded.
 */
export async function switchOffStored({ environment, protocol, logger }: CoreParts): Promise<void> {
  if (switchedOn(environment.current.registry).length === 0) return;
  if (!(await owesSealedHistory(WEBHOOK_CREDENTIALS, environment.database.reader))) return;
  const names = await protocol.verb(switchOff)(systemCaller(), {});
  for (const webhook of names instanceof DryRun ? [] : names) {
    logger.warn(
      { webhook },
      `The webhook "${webhook}" was stored before webhooks ran, and is switched off. Unless the config has it, save it with "isActive": true, or force an install of its package.`,
    );
  }
}
