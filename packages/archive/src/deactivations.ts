import type { TravellingEntries } from '@objectsmith/feature';
import { DEACTIVATIONS, EVERYWHERE, MEMBERS } from '@objectsmith/identity';

/** A member without access arrives without it, also one whose whole account was closed. An erasure goes on only where it began. */
export const deactivations: TravellingEntries = {
  kind: 'entries',
  name: 'deactivations',
  tables: [DEACTIVATIONS],

  async *leave({ store, organizationId }) {
    for await (const members of store.table(MEMBERS).scan({ organizationId })) {
      const rows = await store.table(DEACTIVATIONS).find({
        organizationId: [organizationId, EVERYWHERE],
        userId: members.map(({ userId }) => userId),
      });
      yield [...new Set(rows.map(({ userId }) => userId))].map((userId) => ({ userId }));
    }
  },

  async arrive(entries, arrival, transaction) {
    const [table, { organizationId }] = [transaction.table(DEACTIVATIONS), arrival];
    for (const entry of entries) {
      const member = { organizationId, userId: arrival.user(entry.userId as string) };
      if (await table.first(member)) continue;
      await table.insert([{ ...member, state: 'deactivated', heirId: null }]);
    }
  },
};
