import { isWalled, type Access, type Caller, type Clock } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { ItemRow } from '@objectsmith/registry';
import type { Services } from './services.js';

/** One pass of a change through the write path. */
export interface ChangeContext {
  services: Services;
  store: Store;
  snapshot: Snapshot;
  caller: Caller;
  access: Access;
  actor: string | null;
  /** The API key that the actor came with. */
  keyId: string | null;
  now: string;
  /** For a tenant under a wall, the one organization whose counts and ids it may see. */
  confinedTo: string | undefined;
  /** A row as it would be stored, without what participants take out of it. */
  asStored(row: ItemRow): ItemRow;
  /** Does work in the first pass of a request that asks for it. The key has to name all that the result rests on. */
  once<Value>(key: string, work: () => Promise<Value>): Promise<Value>;
}

/** The context of a change that is for real. No other write runs until its transaction ends. */
export interface CommitContext extends ChangeContext {
  store: Transaction;
}

/** The clock for a value that a change gives to all rows alike. It is in the zone of whoever makes the change. */
export function clockOf({ now, services, access }: ChangeContext): Clock {
  const timeZone = services.environment.timeZones.of(access.active?.organizationId);
  return { now: new Date(now), timeZone };
}

/** For a tenant under a wall, its organization. */
export function confinementOf({ environment }: Services, access: Access): string | undefined {
  const isTenant = isWalled(environment.tenancy.posture) && !access.isOperator;
  return isTenant ? (access.active?.organizationId ?? '') : undefined;
}
