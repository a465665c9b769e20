import type { Database } from '@objectsmith/driver-sql';
import { SECOND_FACTOR_EVENTS, SESSIONS, VERIFICATIONS } from '@objectsmith/identity';
import { daysAgo, sweep, type JobClock } from '@objectsmith/jobs';
import { AUDIT } from '@objectsmith/metadata-protocol';
import { RECEIPTS } from './dispatcher/receipts.js';

const KEEP_REFUSALS_DAYS = 365;

/** Clears away sign-ins that have expired, receipts, and the audit's old refusals. What was allowed stays for good. */
export function sweepsOf(database: Database): JobClock[] {
  return [
    sweep(database, SESSIONS, 'id', () => ({ expiresAt: daysAgo(0) })),
    sweep(database, VERIFICATIONS, 'id', () => ({ expiresAt: daysAgo(0) })),
    sweep(database, SECOND_FACTOR_EVENTS, 'id', () => ({
      kind: 'locked' as const,
      createdAt: daysAgo(KEEP_REFUSALS_DAYS),
    })),
    sweep(database, RECEIPTS, 'id', () => ({ createdAt: daysAgo(1) })),
    sweep(database, AUDIT, 'seq', () => ({
      outcome: 'denied' as const,
      occurredAt: daysAgo(KEEP_REFUSALS_DAYS),
    })),
  ];
}
