import {
  ceilingOn,
  exceeds,
  ObjectsmithError,
  underCeiling,
  type Powers,
  type Principal,
} from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import { loadPrincipal } from '@objectsmith/identity';
import { RUNS } from '../tables.js';

/** Those of some runs that act as the caller's user, with powers that the caller's ceiling takes away. */
export async function widerRuns(
  environment: Environment,
  store: Store,
  caller: Principal,
  ids: string[],
): Promise<string[]> {
  const theirs = ceilingOn(caller);
  if (!theirs || ids.length === 0) return [];
  const user = await loadPrincipal(store, caller.userId, caller.activeOrganizationId, true);
  if (!user) return ids;
  const under = (ceiling?: Powers): Powers => {
    const { active } = environment.accessOf(underCeiling(user, ceiling));
    return { role: active?.role ?? 'member', capabilities: [...(active?.capabilities ?? [])] };
  };
  const left = under(theirs);
  if (!exceeds(under(), left)) return [];
  const runs = await store.table(RUNS).find({ id: ids }, { only: ['id', 'work'] });
  return runs
    .filter(
      ({ work }) => work?.chain.userId === user.userId && exceeds(under(work.chain.ceiling), left),
    )
    .map(({ id }) => id);
}

/** Such a run's screens and output show what it has read, and what it does as the system no ceiling binds. */
export async function refuseWiderRun(
  environment: Environment,
  store: Store,
  caller: Principal,
  id: string,
): Promise<void> {
  if ((await widerRuns(environment, store, caller, [id])).length === 0) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    'This run may do more than single sign-on allows you. To go on with it, sign in with your password.',
  );
}
