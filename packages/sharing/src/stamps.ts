import type { Access } from '@objectsmith/core';
import { column, oneOf, type Source, type Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { STAMPS } from './tables.js';

const REORGANIZED = 'reorganized';

/** The id of a member's stamp. */
export function stampIdOf(organizationId: string, userId: string): string {
  return `${organizationId} ${userId}`;
}

/** Comes before every change to how an organization is built. Those take turns from here on, so two cannot close a loop together. */
export async function reorganize(transaction: Transaction, organizationId: string): Promise<void> {
  await transaction.takeTurn('organization chart', organizationId);
  await transaction.table(STAMPS).put({ id: organizationId, organizationId, stamp: newId() });
  transaction.tallies.set(REORGANIZED, 1);
}

export function hasReorganized({ tallies }: Transaction): boolean {
  return tallies.has(REORGANIZED);
}

/** Goes with every change to a member's shares. */
export function restamp(
  transaction: Transaction,
  { organizationId, userId }: { organizationId: string; userId: string },
): Promise<void> {
  const id = stampIdOf(organizationId, userId);
  return transaction.table(STAMPS).put({ id, organizationId, stamp: newId() });
}

/** The stamps of all that decides what is shared with a user. */
export function stampsOf({ scope, user }: Access): Source {
  const ids = scope.flatMap(({ organizationId }) => [
    organizationId,
    stampIdOf(organizationId, user?.id ?? ''),
  ]);
  return { table: STAMPS.name, columns: [column('stamp')], guard: oneOf(column('id'), ids) };
}
