import { chunks, groupBy, ObjectsmithError } from '@objectsmith/core';
import type { Keep, RouteRequest } from '@objectsmith/feature';
import type { RouteAnswer } from '@objectsmith/spec';
import { SLICE } from '../log/find-changes.js';
import { isAdminOf, type Parts } from '../parts.js';
import { ENTRIES } from '../tables.js';
import { familyOf, findDeleted } from './deleted-family.js';

type Answer = RouteAnswer<'eraseRecord'>;

/** Takes a deleted record, and those that went with it, out of the log. The changes keep their counts. */
export function eraseRecord(
  { environment, engine, retention }: Parts,
  { caller, params: { object, id }, receipt, query }: RouteRequest<'eraseRecord'>,
): Promise<Answer> {
  if (query.dryRun) {
    throw new ObjectsmithError('INVALID_REQUEST', 'This route has no dry run. Nothing is erased.');
  }
  const party = environment.partyOf(caller);
  const erase = (keep?: Keep<Answer>): Promise<Answer> =>
    environment.write(
      async (store, snapshot) => {
        await store.takeTurn('going back', party ?? null);
        const [access, records] = [
          environment.accessOf(caller, snapshot),
          engine.recordsIn(caller, store, snapshot),
        ];
        const reading = { store, snapshot, access, records, since: await retention.since(store) };
        const root = await findDeleted(reading, object, id);
        const family = await familyOf(reading, root);
        for (const [table, members] of groupBy(family, (member) => member.table)) {
          const isAdmin = table.object.tenanted && isAdminOf(access, root.change.organizationId);
          if (!isAdmin && !records.describe(table.name).modifiesAll) {
            throw new ObjectsmithError(
              'PERMISSION_DENIED',
              `Erasing takes "modifyAllRecords" on "${table.name}".`,
            );
          }
          for (const batch of chunks(members, SLICE)) {
            await store
              .table(ENTRIES)
              .delete({ tableId: table.entry.id, recordId: batch.map((each) => each.id) });
          }
        }
        const answer = { success: true as const, object, id, erased: family.length };
        return keep ? keep(store, answer) : answer;
      },
      { party },
    );
  return receipt ? receipt.once(erase) : erase();
}
