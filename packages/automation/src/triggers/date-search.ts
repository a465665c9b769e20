import { chunks, isOverLimit, isRefusal, systemCaller } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { dueIn, jobRow, JOBS, type Job, type JobKind, type JobType } from '@objectsmith/jobs';
import { LIMITS, type JsonObject, type Page } from '@objectsmith/spec';
import { z } from 'zod';
import { armedFlows } from '../armed-flows.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { ended, newRun, queueRuns } from '../queue/run-queue.js';
import type { FlowRunRow } from '../tables.js';
import { DATE_MARKS, idFrom } from './date-marks.js';
import { datesDue, dayFrom } from './dates-due.js';

/** The records that one transaction looks at. */
const BATCH = 100;

/** How long a search waits for room in its organization's queue. */
const FULL_MS = 5000;

const PayloadSchema = z.object({
  flow: z.string(),
  organizationId: z.string().nullable(),
  /** How far it has come: the day that it searches for, and the id of the last record. */
  day: z.string(),
  after: z.string(),
});

type Search = z.infer<typeof PayloadSchema>;

const SEARCH: JobType<Search> = { name: 'automation.dates', payload: PayloadSchema };

/** Queues a search in each organization that has none under way. A full queue must not cost a whole day's runs, so it is not asked. */
export async function queueDateSearches(
  transaction: Transaction,
  { name: flow, packageId }: ArmedFlow,
  homes: readonly (string | null)[],
): Promise<void> {
  const jobs = transaction.table(JOBS);
  for (const batch of chunks(homes, LIMITS.records)) {
    const searches = batch.map((organizationId) => {
      const payload = { flow, organizationId, day: '', after: '' };
      const id = idFrom(flow, organizationId);
      return jobRow(SEARCH, { id, organizationId, packageId, payload }, dueIn(0));
    });
    const queued = await jobs.find({ id: searches.map(({ id }) => id) }, { only: ['id'] });
    const known = new Set(queued.map(({ id }) => id));
    await jobs.insert(searches.filter(({ id }) => !known.has(id)));
  }
}

/** Starts a `timeRelative` flow for one organization's records whose date has come, a batch at each turn. */
export class DateSearch implements JobKind<Search> {
  readonly name = SEARCH.name;
  readonly payload = SEARCH.payload;

  constructor(private readonly parts: CoreParts) {}

  async run(job: Job<Search>): Promise<void> {
    await job.step(async (transaction, snapshot, hold) => {
      const rest = await this.#searchOn(transaction, snapshot, job.payload);
      if (!rest) return;
      await transaction.table(JOBS).update({ id: job.id }, { payload: rest.search });
      hold(rest.waitMs);
    });
    job.putOff();
  }

  retry = (): ReturnType<JobKind['retry']> => ({ maxRetries: 8, backoffMs: 1000 });

  failed = (): Promise<void> => Promise.resolve();

  /** Gives what is left to do, if anything is. */
  async #searchOn(
    transaction: Transaction,
    snapshot: Snapshot,
    search: Search,
  ): Promise<{ search: Search; waitMs: number } | undefined> {
    const { engine, environment, jobs } = this.parts;
    const { organizationId } = search;
    const flow = armedFlows(snapshot.registry).get(search.flow);
    const dates = flow?.trigger.kind === 'schedule' ? flow.trigger.dates : undefined;
    if (!flow || !dates) return undefined;
    const clock = { now: new Date(), timeZone: environment.timeZones.of(organizationId) };
    const day = dayFrom(clock, 0);
    let after = search.day === day ? search.after : '';

    const marks = transaction.table(DATE_MARKS);
    const markOf = (record: JsonObject): string =>
      idFrom(flow.name, organizationId, day, (record.id ?? null) as string | null);
    const start = async (record: JsonObject, run: FlowRunRow): Promise<void> => {
      await queueRuns(jobs, transaction, [run]);
      await marks.insert([{ id: markOf(record), organizationId, day }]);
    };
    const occasion = { trigger: 'schedule', organizationId } as const;

    let page: Page;
    try {
      page = await engine
        .recordsIn(systemCaller(organizationId ?? ''), transaction, snapshot)
        .find(dates.object, {
          where: { $and: [datesDue(dates, clock), after ? { id: { $gt: after } } : {}] },
          orderBy: [{ field: 'id', order: 'asc' }],
          limit: BATCH,
          count: false,
        });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      // One failed run a day tells the flow's admins.
      const failure = ended('failed', `Its records cannot be found. ${error.message}`);
      if (!(await marks.first({ id: markOf({}) }))) {
        await start({}, { ...newRun(flow, occasion), ...failure });
      }
      return undefined;
    }

    const marked = await marks.find({ id: page.records.map(markOf) }, { only: ['id'] });
    const done = new Set(marked.map(({ id }) => id));
    const tableId = snapshot.storage.tableOf(dates.object)?.id;
    const source = { object: dates.object, tableId, revision: snapshot.revision };
    try {
      for (const record of page.records) {
        if (!done.has(markOf(record))) {
          await start(record, newRun(flow, { ...occasion, ...source, record }));
        }
        after = record.id as string;
      }
    } catch (error) {
      if (!isOverLimit(error)) throw error;
      return { search: { ...search, day, after }, waitMs: FULL_MS };
    }
    return page.hasMore ? { search: { ...search, day, after }, waitMs: 0 } : undefined;
  }
}
