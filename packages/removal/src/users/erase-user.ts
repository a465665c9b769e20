import { setTimeout as sleep } from 'node:timers/promises';
import { newId } from '@objectsmith/engine';
import type { CoreParts, Handled, RouteRequest } from '@objectsmith/feature';
import { DEACTIVATIONS, EVERYWHERE } from '@objectsmith/identity';
import { JOBS } from '@objectsmith/jobs';
import type { RouteAnswer } from '@objectsmith/spec';
import { confirmed } from '../confirmed.js';
import { endAccess } from './end-access.js';
import { planUserErasure } from './plan-user-erasure.js';
import { settleEstate } from './settle-estate.js';
import { USER_JOB } from './user-erasure.js';

/** The answer waits this long for the job, which is enough for most users. */
const WAIT = { totalMs: 3000, stepMs: 25 };

/** Ends a user's access at once, and queues the rest. */
export function eraseUser(
  parts: CoreParts,
  request: RouteRequest<'eraseUser'>,
): Promise<Handled<'eraseUser'>> {
  const [{ environment }, { caller, body }] = [parts, request];
  return confirmed(request, {
    warning: 'This erases the user for good, and hands their records on.',
    plan: () =>
      environment.inspect(
        async (store, snapshot) =>
          planUserErasure(store, snapshot, await settleEstate(parts, store, caller, body)),
        { view: 'bulk', party: environment.partyOf(caller) },
      ),
    apply: () => apply(parts, request),
  });
}

async function apply(
  parts: CoreParts,
  { caller, body }: RouteRequest<'eraseUser'>,
): Promise<RouteAnswer<'eraseUser'>> {
  const { identity, jobs, environment } = parts;
  const id = newId();
  const { userId, isQueued } = await identity.directory.change(async (transaction) => {
    const estate = await settleEstate(parts, transaction, caller, body);
    const { user, scope, heirs, sharedHeirId, cleared, mark } = estate;
    if (mark?.state === 'erasing') return { userId: user.id, isQueued: false };
    const everywhere = scope === EVERYWHERE;
    if (everywhere) {
      await endAccess(transaction, [user], {
        organizationId: scope,
        state: 'erasing',
        heirId: sharedHeirId,
      });
    }
    const organizationIds: string[] = [];
    for (const [organizationId, heirId] of heirs) {
      // An organization that is erasing them already keeps the heir that it chose.
      const begun = { organizationId, userId: user.id, state: 'erasing' } as const;
      if (await transaction.table(DEACTIVATIONS).first(begun)) continue;
      await endAccess(transaction, [user], { organizationId, state: 'erasing', heirId });
      organizationIds.push(organizationId);
    }
    const payload = { userId: user.id, organizationIds, sharedHeirId, cleared, everywhere };
    // In no organization, so that it goes on if one is removed meanwhile.
    await jobs.add(transaction, USER_JOB, [{ id, organizationId: null, packageId: null, payload }]);
    return { userId: user.id, isQueued: true };
  });
  const queue = environment.database.readerFor(environment.partyOf(caller)).table(JOBS);
  for (let waited = 0; isQueued && waited < WAIT.totalMs; waited += WAIT.stepMs) {
    await sleep(WAIT.stepMs);
    if ((await queue.count({ id })) === 0) return { userId, isDone: true };
  }
  return { userId, isDone: false };
}
