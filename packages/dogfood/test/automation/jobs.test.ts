import { expect, it } from 'vitest';
import { z } from 'zod';
import { JobFailure } from '../../../jobs/src/index.js';
import { boot } from '../support/app.js';
import { eventually } from '../support/flows.js';

const MANY = Array.from({ length: 40 }, (_, n) => `org${n}`);
const WALLED = { OS_TENANCY_POSTURE: 'isolated' };

/** An app with one kind of job of the test's own, and the way to queue some. */
async function withKind(run, rule = { maxRetries: 2, backoffMs: 1 }) {
  const failures = [];
  const kind = {
    name: 'test.work',
    payload: z.string(),
    run,
    retry: () => rule,
    failed: async (_transaction, failure) => failures.push(failure),
  };
  let queue;
  const feature = { jobs: ({ jobs }) => ((queue = jobs), [kind]) };
  const app = await boot({ features: [feature], env: { ...WALLED, OS_LOG_LEVEL: 'silent' } });
  // Only an organization that exists gets jobs. These need ids that the tests can spell.
  const rows = ['a', 'm', 'z', ...MANY].map((id) => `('${id}', '${id}', '${id}', '')`);
  app.sql(`insert into sys_organization (id, name, slug, created_at) values ${rows.join()}`);
  let made = 0;
  const add = (organizations, then = () => {}) =>
    app.runtime.environment.database.transaction(async (transaction) => {
      const jobs = organizations.map((organizationId) => ({
        id: `job${made++}`,
        organizationId,
        packageId: null,
        payload: String(organizationId),
      }));
      await queue.add(transaction, kind, jobs);
      then();
    });
  const emptied = () => eventually(() => expect(app.sql('select id from sys_job')).toEqual([]));
  return { app, feature, add, failures, emptied };
}

const untilStopped = ({ stopping }) =>
  new Promise((resolve) =>
    stopping.aborted ? resolve() : stopping.addEventListener('abort', resolve),
  );

it("starts an organization's job while another's 10,000 wait and hold every shared place", async () => {
  const begun = [];
  const { add } = await withKind(async (job) => {
    begun.push(job.payload);
    if (job.payload === 'm') await untilStopped(job);
  });
  await add(Array(10_000).fill('m'));
  await eventually(() => expect(begun).toHaveLength(8));
  for (const other of ['a', 'z', null, 'a']) {
    await add([other]);
    await eventually(() => expect(begun.at(-1)).toBe(String(other)));
  }
  expect(begun).toHaveLength(12);
});

it('gives each of many organizations its turn before the first is done', async () => {
  const begun = [];
  const { add, emptied } = await withKind(async (job) => begun.push(job.payload));
  await add(MANY.flatMap((name) => Array(5).fill(name)));
  await emptied();
  expect(begun).toHaveLength(200);
  expect(new Set(begun.slice(0, 80)).size).toBe(40);
});

it('runs no job whose transaction failed, and each other once on two nodes', async () => {
  const done = [];
  const { app, feature, add, emptied } = await withKind((job) =>
    job.step(async (transaction) => transaction.afterCommit(() => done.push(job.id))),
  );
  await expect(add(['a'], () => expect.unreachable())).rejects.toThrow();
  await boot({ folder: app.folder, features: [feature], env: WALLED });
  await add(Array(150).fill('a'));
  await emptied();
  await eventually(() => expect(done).toHaveLength(150));
  expect(new Set(done).size).toBe(150);
  expect(done).not.toContain('job0');
});

it('retries as the rule says, and keeps the cause of a defect out of the reason', async () => {
  const { add, failures, emptied } = await withKind(async ({ mayRetry }) => {
    throw mayRetry ? new JobFailure('Not yet.') : new Error('A secret');
  });
  await add(['a']);
  await emptied();
  expect(failures).toEqual([
    { id: 'job0', reason: 'Not yet.', retries: 1, isLast: false },
    { id: 'job0', reason: 'Not yet.', retries: 2, isLast: false },
    {
      id: 'job0',
      reason: expect.stringMatching(/^The server failed[^A]*job0\.$/),
      retries: 2,
      isLast: true,
    },
  ]);
});

it('runs jobs and other clocks while one clock keeps failing', async () => {
  let ticks = 0;
  const done = [];
  const kind = {
    name: 'test.work',
    payload: z.string(),
    run: (job) => job.step(async () => done.push(job.id)),
    retry: () => undefined,
    failed: async () => {},
  };
  let queue;
  const feature = {
    jobs: ({ jobs }) => ((queue = jobs), [kind]),
    clocks: () => [() => Promise.reject(new Error('Broken')), async () => void ticks++],
  };
  const app = await boot({ features: [feature], env: { OS_LOG_LEVEL: 'silent' } });
  await app.runtime.environment.database.transaction((transaction) =>
    queue.add(transaction, kind, [
      { id: 'one', organizationId: null, packageId: null, payload: '' },
    ]),
  );
  await eventually(() => expect([done, ticks > 0]).toEqual([['one'], true]));
});
