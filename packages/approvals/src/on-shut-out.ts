import { chunks } from '@objectsmith/core';
import type { Environment } from '@objectsmith/engine';
import type { OnLeaving } from '@objectsmith/identity';
import type { Notifier } from '@objectsmith/notifications';
import { LIMITS } from '@objectsmith/spec';
import { withSeats } from './requests/seats.js';
import { shortGroups } from './requests/tally.js';
import { ADMINS, NOTICE } from './requests/tell.js';
import { REQUESTS, SEATS } from './tables.js';

/** Empties the seats of a member who has left or is deactivated. A request that cannot do without them goes to the admins. */
export function onShutOut(environment: Environment, notifier: Notifier): OnLeaving {
  return async (transaction, { organizationId, userId }) => {
    const [requests, seats] = [transaction.table(REQUESTS), transaction.table(SEATS)];
    const theirs = { organizationId, userId };
    const held = await seats.find({ ...theirs, state: ['waiting', 'revising'] });
    let count = 0;
    for (const some of chunks(held, LIMITS.records)) {
      const requestId = some.map((seat) => seat.requestId);
      const open = { id: requestId, completedAt: null, needsAdmin: false };
      const locked = await requests.find(open, { lock: 'change', orderBy: ['id'] });
      // Their stamp can stay: whatever their lists have looked up goes with their access.
      await seats.update({ ...theirs, requestId, state: 'waiting' }, { state: 'released' });
      await seats.update({ ...theirs, requestId, state: 'revising' }, { state: 'submitted' });
      const id = (await withSeats(transaction, locked))
        .filter(
          ({ request: { status, terms }, seats: left }) =>
            status === 'returned' || shortGroups(terms.needs, left).length > 0,
        )
        .map(({ request }) => request.id);
      count += await requests.update({ id }, { needsAdmin: true });
    }
    if (count === 0) return;
    const title = `${count === 1 ? 'A request waits' : `${count} requests wait`} for an admin`;
    await notifier.send(
      { transaction, snapshot: environment.current },
      {
        ...NOTICE,
        organizationId,
        recipients: ADMINS,
        content: { title, body: 'A member who was waited for no longer has access.' },
        actionUrl: '/approvals',
      },
    );
  };
}
