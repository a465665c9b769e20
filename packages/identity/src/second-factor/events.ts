import type { Store, Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import type { SecondFactorEvent } from '@objectsmith/spec';
import { USERS } from '../tables.js';
import { SECOND_FACTOR_EVENTS } from './tables.js';

const LISTED = 50;

interface Parties {
  organizationId?: string;
  userId?: string;
  createdBy?: string;
}

/** Adds to the audit of second factors. */
export function recordEvent(
  transaction: Transaction,
  kind: SecondFactorEvent['kind'],
  parties: Parties,
): Promise<void> {
  const nobody = { organizationId: null, userId: null, createdBy: null };
  const createdAt = new Date().toISOString();
  return transaction
    .table(SECOND_FACTOR_EVENTS)
    .insert([{ id: newId(), kind, createdAt, ...nobody, ...parties }]);
}

/** The latest events of a user or an organization, newest first. */
export async function listEvents(
  store: Store,
  where: { userId: string } | { organizationId: string },
): Promise<SecondFactorEvent[]> {
  const events = await store
    .table(SECOND_FACTOR_EVENTS)
    .find(where, { orderBy: ['createdAt', 'id'], descending: true, limit: LISTED });
  const ids = events
    .flatMap((event) => [event.userId, event.createdBy])
    .filter((id) => id !== null);
  const users = await store.table(USERS).find({ id: ids }, { only: ['id', 'name'] });
  const nameOf = (id: string | null): string | null =>
    users.find((user) => user.id === id)?.name ?? null;
  return events.map(({ id, kind, userId, createdBy, createdAt }) => ({
    id,
    kind,
    user: nameOf(userId),
    actor: nameOf(createdBy),
    createdAt,
  }));
}
