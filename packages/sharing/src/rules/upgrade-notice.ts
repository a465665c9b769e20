import { ITEMS, type Migration } from '@objectsmith/driver-sql';
import type { CoreParts } from '@objectsmith/feature';
import { STAMPS } from '../tables.js';
import { audienceOf } from './audience.js';
import { rulesInForce } from './rules-in-force.js';

/** The row among the stamps which says that the notice has yet to be given. That takes the registry, which a migration lacks. */
const OWED = { id: 'owed:notice', organizationId: '', stamp: '' };

/** Before this format, a sharing rule was stored and did nothing. */
export const OWE_NOTICE: Migration = {
  format: STAMPS.since,
  former: ITEMS,
  drops: [],
  async run(transaction) {
    if (await transaction.table(ITEMS).first({ type: 'sharing_rule' })) {
      await transaction.table(STAMPS).put(OWED);
    }
  },
};

/** At the first start after that upgrade, names each rule that has begun to share. */
export async function giveNotice({ environment, logger }: CoreParts): Promise<void> {
  const { database, current } = environment;
  if (current.registry.list('sharing_rule').length === 0) return;
  if (!(await database.reader.table(STAMPS).first({ id: OWED.id }))) return;
  for (const rule of [...rulesInForce(current.registry).values()].flat()) {
    const { name, object, sharedWith, accessLevel = 'read' } = rule;
    const whom =
      sharedWith.type === 'user' ? `the user "${sharedWith.value}"` : audienceOf(sharedWith).text;
    logger.warn(
      { sharingRule: name },
      `The sharing rule "${name}" did nothing before this upgrade. It now lets ${whom} ${accessLevel} records of "${object}". If it should not, set "active": false on it.`,
    );
  }
  await database.transaction((transaction) => transaction.table(STAMPS).delete({ id: OWED.id }));
}
