import { DAY_MS, type ObjectsmithError } from '@objectsmith/core';
import type { ItemKey } from '@objectsmith/spec';
import { audit, type AuditEvent } from '../commit/audit.js';
import type { Services } from '../services.js';

/** Anyone can be refused for want of permission, as often as they like. */
const FORBIDDEN_A_DAY = 100;

/** Audits refused changes. Past a daily number for one user on this node, those that were forbidden go to the log instead. */
export class RefusalAudit {
  #forbidden = new Map<string | null, number>();
  #dayEnd = 0;

  constructor(private readonly services: Services) {}

  /** A refusal's own transaction has rolled back, so this takes another. */
  async note(
    attempt: Pick<AuditEvent, 'actor' | 'keyId' | 'organizationId' | 'operation'>,
    subjects: readonly ItemKey[],
    { code, message, httpStatus }: ObjectsmithError,
  ): Promise<void> {
    const { environment, logger } = this.services;
    if (httpStatus === 403 && this.#count(attempt.actor) > FORBIDDEN_A_DAY) {
      logger.warn({ ...attempt, code }, 'A change was forbidden, too often for the audit.');
      return;
    }
    const event = { ...attempt, outcome: 'denied', code, note: message } as const;
    try {
      await environment.database.transaction((transaction) => audit(transaction, subjects, event), {
        brief: true,
        party: attempt.actor,
      });
    } catch (error) {
      logger.error({ err: error }, 'A refused change could not be audited.');
    }
  }

  #count(actor: string | null): number {
    if (Date.now() >= this.#dayEnd) {
      this.#forbidden = new Map();
      this.#dayEnd = Date.now() + DAY_MS;
    }
    const count = (this.#forbidden.get(actor) ?? 0) + 1;
    this.#forbidden.set(actor, count);
    return count;
  }
}
