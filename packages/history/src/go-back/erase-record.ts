import { chunks, groupBy, ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Keep, RouteRequest } from '@objectsmith/feature';
import { parentField } from '@objectsmith/registry';
import type { RouteAnswer } from '@objectsmith/spec';
import { SLICE } from '../log/find-changes.js';
import type { LoggedTable } from '../log/logged-table.js';
import { isAdminOf, readingOf, type Parts, type Reading } from '../parts.js';
import { ENTRIES } from '../tables.js';
import { familyOf, findDeleted, type Deleted } from './deleted-family.js';

type Answer = RouteAnswer<'eraseRecord'>;

/** Takes a deleted record, and those that went with it, out of the log. The changes keep their counts. */
export function eraseRecord(
  parts: Parts,
  { caller, params: { object, id }, receipt, query }: RouteRequest<'eraseRecord'>,
): Promise<Answer> {
  if (query.dryRun) {
    throw new ObjectsmithError('INVALID_REQUEST', 'This route has no dry run. Nothing is erased.');
  }
  const { environment } = parts;
  const party = environment.partyOf(caller);
  const erase = (keep?: Keep<Answer>): Promise<Answer> =>
    environment.write(
      async (store, snapshot) => {
        await store.takeTurn('going back', party ?? null);
        const reading = await readingOf(parts, caller, store, snapshot);
        const root = await findDeleted(reading, object, id);
        const family = await familyOf(reading, root);
        for (const [table, members] of groupBy(family, (member) => member.table)) {
          demandErasable(reading, table, members);
          const homes = [...new Set(members.map(({ organizationId }) => organizationId))];
          const readers = table.entry.retired || !table.object.tenanted ? undefined : homes;
          for (const batch of chunks(members, SLICE)) {
            await scrub(store, table, batch);
            await parts.onErased(
              store,
              table.entry.id,
              batch.map((member) => member.id),
              { snapshot, readers },
            );
          }
        }
        const answer = { success: true as const, object, id, erased: family.length };
        return keep ? keep(store, answer, []) : answer;
      },
      { party },
    );
  return receipt ? receipt.once(erase) : erase();
}

function demandErasable(
  { access, records }: Reading,
  table: LoggedTable,
  members: readonly Deleted[],
): void {
  const isLive = !table.entry.retired;
  const isAdmin = members.every(({ organizationId }) => isAdminOf(access, organizationId));
  if (isAdmin && (!isLive || table.object.tenanted)) return;
  if (isLive && records.describe(table.name).modifiesAll) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `Erasing takes "modifyAllRecords" on "${table.name}".`,
  );
}

/** A stream that is behind still has to tell of the delete, to those who could see the record. */
async function scrub(
  store: Transaction,
  table: LoggedTable,
  members: readonly Deleted[],
): Promise<void> {
  const entries = store.table(ENTRIES);
  const link = table.entry.retired ? undefined : parentField(table.object)?.name;
  const kept = [
    'organization_id',
    'owner_id',
    ...table.columns.flatMap(({ field, column }) => (field === link ? [column] : [])),
  ];
  for (const { seq } of members) {
    const values = Object.entries((await entries.first({ seq }))?.former ?? {});
    const former = Object.fromEntries(values.filter(([name]) => kept.includes(name)));
    await entries.update({ seq }, { action: 'erase', former, earlier: null });
  }
  const recordId = members.map(({ id }) => id);
  await entries.delete({
    tableId: table.entry.id,
    recordId,
    action: ['create', 'update', 'delete', 'restore'],
  });
}
