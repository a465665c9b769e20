import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boot, OPERATOR, scratchFolder, settingsFor, signIn } from '../support/app.js';
import { BIN, ROOT, serve } from '../support/cli.js';
import { blocksOf, examplesOf, expectBlocksToRun, runExample } from '../support/doc-blocks.js';
import { freePort } from '../support/free-port.js';
import { notifying } from '../support/mail.js';

const SIGN_IN = blocksOf('README.md').slice(0, 2);

it.each([
  ['README.md', {}],
  ['docs/api.md', {}],
  ['docs/changing-a-live-app.md', {}],
  ['docs/order-and-search.md', {}],
  ['docs/moving-data.md', {}],
  ['docs/dates.md', {}],
  ['docs/datasets.md', {}],
  ['docs/across-records.md', {}],
  ['docs/sharing.md', {}],
  ['docs/approvals.md', {}],
  ['docs/history.md', {}],
  ['docs/flows.md', {}],
  ['docs/screens-and-waits.md', {}],
  ['docs/runs.md', {}],
  ['docs/notifications.md', {}],
  ['docs/mail.md', { OS_MAIL_OUTBOX: 'on' }],
  ['docs/hooks.md', {}],
  ['docs/actions.md', {}],
  ['docs/endpoints.md', {}],
  ['docs/forms.md', {}],
  ['docs/translations.md', {}],
  ['docs/files.md', {}],
  ['docs/tenancy-and-access.md', { OS_TENANCY_POSTURE: 'isolated' }],
])('runs the examples of %s on the example app', async (page, env) => {
  const example = /across-records|approvals|sharing/.test(page) ? 'purchasing' : 'help-desk';
  const { url, stdout } = await serve(
    ['serve', `${ROOT}examples/${example}/objectsmith.config.ts`],
    { cwd: scratchFolder(), env: { OS_PORT: '0', ...env } },
  );
  const blocks = page === 'README.md' ? blocksOf(page) : [...SIGN_IN, ...blocksOf(page)];
  expect(blocks.filter(({ language }) => language === 'text').length).toBeGreaterThan(2);
  await expectBlocksToRun(blocks, {
    ports: { 3000: new URL(url).port },
    input: `${/Password {2}(\w+)/.exec(stdout)[1]}\n`,
  });
});

it('runs the examples of webhooks', async () => {
  const page = 'docs/webhooks.md';
  const { url, stdout } = await serve(
    ['serve', `${ROOT}examples/help-desk/objectsmith.config.ts`],
    { cwd: scratchFolder(), env: { OS_PORT: '0' } },
  );
  const password = /Password {2}(\w+)/.exec(stdout)[1];
  await expectBlocksToRun([...SIGN_IN, ...blocksOf(page)], {
    ports: { 3000: new URL(url).port },
    input: `${password}\n`,
  });
  const { token } = await signIn(() => url, { email: 'admin@example.com', password });
  expect(await runExample(page, { OS_URL: url, OS_TOKEN: token })).toBe('{ queued: 1 }\n');
});

it('runs the examples of import and export', async () => {
  const [page, cwd] = ['docs/import-and-export.md', scratchFolder()];
  const { url, stdout } = await serve(
    ['serve', `${ROOT}examples/help-desk/objectsmith.config.ts`],
    { cwd, env: { OS_PORT: '0' } },
  );
  const password = /Password {2}(\w+)/.exec(stdout)[1];
  symlinkSync(BIN, join(cwd, 'objectsmith'));
  await expectBlocksToRun([...SIGN_IN, ...blocksOf(page)], {
    ports: { 3000: new URL(url).port },
    input: `${password}\n`,
    cwd,
    env: { PATH: `${cwd}:${process.env.PATH}` },
  });
  const { token } = await signIn(() => url, { email: 'admin@example.com', password });
  expect(await runExample(page, { OS_URL: url, OS_TOKEN: token })).toMatch(
    /^1 id,industry\r\n[\w-]+,retail\r\n/,
  );
});

it('runs the examples of backing up and restoring', async () => {
  const cwd = scratchFolder();
  await serve(['serve'], { cwd, env: { OS_PORT: '0' } });
  symlinkSync(BIN, join(cwd, 'objectsmith'));
  const env = { PATH: `${cwd}:${process.env.PATH}` };
  await expectBlocksToRun(blocksOf('docs/deployment.md'), { ports: {}, cwd, env });
});

it('runs the examples of moving a tenant', async () => {
  const cwd = scratchFolder();
  await serve(['serve'], { cwd, env: { OS_PORT: '0' } });
  symlinkSync(BIN, join(cwd, 'objectsmith'));
  const env = { PATH: `${cwd}:${process.env.PATH}` };
  await expectBlocksToRun(blocksOf('docs/moving-tenants.md'), { ports: {}, cwd, env });
});

it('runs the examples of removing tenants and users', async () => {
  const cwd = scratchFolder();
  const { url, stdout } = await serve(
    ['serve', `${ROOT}examples/help-desk/objectsmith.config.ts`],
    {
      cwd,
      env: { OS_PORT: '0', OS_TENANCY_POSTURE: 'isolated' },
    },
  );
  symlinkSync(BIN, join(cwd, 'objectsmith'));
  await expectBlocksToRun([...SIGN_IN, ...blocksOf('docs/removing-tenants.md')], {
    ports: { 3000: new URL(url).port },
    input: `${/Password {2}(\w+)/.exec(stdout)[1]}\n`,
    cwd,
    env: { PATH: `${cwd}:${process.env.PATH}` },
  });
});

it('runs the embedding example', async () => {
  expect(await runExample('docs/running.md')).toMatch(/^http:\/\/127.0.0.1:\d+ 1\n$/);
});

it('runs the example of hooks in the config, before it has its types', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'objectsmith.config.ts'), examplesOf('docs/config-hooks.md')[0]);
  const { url } = await serve(['serve'], { cwd, env: settingsFor(cwd) });
  const api = await signIn(() => url, OPERATOR);
  const [manager] = await api.query('sys_user');
  const { id: team } = await api.create('team', { manager: manager.id, budget: 100 });
  expect((await api.create('request', { team, amount: 60 })).approver).toBe(manager.id);
  await expect(api.create('request', { team, amount: 41 })).rejects.toThrow('budget is used up');
  for (const wrong of ['none', { id: team }]) {
    const { status, body } = await api.send('POST', '/data/request', { team: wrong, amount: 1 });
    expect([status, body.error.details?.fields[0].field]).toEqual([400, 'team']);
  }
  expect(await api.values('request', 'amount')).toEqual([60]);
});

it('runs the example of functions', async () => {
  const cwd = scratchFolder();
  symlinkSync(`${ROOT}packages/dogfood/node_modules`, join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'objectsmith.config.ts'), examplesOf('docs/functions.md')[0]);
  const { url } = await serve(['serve'], { cwd, env: settingsFor(cwd) });
  const api = await signIn(() => url, OPERATOR);
  const { id } = await api.create('invoice', { owed: 100 });
  const pay = (amount) => api.ok('POST', '/automation/pay/trigger', { params: { id, amount } });
  await expect(pay(101)).rejects.toThrow('more than is owed');
  expect((await pay(100)).output).toEqual({ left: 0 });
  await api.ok('POST', '/jobs/close_paid/run');
  await expect.poll(() => api.values('invoice', 'closed')).toEqual([true]);
});

it("runs the client's example", async () => {
  const { url, operator } = await boot();
  await operator.save('object', {
    name: 'task',
    fields: { title: { type: 'text' }, done: { type: 'boolean' } },
  });
  expect(await runExample('docs/client.md', { OS_URL: url, OS_TOKEN: operator.token })).toBe(
    'Write the docs\n404 RECORD_NOT_FOUND undefined\n',
  );
});

it('runs the example of uploading', async () => {
  const { url, operator } = await boot();
  const fields = { subject: { type: 'text' }, screenshots: { type: 'image', multiple: true } };
  await operator.save('object', { name: 'desk_ticket', fields });
  expect(await runExample('docs/files.md', { OS_URL: url, OS_TOKEN: operator.token })).toBe(
    'image/png …\n',
  );
});

it('runs the example of live updates', async () => {
  const { url, operator } = await boot();
  await operator.save('object', {
    name: 'task',
    fields: { title: { type: 'text' }, done: { type: 'boolean' } },
  });
  expect(await runExample('docs/live-updates.md', { OS_URL: url, OS_TOKEN: operator.token })).toBe(
    'create Write the docs\nleave\n',
  );
});

it("runs the example of the inbox's stream", async () => {
  const { url, operator } = await boot();
  await (
    await notifying(operator)
  )({ recipients: OPERATOR.email, title: 'Hello' });
  expect(await runExample('docs/notifications.md', { OS_URL: url, OS_TOKEN: operator.token })).toBe(
    'string 0\n',
  );
});

it('runs the getting-started page in an empty folder', { timeout: 120_000 }, async () => {
  const bin = scratchFolder();
  symlinkSync(BIN, join(bin, 'objectsmith'));
  const ports = { 3000: await freePort(), 3001: await freePort() };
  await expectBlocksToRun(blocksOf('docs/getting-started.md'), {
    ports,
    cwd: scratchFolder(),
    env: { PATH: `${bin}:${process.env.PATH}` },
  });
});
