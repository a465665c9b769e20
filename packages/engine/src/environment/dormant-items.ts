import { COLUMNS, defineTable, ITEMS, type Migration, type Store } from '@objectsmith/driver-sql';
import { keyOf, Registry } from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';

/** The published items that are kept off, since no plan has said that they would run. */
export const DORMANT = defineTable({
  name: 'sys_dormant_item',
  since: 10,
  columns: { type: COLUMNS.label(), name: COLUMNS.label() },
  primaryKey: ['type', 'name'],
});

/** Their keys, as a registry takes them. */
export async function dormantIn(store: Store): Promise<Set<string>> {
  return new Set((await store.table(DORMANT).find()).map(keyOf));
}

/** Keeps off some items of a database from before a format, which stored them while nothing ran them. */
export function dormantOnUpgrade(
  choose: (registry: Registry) => readonly ItemKey[],
  format = DORMANT.since,
): Migration {
  return {
    format,
    former: ITEMS,
    drops: [],
    async run(transaction) {
      const registry = Registry.EMPTY.with(await transaction.items.published());
      for (const { type, name } of choose(registry)) {
        if (await transaction.table(DORMANT).first({ type, name })) continue;
        await transaction.table(DORMANT).insert([{ type, name }]);
      }
    },
  };
}
