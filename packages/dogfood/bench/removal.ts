import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, createClient, type Client } from '@objectsmith/client';
import { median, timed, withServer } from './server.js';

const ROWS = Number(process.env.ROWS ?? 200_000);
const PASSWORD = 'a-password-for-the-bench';

/** Times some work, while a neighbour keeps writing and reading. */
async function measure(
  label: string,
  neighbour: Client,
  work: () => Promise<unknown>,
): Promise<void> {
  const waits: number[] = [];
  const working = timed(work);
  do {
    waits.push(await timed(() => neighbour.records('deal').create({ name: 'Next door' })));
    waits.push(
      await timed(() => neighbour.api.listRecords({ object: 'deal', query: { top: 25 } })),
    );
  } while ((await Promise.race([working, sleep(20)])) === undefined);
  console.log(
    `${label}: ${((await working) / 1000).toFixed(1)} s; the neighbour's ${waits.length} requests: ` +
      `median ${median(waits).toFixed(0)} ms, longest ${Math.max(...waits).toFixed(0)} ms`,
  );
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  while (!(await isDone())) await sleep(100);
}

await withServer(
  'isolated',
  async ({ operator, program }) => {
    const { api } = operator;
    const objects = [
      { name: 'deal', fields: { name: { type: 'text' }, seller: { type: 'user' } } },
    ];
    await api.createPackage({
      body: { manifest: { id: 'com.bench.removal', version: '1.0.0', objects } },
    });
    async function admin(organizationId: string, email: string): Promise<Client> {
      await api.createUser({ body: { organizationId, email, password: PASSWORD, role: 'admin' } });
      const client = createClient({ url: program.url });
      await client.signIn(email, PASSWORD);
      return client;
    }
    const create = async (slug: string): Promise<string> =>
      (await api.createOrganization({ body: { name: slug, slug } })).id;
    const organizationId = await create('leaving');
    const neighbour = await admin(await create('staying'), 'next@door.example');
    const writer = await admin(organizationId, 'writer@leaving.example');
    await admin(organizationId, 'heir@leaving.example');
    // Through the engine, so that each record has its entry in the history.
    const file = new Blob(['name\n', ...Array.from({ length: ROWS }, (_, at) => `Deal ${at}\n`)]);
    await writer.records('deal').import(file);

    await measure('With nothing else going on', neighbour, () => sleep(2000));
    const user = { organizationId, user: 'writer@leaving.example', heir: 'heir@leaving.example' };
    await measure(`Erase the owner of ${ROWS} records`, neighbour, async () => {
      await api.eraseUser({ body: { ...user, force: true } });
      // The account goes last.
      const account = { user: user.user, everywhere: true };
      await until(() =>
        api.deactivateUser({ body: account }).then(
          () => false,
          (error: unknown) => error instanceof ApiError && error.code === 'RESOURCE_NOT_FOUND',
        ),
      );
    });
    const body = { organizationId };
    await measure('Plan the removal', neighbour, () => operator.plan.deleteOrganization({ body }));
    await measure('Remove', neighbour, () =>
      api.deleteOrganization({ body, query: { force: true } }),
    );
    await measure(`Erase ${ROWS} records with their history`, neighbour, async () => {
      await api.eraseOrganization({ body, query: { force: true } });
      await until(async () => (await api.listRemovedOrganizations()).length === 0);
    });
  },
  { database: process.argv[2] },
);
