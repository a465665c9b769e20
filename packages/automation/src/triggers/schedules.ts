import { isOverLimit, isWalled, type Logger } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Environment, Snapshot } from '@objectsmith/engine';
import { ORGANIZATIONS } from '@objectsmith/identity';
import type { JobQueue } from '@objectsmith/jobs';
import { Cron } from 'croner';
import { armedFlows } from '../armed-flows.js';
import type { ArmedFlow, FlowTrigger } from '../definition/armed-flow.js';
import { newRun, queueRuns } from '../queue/run-queue.js';
import { SCHEDULES, type FlowScheduleRow } from '../tables.js';

type Schedule = Extract<FlowTrigger, { kind: 'schedule' }>;

/**
 * Queues scheduled runs. Each flow's next time is a row, and the node that moves it on queues the
 * runs. Times that passed while no node was up count as one.
 */
export class Schedules {
  #settled: { snapshot: Snapshot; until: string } | undefined;

  constructor(
    private readonly environment: Environment,
    private readonly jobs: JobQueue,
    private readonly logger: Logger,
  ) {}

  async queueDue(): Promise<void> {
    const { environment } = this;
    const [snapshot, now] = [environment.current, new Date().toISOString()];
    if (this.#settled?.snapshot === snapshot && now < this.#settled.until) return;

    const rows = await environment.database.reader.table(SCHEDULES).find();
    const scheduled = scheduledFlows(snapshot);
    const isSettled = ({ id, schedule, dueAt }: FlowScheduleRow): boolean =>
      schedule === scheduled.get(id)?.key && (dueAt === null || dueAt > now);
    if (rows.length === scheduled.size && rows.every(isSettled)) {
      const [until = '9999'] = rows.flatMap(({ dueAt }) => dueAt ?? []).sort();
      this.#settled = { snapshot, until };
    } else await environment.write((transaction, current) => this.#advance(transaction, current));
  }

  async #advance(transaction: Transaction, snapshot: Snapshot): Promise<void> {
    await transaction.takeTurn('schedules');
    const table = transaction.table(SCHEDULES);
    const scheduled = scheduledFlows(snapshot);
    const rows = new Map((await table.find()).map((row) => [row.id, row]));
    for (const id of rows.keys()) if (!scheduled.has(id)) await table.delete({ id });

    const now = new Date();
    for (const [id, { flow, schedule, key }] of scheduled) {
      const row = rows.get(id);
      const dueAt =
        new Cron(schedule.cron, { timezone: schedule.timezone }).nextRun(now)?.toISOString() ??
        null;
      if (row?.schedule !== key) await table.put({ id, schedule: key, dueAt });
      else if (row.dueAt !== null && row.dueAt <= now.toISOString()) {
        await table.update({ id }, { dueAt });
        for (const home of await this.#homes(transaction, schedule)) {
          await this.#queue(transaction, flow, home);
        }
      }
    }
  }

  /** An organization whose queue is full misses this time. */
  async #queue(
    transaction: Transaction,
    flow: ArmedFlow,
    organizationId: string | null,
  ): Promise<void> {
    try {
      await queueRuns(this.jobs, transaction, [
        newRun(flow, { trigger: 'schedule', organizationId }),
      ]);
    } catch (error) {
      if (!isOverLimit(error)) throw error;
      this.logger.warn(
        { flow: flow.name, organizationId },
        'A scheduled run is left out: the queue is full.',
      );
    }
  }

  /** The organizations that each get a run. Null is the platform, which reaches no tenant's records. */
  async #homes(
    transaction: Transaction,
    { perOrganization }: Schedule,
  ): Promise<(string | null)[]> {
    const { posture, defaultOrganizationId } = this.environment.tenancy;
    if (!isWalled(posture)) return [defaultOrganizationId];
    if (!perOrganization) return [null];
    return (await transaction.table(ORGANIZATIONS).find({}, { only: ['id'] })).map(({ id }) => id);
  }
}

function scheduledFlows({
  registry,
}: Snapshot): Map<string, { flow: ArmedFlow; schedule: Schedule; key: string }> {
  return new Map(
    [...armedFlows(registry).values()].flatMap((flow) => {
      const { trigger: schedule } = flow;
      return schedule.kind === 'schedule'
        ? [[flow.name, { flow, schedule, key: `${schedule.timezone} ${schedule.cron}` }]]
        : [];
    }),
  );
}
