import { isWalled, ObjectsmithError, type Principal } from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import { RUNS, type FlowRunRow } from '../tables.js';

/** A run as a route names it. */
export interface RunAddress {
  name: string;
  runId: string;
}

/** Where a caller's runs are: in the active organization and, for the operator, in none. */
export function homesOf(environment: Environment, caller: Principal): (string | null)[] {
  const { active, isOperator } = environment.accessOf(caller);
  const seesPlatform = isOperator && isWalled(environment.tenancy.posture);
  return [...(active ? [active.organizationId] : []), ...(seesPlatform ? [null] : [])];
}

/** A run in one of those places. To a caller, any other does not exist. */
export async function findRun<Key extends keyof FlowRunRow>(
  store: Store,
  homes: readonly (string | null)[],
  { name, runId }: RunAddress,
  { only = [], lock }: { only?: readonly Key[]; lock?: 'change' },
): Promise<Pick<FlowRunRow, Key | 'flow' | 'organizationId'>> {
  const columns = [...new Set([...only, 'flow', 'organizationId'] as const)];
  const run = /^[\w-]+$/.test(runId)
    ? await store.table(RUNS).first({ id: runId }, { only: columns, lock })
    : undefined;
  if (run?.flow === name && homes.includes(run.organizationId)) return run;
  throw new ObjectsmithError('RESOURCE_NOT_FOUND', `The flow "${name}" has no such run.`);
}

export function flowNotFound(name: string): ObjectsmithError {
  return new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no flow "${name}".`);
}
