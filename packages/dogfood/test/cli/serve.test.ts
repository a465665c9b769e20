import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { OPERATOR, scratchFolder, settingsFor, signIn } from '../support/app.js';
import { cli, serve } from '../support/cli.js';
import { enrol } from '../support/second-factor.js';

it('makes the operator at first boot, prints the password once, and can reset it', async () => {
  const cwd = scratchFolder();
  const options = { cwd, env: { OS_PORT: '0' } };
  const first = await serve(['serve'], options);
  const password = /Password {2}(\w+)/.exec(first.stdout)[1];
  const { token } = await signIn(() => first.url, { email: 'admin@example.com', password });
  expect(statSync(join(cwd, '.objectsmith/data.db.secret')).mode & 0o777).toBe(0o600);
  expect(first.stdout).toMatch(/Mail +off: no password reset.*OS_SMTP_URL/);
  expect(await first.stop()).toBe(0);

  const second = await serve(['serve'], options);
  expect(second.stdout + first.stderr).not.toContain(password);
  const status = async () =>
    (
      await fetch(`${second.url}/api/v1/packages`, {
        headers: { authorization: `Bearer ${token}` },
      })
    ).status;
  expect(await status()).toBe(200);
  const reset = await cli(['user', 'reset-password', 'Admin@example.com', '--json'], options);
  const account = JSON.parse(reset.stdout);
  await enrol(await signIn(() => second.url, account), account.password);
  const freed = await cli(['user', 'reset-second-factor', 'Admin@example.com'], options);
  expect(freed.stdout).toContain('now signs in with the password alone');
  await (await signIn(() => second.url, account)).get('/keys');
  await vi.waitFor(async () => expect(await status()).toBe(401), { timeout: 10_000 });
  expect(await cli(['user', 'reset-password', 'nobody@example.com'], options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No user'),
  });
});

it('keeps an acknowledged write through a kill, and refuses an older manifest without --force', async () => {
  const cwd = scratchFolder();
  const options = { cwd, env: settingsFor(cwd) };
  const write = (version) =>
    writeFileSync(
      join(cwd, 'app.json'),
      JSON.stringify({ id: 'com.test.app', version, objects: [{ name: 'item', fields: {} }] }),
    );
  write('2.0.0');
  let server = await serve(['serve', 'app.json'], options);
  const api = await signIn(() => server.url, OPERATOR);
  const record = await api.create('item', {});
  await server.stop('SIGKILL');

  write('1.0.0');
  expect(await cli(['serve', 'app.json'], options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  server = await serve(['serve', 'app.json', '--force'], options);
  expect(await api.query('item')).toEqual([record]);
});

it('stops at a bad setting or a taken port, naming the variable', async () => {
  const cwd = scratchFolder();
  expect(await cli(['serve'], { cwd, env: { OS_RATE_LIMIT: 'maybe' } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('OS_RATE_LIMIT'),
  });
  const { url } = await serve(['serve'], { cwd, env: { OS_PORT: '0' } });
  expect(await cli(['serve'], { cwd, env: { OS_PORT: new URL(url).port } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('OS_PORT'),
  });
});

it('answers sign-ins that overlap, and those that come after a pause', async () => {
  const cwd = scratchFolder();
  const { url } = await serve(['serve'], { cwd, env: settingsFor(cwd) });
  const enter = async () =>
    (await (await signIn(() => url, OPERATOR)).get('/auth/get-session')).user.email;
  expect([...(await Promise.all([enter(), enter(), enter()])), await enter()]).toEqual(
    Array(4).fill(OPERATOR.email),
  );
});
