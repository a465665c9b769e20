import type { Transaction } from '@objectsmith/driver-sql';
import type { ItemKey } from '@objectsmith/spec';
import { keysOf } from '../lookups.js';
import { AUDIT, type AuditRow } from '../tables.js';

export type AuditEvent = Pick<
  AuditRow,
  'actor' | 'keyId' | 'operation' | 'outcome' | 'code' | 'note'
> & {
  /** For a tenant under a wall, whose attempts are erased with it. */
  organizationId?: string | undefined;
};

/** Notes an attempt against each item that it concerned. A refused request may hold any text, so that is cut short. */
export function audit(
  transaction: Transaction,
  subjects: readonly ItemKey[],
  event: AuditEvent,
): Promise<void> {
  const occurredAt = new Date().toISOString();
  const note = event.note?.slice(0, 2000) ?? null;
  return transaction.table(AUDIT).insert(
    keysOf(subjects).map(({ type, name }) => ({
      ...event,
      type: type.slice(0, 255),
      name: name.slice(0, 255),
      note,
      organizationId: event.organizationId ?? null,
      occurredAt,
    })),
  );
}
