import type { Transaction } from '@objectsmith/driver-sql';
import type { JobQueue, JobType } from '@objectsmith/jobs';
import { z } from 'zod';
import type { ArmedWebhook } from '../definition/armed-webhooks.js';
import type { DeliveryRow } from '../tables.js';

/** A job has its delivery's id, and needs nothing else. */
export const DELIVERY_JOB: JobType<Record<string, never>> = {
  name: 'webhooks.delivery',
  payload: z.strictObject({}),
};

/** Queues the jobs of some deliveries. An organization that has too many waiting is refused. */
export function queueDeliveries(
  jobs: JobQueue,
  transaction: Transaction,
  { packageId }: ArmedWebhook,
  deliveries: readonly Pick<DeliveryRow, 'id' | 'organizationId'>[],
): Promise<void> {
  const queued = deliveries.map(({ id, organizationId }) => ({
    id,
    organizationId: organizationId === '' ? null : organizationId,
    packageId,
    payload: {},
  }));
  return jobs.add(transaction, DELIVERY_JOB, queued);
}

/** The columns of a delivery that waits for its first try, or to be sent again. */
export const PENDING = {
  status: 'pending',
  responseStatus: null,
  error: null,
  finishedAt: null,
} as const;

/** The columns of a delivery that has ended. */
export function ended(
  status: 'delivered' | 'failed' | 'cancelled',
  error: string | null,
  responseStatus: number | null = null,
): Partial<DeliveryRow> {
  return { status, error, responseStatus, record: null, finishedAt: new Date().toISOString() };
}

export function cancelled(): Partial<DeliveryRow> {
  return ended('cancelled', 'Its webhook was switched off, removed or given another object.');
}
