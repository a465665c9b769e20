import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type Client } from '@objectsmith/client';
import { timed, withServer } from '../server.js';
import { MEMBER } from '../speed/work.js';
import { APP, BUSY_WORK, quietWrites, recordsOf } from './busy-work.js';

const PAUSE_MS = 10;

async function tenant(
  operator: Client,
  url: string,
  slug: string,
): Promise<{ id: string; admin: Client }> {
  const { id } = await operator.api.createOrganization({
    body: { name: slug, slug, keepCurrentActiveOrganization: true },
  });
  const account = { ...MEMBER, email: `${slug}@example.com` };
  const { user } = await operator.api.createUser({
    body: { ...account, organizationId: id, role: 'admin' },
  });
  await operator
    .records('sys_user_permission_set')
    .create({ user_id: user.id, organization_id: id, permission_set: 'author' });
  const admin = createClient({ url });
  await admin.signIn(account.email, account.password);
  return { id, admin };
}

/** The longest that any of some requests takes, made one after another until some work is done. */
async function longestWait(
  work: Promise<unknown>,
  requests: (() => Promise<unknown>)[],
): Promise<string> {
  const done = work.then(() => true);
  let longest = 0;
  do for (const request of requests) longest = Math.max(longest, await timed(request));
  while (!(await Promise.race([done, sleep(PAUSE_MS, false)])));
  return `${longest.toFixed(0)} ms`;
}

/** Prints the longest waits of one tenant beside each kind of another's work. */
export function measureNeighbours(postgres?: string): Promise<void> {
  return withServer(
    'isolated',
    async ({ operator, program, fill }) => {
      await operator.api.createPackage({ body: { manifest: APP } });
      const busy = await tenant(operator, program.url, 'busy');
      const { admin: quiet } = await tenant(operator, program.url, 'quiet');
      await fill(`${recordsOf(busy.id)} ${postgres ? 'analyze' : ''}`);
      const { id } = await quiet.records('note').create({ name: 'mine' });
      const reads = [() => quiet.records('note').get(id), () => quiet.records('note').list()];
      const writes = quietWrites(quiet);
      for (const warmUp of [...reads, ...writes]) await warmUp();

      const table: Record<string, Record<string, string>> = {};
      for (const [label, run] of Object.entries(BUSY_WORK)) {
        const work = timed(() => run({ busy: busy.admin, operator }));
        const [read, write] = await Promise.all([
          longestWait(work, reads),
          longestWait(work, writes),
        ]);
        table[label] = { takes: `${((await work) / 1000).toFixed(1)} s`, read, write };
      }
      console.log(
        `One tenant's work, and another's longest read and write, on ${postgres ? 'PostgreSQL' : 'SQLite'}:`,
      );
      console.table(table);
    },
    { heapMegabytes: 1024, database: postgres },
  );
}
