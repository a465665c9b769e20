import {
  ceilingOn,
  exceeds,
  ObjectsmithError,
  outranks,
  type Powers,
  type Principal,
} from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { RUNS, type FlowRunRow } from '../tables.js';

type Run = Pick<FlowRunRow, 'id' | 'flow' | 'status' | 'trigger' | 'work'>;

/** A run acts as its user, who may yet gain powers. So from their answer on it stays under the ceiling of the session or key that gave it. It must be locked. */
export async function lowerCeiling(
  transaction: Transaction,
  caller: Principal,
  run: Run,
): Promise<Run> {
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
  const ceiling = lowerOf(chain.ceiling ?? theirs, theirs);
  const work = { ...run.work, chain: { ...chain, ceiling } };
  await transaction.table(RUNS).update({ id: run.id }, { work });
  return { ...run, work };
}

function lowerOf(a: Powers, b: Powers): Powers {
  const capabilities = a.capabilities.filter((name) => b.capabilities.includes(name));
  return { role: outranks(a.role, b.role) ? b.role : a.role, capabilities };
}
