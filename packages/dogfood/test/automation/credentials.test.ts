import { createHmac } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { ITEMS } from '@objectsmith/driver-sql';
import { expect, it } from 'vitest';
import { boot, scratchFolder } from '../support/app.js';
import { cli } from '../support/cli.js';
import { endedRuns, flow, LOG, log, TASK } from '../support/flows.js';
import { importRows } from '../support/legacy-rows.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.inbound';
const [FIRST, SECOND] = ['first-s3cret', 'second-s3cret'];

const inbound = (secret, start = {}) =>
  flow('paid', { triggerType: 'api', hookId: 'bank', secret, ...start }, [log('{record.amount}')]);

function deliver(app, secret, body = '{"amount": 12}', path = 'paid/bank') {
  const signature = `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  return app.anonymous.verdict('POST', `/automation/hooks/${path}`, body, {
    'x-objectstack-signature': signature,
  });
}

/** Which of the secrets the hook takes. */
async function accepted(app) {
  const taken = [];
  for (const secret of [FIRST, SECOND, '']) {
    if ((await deliver(app, secret)) === '202') taken.push(secret);
  }
  return taken;
}

async function withHook(options = {}, start = {}) {
  const logged = [];
  const logger = pino({ level: 'trace' }, { write: (line) => logged.push(JSON.parse(line)) });
  const app = await boot({ logger, ...options });
  const created = await app.operator.createPackage({
    id: ID,
    objects: [TASK, LOG],
    flows: [inbound(FIRST, start)],
  });
  return { app, api: app.operator, logged, created };
}

it('runs a flow for a signed body, and for no other', async () => {
  const { app, api } = await withHook();
  expect([
    await deliver(app, SECOND),
    await app.anonymous.verdict('POST', '/automation/hooks/paid/bank', {}),
    await api.verdict(
      'POST',
      '/automation/hooks/paid/bank',
      {},
      { 'x-objectstack-signature': 'é' },
    ),
    await deliver(app, FIRST, '{}', 'paid/other'),
    await deliver(app, FIRST, '{'),
    await deliver(app, FIRST),
  ]).toEqual([
    ...Array(3).fill('401 UNAUTHENTICATED'),
    ...['404 RESOURCE_NOT_FOUND', '400 INVALID_REQUEST', '202'],
  ]);
  expect(await endedRuns(api, 'paid')).toMatchObject([{ status: 'completed', trigger: 'inbound' }]);
  expect(await api.values('log', 'line')).toEqual(['12']);
});

it("runs in the start node's organization under a wall, and limits guesses", async () => {
  const env = { OS_TENANCY_POSTURE: 'isolated' };
  const { app } = await withHook({ env }, { organization: 'b' });
  expect(await deliver(app, FIRST)).toBe('409 FLOW_DISABLED');
  const { a, b } = await twoTenants(app);
  await app.restart({ env: { ...env, OS_RATE_LIMIT: 'on' } });
  await deliver(app, FIRST);
  await endedRuns(b.admin, 'paid');
  expect([await a.admin.query('log'), await b.admin.values('log', 'line')]).toEqual([[], ['12']]);
  const guesses = await Promise.all(Array.from({ length: 31 }, () => deliver(app, SECOND)));
  expect(guesses.filter((verdict) => verdict === '429 RATE_LIMITED')).toHaveLength(1);
});

it('shows a credential in no answer, table or log', async () => {
  const { app, api, logged, created } = await withHook();
  const path = '/meta/flow/paid';
  const answers = [
    created,
    await api.plan('PUT', path, inbound(SECOND)),
    await api.send('PUT', path, { ...inbound(SECOND), status: 'wrong' }),
    await api.save('flow', { ...inbound(SECOND), label: 'Paid' }),
    await api.save('flow', inbound(FIRST), 'mode=draft'),
    await deliver(app, SECOND),
    await endedRuns(api, 'paid'),
    await api.ok('POST', `/packages/${ID}/duplicate?dryRun=true`, {
      targetPackageId: 'com.test.copy',
      targetNamespace: 'copy',
    }),
  ];
  for (const part of ['', '?state=draft', '/history', '/audit', '/diff?from=1&to=2']) {
    answers.push(await api.get(path + part));
  }
  for (const part of ['', '/export', '/commits']) {
    answers.push(await api.get(`/packages/${ID}${part}`));
  }
  expect(JSON.stringify([answers, logged, await app.stored()])).not.toContain('s3cret');
  expect(answers[1].items).toMatchObject([
    { name: 'paid', changes: [{ path: 'nodes.0.config.secret', to: '(a new credential)' }] },
  ]);
});

it('rotates with a value, keeps without one, clears with an empty one, and undoes each', async () => {
  const { app, api } = await withHook();
  expect((await api.save('flow', inbound(FIRST))).commitId).toBeUndefined();
  await api.save('flow', { ...(await api.item('flow', 'paid')), label: 'Paid' });
  expect(await accepted(app)).toEqual([FIRST]);

  await api.save('flow', inbound(SECOND), 'mode=draft');
  expect(await accepted(app)).toEqual([FIRST]);
  const { commitId } = await api.ok('POST', `/packages/${ID}/publish-drafts`);
  expect(await accepted(app)).toEqual([SECOND]);
  await api.revert(ID, commitId);
  expect(await accepted(app)).toEqual([FIRST]);

  await api.save('flow', inbound(SECOND), 'mode=draft');
  await api.ok('POST', `/packages/${ID}/discard-drafts`);
  await api.save('flow', { ...inbound(), label: 'Again' }, 'mode=draft');
  await api.ok('POST', '/meta/flow/paid/publish');
  expect(await accepted(app)).toEqual([FIRST]);

  const cleared = await api.save('flow', inbound(''));
  expect(cleared.plan.warnings.map(({ code }) => code)).toEqual(['missing_credential']);
  expect(await accepted(app)).toEqual([]);
});

it('brings a credential back with the undo of an uninstall, and not with a reinstall', async () => {
  const { app, api } = await withHook();
  await api.revert(ID, (await api.ok('DELETE', `/packages/${ID}`)).commitId);
  expect(await accepted(app)).toEqual([FIRST]);
  await api.ok('DELETE', `/packages/${ID}`);
  await api.createPackage({ id: ID, objects: [TASK, LOG], flows: [inbound()] });
  expect(await accepted(app)).toEqual([]);
});

it('gives a shipped flow a credential, which its upgrade and a restart keep', async () => {
  const shipped = (version, label) => ({
    packages: [{ id: ID, version, objects: [TASK, LOG], flows: [{ ...inbound(), label }] }],
  });
  const app = await boot({ config: shipped('1.0.0', 'Paid') });
  const api = app.operator;
  await api.save('flow', { ...inbound(FIRST), label: 'Paid' });
  expect(await api.verdict('PUT', '/meta/flow/paid', inbound(SECOND))).toBe('403 NOT_OVERRIDABLE');
  await app.restart({ config: shipped('1.1.0', 'Settled') });
  expect(await accepted(app)).toEqual([FIRST]);
});

it('says so when OS_SECRET has changed', async () => {
  const { app, logged } = await withHook();
  await app.restart({ env: { OS_SECRET: 'another secret, and long enough to be one' } });
  expect(await deliver(app, FIRST)).toBe('401 UNAUTHENTICATED');
  expect(logged.map(({ msg }) => msg).join()).toContain('under another OS_SECRET');
});

it('moves credentials out of stored flows at boot, and says where it may not', async () => {
  const { app, api, logged } = await withHook();
  await app.runtime.environment.database.transaction((transaction) =>
    transaction.table(ITEMS).update({ type: 'flow' }, { metadata: inbound(SECOND) }),
  );
  await importRows(app, [['flow', 'default', { ...inbound('legacy-secret'), name: 'old' }]]);
  await app.restart();
  expect(await accepted(app)).toEqual([SECOND]);
  expect(JSON.stringify([await api.item('flow', 'paid'), await app.stored()])).not.toContain(
    SECOND,
  );
  expect(logged.filter(({ level }) => level >= 50)).toMatchObject([
    { flow: 'old', code: 'NOT_OVERRIDABLE', msg: expect.stringContaining('clear text') },
  ]);
  expect(JSON.stringify(logged)).not.toContain('legacy-secret');
});

it('builds a package without its credentials', async () => {
  const cwd = scratchFolder();
  const manifest = { id: ID, version: '1.0.0', objects: [TASK, LOG], flows: [inbound(FIRST)] };
  writeFileSync(join(cwd, 'app.json'), JSON.stringify(manifest));
  expect(await cli(['build', 'app.json'], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('is built without its credentials'),
  });
  const built = JSON.parse(readFileSync(join(cwd, 'dist/objectsmith.json'), 'utf8'));
  expect(built.flows).toEqual([inbound()]);
});
