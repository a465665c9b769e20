import { COLUMNS, defineTable, ITEMS, type Migration, type Store } from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';
import type { JsonObject } from '@objectsmith/spec';
import { widens } from '../definition/widens.js';

/**
 * The items that were stored while nothing ran them, and that would give more than their caller's permissions do: actions
 * of the system, and endpoints that are open to all. No plan has said so, and until one has they stay off.
 */
export const DORMANT = defineTable({
  name: 'sys_dormant_item',
  since: 10,
  columns: { type: COLUMNS.label(), name: COLUMNS.label() },
  primaryKey: ['type', 'name'],
});

/** Reads on from the item's name. */
export const WAKE =
  'was stored before such items ran, and stays off. To switch it on, publish a change to it, or disable and enable its package.';

export const NOTE_DORMANT: Migration = {
  format: DORMANT.since,
  former: ITEMS,
  drops: [],
  async run(transaction) {
    const stored = await transaction
      .table(ITEMS)
      .find({ type: ['action', 'api', 'flow'], state: 'active' });
    const flows = new Map<unknown, JsonObject>(
      stored.filter(({ type }) => type === 'flow').map(({ name, metadata }) => [name, metadata]),
    );
    const dormant = stored.filter(({ type, metadata: body }) =>
      type === 'action'
        ? widens(body, flows.get(body.target))
        : type === 'api' && body.authRequired === false,
    );
    for (const { type, name } of dormant) await transaction.table(DORMANT).insert([{ type, name }]);
  },
};

export async function isDormant(store: Store, type: string, name: string): Promise<boolean> {
  return (await store.table(DORMANT).first({ type, name })) !== undefined;
}

/** Names them in the log. */
export async function reportDormant({ environment, logger }: CoreParts): Promise<void> {
  const { database, current } = environment;
  if (['action', 'api'].every((type) => current.registry.list(type).length === 0)) return;
  for (const { type, name } of await database.reader.table(DORMANT).find({})) {
    logger.warn({ [type]: name }, `The ${type} "${name}" ${WAKE}`);
  }
}
