import {
  ceilingOn,
  exceeds,
  ObjectsmithError,
  outranks,
  underCeiling,
  type Access,
  type Powers,
  type Principal,
} from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { loadPrincipal } from '@objectsmith/identity';
import type { AutomationOptions } from '../automation-options.js';
import { RUNS, type FlowRunRow } from '../tables.js';
import { refusalToStart } from '../triggers/start-by-hand.js';
import { versionOf } from '../versions/flow-version.js';

type Run = Pick<
  FlowRunRow,
  'id' | 'flow' | 'organizationId' | 'status' | 'trigger' | 'version' | 'work'
>;

interface Answering {
  options: AutomationOptions;
  transaction: Transaction;
  snapshot: Snapshot;
  caller: Principal;
}

/** A run acts as its user, so from their answer on it stays under the ceiling of the session or key that gave it. It must be locked. */
export async function lowerCeiling(answering: Answering, run: Run): Promise<Run> {
  const { transaction, caller } = answering;
  const [chain, theirs] = [run.work?.chain, ceilingOn(caller)];
  if (!run.work || chain?.userId !== caller.userId) return run;
  if (!theirs || !exceeds(chain.ceiling ?? null, theirs)) return run;
  // It would take the answer in with the access that it has in hand.
  if (run.status !== 'paused') {
    throw new ObjectsmithError(
      'RESUME_IN_PROGRESS',
      'This run is under way. Try again when it has paused.',
    );
  }
  if (run.trigger === 'manual') await demandRightToStart(answering, run);
  const ceiling = lowerOf(chain.ceiling ?? theirs, theirs);
  const work = { ...run.work, chain: { ...chain, ceiling } };
  await transaction.table(RUNS).update({ id: run.id }, { work });
  return { ...run, work };
}

/** No ceiling binds what runs as the system. So whoever has less than the run has must be able to start it themselves. */
async function demandRightToStart(
  { options: { environment }, transaction, snapshot, caller }: Answering,
  run: Run,
): Promise<void> {
  const access = environment.accessOf(caller, snapshot);
  const version = await versionOf(run, transaction, snapshot);
  const refusal = version && refusalToStart(access, version.flow, version.registry);
  const user =
    refusal && (await loadPrincipal(transaction, caller.userId, run.organizationId, true));
  if (!refusal || !user) return;
  const before = environment.accessOf(underCeiling(user, run.work?.chain.ceiling), snapshot);
  if (!exceeds(powersIn(before), powersIn(access))) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    `${refusal.message} To go on with this run, sign in as you did when you started it.`,
  );
}

function powersIn({ active }: Access): Powers {
  return { role: active?.role ?? 'member', capabilities: [...(active?.capabilities ?? [])] };
}

function lowerOf(a: Powers, b: Powers): Powers {
  const capabilities = a.capabilities.filter((name) => b.capabilities.includes(name));
  return { role: outranks(a.role, b.role) ? b.role : a.role, capabilities };
}
