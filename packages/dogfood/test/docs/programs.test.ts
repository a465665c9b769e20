import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { boot, OPERATOR, scratchFolder, settingsFor, signIn } from '../support/app.js';
import { ROOT, serve } from '../support/cli.js';
import { examplesOf, runExample } from '../support/doc-blocks.js';
import { notifying } from '../support/mail.js';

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
