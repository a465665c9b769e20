import { systemCaller } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import {
  JobFailure,
  type FailedTry,
  type Job,
  type JobKind,
  type RetryRule,
} from '@objectsmith/jobs';
import { callOut, Vault, type HttpCall } from '@objectsmith/outbound';
import { LIMITS, type JsonObject } from '@objectsmith/spec';
import { armedWebhooks } from '../definition/armed-webhooks.js';
import { DELIVERIES, WEBHOOK_CREDENTIALS, type DeliveryRow } from '../tables.js';
import { callOf } from './call-of.js';
import { cancelled, DELIVERY_JOB, ended } from './queue-deliveries.js';
import { rekeyed, sentFields } from './sent-fields.js';

/** A node that is making a call holds its delivery for this long. After that it is taken to have died. */
const LEASE_MS = LIMITS.httpMs + 5000;

/** The waits double from a second to an hour, and come to about nine hours. */
const RETRIES: RetryRule = { maxRetries: 20, backoffMs: 1000 };

const STOPPED = 'The server was stopped.';

type Payload = Record<string, never>;

/** The job that makes a delivery's call. No transaction waits for it, so a crash repeats it at most. */
export class Courier implements JobKind<Payload, void> {
  readonly name = DELIVERY_JOB.name;
  readonly payload = DELIVERY_JOB.payload;
  readonly #vault: Vault;

  constructor(
    private readonly parts: CoreParts,
    private readonly allowedHosts: readonly string[],
  ) {
    this.#vault = new Vault(parts.secret, WEBHOOK_CREDENTIALS);
  }

  async run(job: Job<Payload>): Promise<void> {
    const { id } = job;
    const isStopping = (): boolean => job.stopping.aborted;
    const call = await job.step(async (transaction, snapshot, hold) => {
      const prepared = await this.#prepare(id, transaction, snapshot);
      if (prepared) hold(LEASE_MS);
      return prepared;
    });
    if (!call) return;
    if (isStopping()) throw new JobFailure(STOPPED);

    const answer = await callOut(call, this.allowedHosts, job.stopping);
    if ('error' in answer && answer.isPassing && job.mayRetry) {
      throw new JobFailure(isStopping() ? STOPPED : answer.error, answer.waitMs);
    }
    const end =
      'error' in answer
        ? ended('failed', answer.error, answer.status)
        : ended('delivered', null, answer.result.status);
    await job.step((transaction) => transaction.table(DELIVERIES).update({ id }, end));
  }

  retry(): RetryRule {
    return RETRIES;
  }

  failed(transaction: Transaction, { id, reason, isLast }: FailedTry): Promise<number> {
    return transaction
      .table(DELIVERIES)
      .update({ id }, isLast ? ended('failed', reason) : { status: 'retrying', error: reason });
  }

  /** The call to make. Where there is none, the delivery has ended. */
  async #prepare(
    id: string,
    transaction: Transaction,
    snapshot: Snapshot,
  ): Promise<HttpCall | undefined> {
    const deliveries = transaction.table(DELIVERIES);
    const delivery = await deliveries.first({ id });
    // It has been erased with its organization.
    if (!delivery) return undefined;
    const webhook = armedWebhooks(snapshot.registry).get(delivery.webhook);
    if (!webhook || snapshot.storage.tableOf(webhook.object)?.id !== delivery.tableId) {
      await deliveries.update({ id }, cancelled());
      return undefined;
    }
    const credentials = await this.#vault.read(transaction, webhook.name, '');
    if (credentials instanceof Error) {
      await deliveries.update({ id }, ended('failed', credentials.message));
      return undefined;
    }
    await deliveries.increment({ id }, 'attempts');
    const record =
      delivery.record ?? (await this.#present(delivery, webhook.object, transaction, snapshot));
    return callOf(delivery, record, webhook, { credentials, snapshot });
  }

  /** For a delivery that has no copy: the record as it is now, by field id, unless it is gone. */
  async #present(
    { action, organizationId, recordId }: DeliveryRow,
    object: string,
    transaction: Transaction,
    snapshot: Snapshot,
  ): Promise<JsonObject | null> {
    if (action === 'delete') return null;
    const caller = systemCaller(organizationId === '' ? null : organizationId);
    const terms = { cause: { kind: 'webhook' } };
    const { records } = await this.parts.engine
      .recordsWithin(caller, transaction, snapshot, terms)
      .find(object, { where: { id: recordId }, limit: 1, count: false });
    return records[0] ? rekeyed(sentFields(snapshot, object), records[0], ['name', 'id']) : null;
  }
}
