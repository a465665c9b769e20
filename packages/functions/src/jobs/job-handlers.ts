import { ObjectsmithError } from '@objectsmith/core';
import type { CoreParts, Handlers } from '@objectsmith/feature';
import { definitionOf, WHY_DORMANT, type ItemRow, type Registry } from '@objectsmith/registry';
import { byName, type JOB_ROUTES, type RouteAnswer } from '@objectsmith/spec';
import { noSuchFunction } from '../calls/function-errors.js';
import { armedJobs, whyOff } from './armed-jobs.js';
import { queueJob } from './queue-job.js';
import { JOB_RUNS, JOB_TIMES } from './tables.js';

const NEWEST_FIRST = {
  only: ['id', 'organizationId', 'status', 'attempts', 'error', 'startedAt', 'finishedAt'],
  orderBy: ['id'],
  descending: true,
} as const;

const REASONS = {
  invalid: 'is not valid.',
  disabled: 'does not run: its "enabled" is false.',
  package_disabled: 'does not run: its package is disabled.',
  dormant: WHY_DORMANT,
};

/** Jobs as the operator sees them: listed, started by hand, and their runs read. */
export function jobHandlers(parts: CoreParts): Handlers<keyof typeof JOB_ROUTES> {
  const { environment, functions } = parts;
  return {
    listJobs: () => listJobs(parts),
    async listJobRuns({ params: { name: job }, query: { status, limit = 20, cursor } }) {
      demandJob(environment.current.registry, job);
      const id = cursor === undefined ? undefined : { below: cursor };
      const { rows, hasMore } = await environment.database.reader
        .table(JOB_RUNS)
        .page({ job, status, id }, { ...NEWEST_FIRST, limit });
      return { runs: rows, nextCursor: (hasMore && rows.at(-1)?.id) || null };
    },
    runJob: ({ params: { name } }) =>
      environment.write(async (transaction, { registry }) => {
        const job = armedJobs(registry).get(name);
        if (!job) {
          const reason = REASONS[whyOff(demandJob(registry, name), registry) ?? 'invalid'];
          throw new ObjectsmithError('JOB_DISABLED', `The job "${name}" ${reason}`);
        }
        if (!functions.has(job.handler)) {
          throw new ObjectsmithError('JOB_DISABLED', noSuchFunction(job.handler));
        }
        return { queued: await queueJob(parts, transaction, job) };
      }),
  };
}

async function listJobs({ environment, functions }: CoreParts): Promise<RouteAnswer<'listJobs'>> {
  const [{ registry }, { reader }] = [environment.current, environment.database];
  const times = new Map((await reader.table(JOB_TIMES).find()).map(({ id, dueAt }) => [id, dueAt]));
  const jobs: RouteAnswer<'listJobs'>['jobs'] = [];
  for (const row of registry.list('job').sort(byName)) {
    const { name, packageId } = row;
    const { label, handler } = definitionOf(row, 'job') ?? {};
    const off =
      whyOff(row, registry) ?? (functions.has(handler ?? '') ? undefined : 'missing_function');
    jobs.push({
      name,
      label,
      packageId,
      handler,
      whyOff: off,
      nextAt: off ? null : (times.get(name) ?? null),
      lastRun: (await reader.table(JOB_RUNS).first({ job: name }, NEWEST_FIRST)) ?? null,
    });
  }
  return { jobs };
}

function demandJob(registry: Registry, name: string): ItemRow {
  const row = registry.served({ type: 'job', name });
  if (row) return row;
  throw new ObjectsmithError('RESOURCE_NOT_FOUND', `There is no job "${name}".`);
}
