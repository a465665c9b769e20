import { column, oneOf, or, snakeCase, whereKeys } from '@objectsmith/driver-sql';
import type { ErasureRun } from '../erasure/erasure-run.js';
import type { AnyTable } from '../erasure/system-tables.js';

/** A row that needs its user goes with them. */
const SUBJECT = /(^u|U)serId$|^inviterId$/;
const OWNER = /(^o|O)wnerId$/;
const AUTHOR = /By$|^actor$/;

/** Takes some users out of a system table, by the names of its columns. */
export async function forgetUsers(
  run: ErasureRun,
  table: AnyTable,
  where: { organizationId?: string },
  userIds: readonly string[],
  heirId: string | null,
): Promise<void> {
  const naming = Object.entries(table.columns).filter(
    ([key, { type }]) =>
      type === 'label' && [SUBJECT, OWNER, AUTHOR].some((kind) => kind.test(key)),
  );
  if (naming.length === 0) return;
  const only = naming.map(([key]) => key);
  const matching = or(...only.map((key) => oneOf(column(snakeCase(key)), userIds)));
  await run.each(table, { where, matching, only }, async (rows, transaction) => {
    const stored = transaction.table(table);
    for (const [key, { required }] of naming) {
      const theirs = rows.filter((row) => userIds.includes(String(row[key])));
      const value = (OWNER.test(key) ? heirId : null) ?? (required ? '' : null);
      for (const keys of whereKeys(table, theirs)) {
        await (required && SUBJECT.test(key)
          ? stored.delete(keys)
          : stored.update(keys, { [key]: value }));
      }
    }
  });
}
