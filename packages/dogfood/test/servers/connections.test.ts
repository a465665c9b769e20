import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRuntime } from '@objectsmith/runtime';
import { expect, it, onTestFinished } from 'vitest';
import { boot, scratchFolder, settingsFor } from '../support/app.js';
import { bookkeeper } from '../support/crashes.js';
import { startDatabaseServer } from '../support/database-server.js';
import { eventually } from '../support/flows.js';
import { scrape } from '../support/metrics.js';
import { underLoad } from '../support/nodes.js';
import { DIALECT, SERVER } from '../support/scratch-database.js';

const DOWN = '503 SERVICE_UNAVAILABLE';
const TOKEN = 'a-token-for-the-scraper';
const QUIET = { OS_LOG_LEVEL: 'silent' };

async function ownServer(options?) {
  const server = await startDatabaseServer(SERVER.kind, options);
  onTestFinished(server.remove);
  return server;
}

/** The message with which a boot fails, if it does. */
async function refusalOf(env) {
  try {
    await (await createRuntime({ env })).close();
  } catch ({ message }) {
    return message;
  }
}

function changed(text, { options = {}, ...parts }) {
  const url = Object.assign(new URL(text), parts);
  for (const [name, value] of Object.entries(options)) url.searchParams.set(name, value);
  return url.href;
}

it('answers 503 while the database is down, loses nothing, and recovers by itself', async () => {
  const server = await ownServer();
  const app = await boot({ server, env: { ...QUIET, OS_METRICS_TOKEN: TOKEN } });
  const api = app.operator;
  const books = await bookkeeper(api);
  const stop = underLoad(4, async (worker) => {
    const { status } = await (worker === 0
      ? sleep(100).then(() => books.convert(api))
      : books.write(api));
    expect([200, 503]).toContain(status);
  });
  await eventually(() => expect(books.acknowledged.length).toBeGreaterThan(20));
  await server.crash();
  await stop();

  await sleep(1010);
  expect([
    await api.verdict('GET', '/data/payment'),
    await api.verdict('POST', '/data/payment', {}),
    await api.verdict('GET', '/meta/object'),
    await app.anonymous.verdict('POST', '/auth/sign-in/email', {
      email: 'a@example.com',
      password: 'a-password',
    }),
    await app.anonymous.verdict('GET', '/ready'),
    await app.anonymous.verdict('GET', '/health'),
  ]).toEqual([DOWN, DOWN, DOWN, DOWN, DOWN, '200']);
  const figures = await scrape(app.url, TOKEN);
  expect(figures).toMatchObject({
    objectsmith_database_up: 0,
    'objectsmith_requests_total{method="GET",route="/ready",status="503"}': 1,
  });
  expect(Object.keys(figures).join()).not.toContain('jobs_queued');
  // A session may have ended since the node last heard of it.
  expect(await api.verdict('GET', '/metrics')).toBe(DOWN);

  await server.start();
  await eventually(() => app.anonymous.get('/ready'));
  expect([(await books.write(api)).status, (await books.convert(api)).status]).toEqual([200, 200]);
  await books.check(api);
});

it('gives up on a database that has gone silent', async () => {
  const folder = scratchFolder();
  const direct = settingsFor(folder).OS_DATABASE_URL;
  const pairs = [];
  let isSilent = false;
  const relay = createServer((near) => {
    const far = connect(Number(new URL(direct).port), '127.0.0.1');
    if (isSilent) near.resume();
    else near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on('error', () => socket.destroy());
    near.on('close', () => far.destroy());
    pairs.push([near, far]);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  const OS_DATABASE_URL = changed(direct, { port: relay.address().port });
  const env = { ...QUIET, OS_DATABASE_URL, OS_DATABASE_TIMEOUT: '1', OS_METRICS_TOKEN: TOKEN };
  const app = await boot({ folder, env });
  await app.operator.save('object', { name: 'note', fields: {} });

  isSilent = true;
  for (const [near, far] of pairs) near.unpipe(far).resume();
  const verdicts = await Promise.all([
    app.anonymous.verdict('GET', '/ready'),
    app.operator.verdict('POST', '/data/note', {}),
    scrape(app.url, TOKEN).then((figures) => figures.objectsmith_database_up),
  ]);
  expect(verdicts).toEqual([DOWN, DOWN, 0]);
  isSilent = false;
  await eventually(() => app.operator.create('note', {}));
});

it('speaks TLS, and checks the certificate as far as it is told to', async () => {
  const folder = scratchFolder();
  function certificate(name) {
    const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
    const subject = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=DNS:${name}`];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-out', cert, '-keyout', key, ...subject],
      { stdio: 'ignore' },
    );
    return { path: cert, cert: readFileSync(cert, 'utf8'), key: readFileSync(key, 'utf8') };
  }
  const [own, other] = [certificate('database.test'), certificate('other.test')];
  const server = await ownServer({ certificates: { ca: own.cert, cert: own.cert, key: own.key } });
  const settings = settingsFor(folder, server);
  const withTls = (options, base = settings) =>
    refusalOf({
      ...base,
      OS_DATABASE_URL: changed(base.OS_DATABASE_URL, { hostname: 'localhost', options }),
    });

  expect(await withTls({ sslmode: 'require' })).toBeUndefined();
  expect(await withTls({ sslmode: 'verify-ca', sslrootcert: own.path })).toBeUndefined();
  expect(await withTls({ sslmode: 'require', sslrootcert: other.path })).toMatch(/self.signed/);
  expect(await withTls({ sslmode: 'verify-full' })).toMatch(
    /self.signed.*sslrootcert=.*sslmode=disable/,
  );
  expect(await withTls({ sslmode: 'verify-ca' })).toMatch(/verify-ca" needs "sslrootcert/);
  expect(await withTls({ sslrootcert: own.path })).toMatch(/localhost.*not in the cert's altnames/);
  // MySQL makes itself a certificate; the others have none unless they are given one.
  if (SERVER.kind === 'mysql') return;
  expect(await withTls({ sslmode: 'require' }, settingsFor(folder))).toMatch(
    /does not support.*sslmode=disable/,
  );
});

it('says which setting is at fault, and never shows the password', async () => {
  const settings = settingsFor(scratchFolder());
  const url = settings.OS_DATABASE_URL;
  const missing =
    DIALECT === 'postgres' ? { options: { schema: 'absent' } } : { pathname: 'absent' };
  for (const [env, reason] of [
    [{ OS_SECRET: '' }, /^OS_SECRET: A database server needs it/],
    [{ OS_DATABASE_POOL: '0' }, /^OS_DATABASE_POOL: Expected a whole number/],
    [
      { OS_DATABASE_URL: changed(url, { password: 'hunter2' }) },
      /^OS_DATABASE_URL: Cannot open .*(denied|authentication failed)/,
    ],
    [
      { OS_DATABASE_URL: changed(url, missing) },
      /^OS_DATABASE_URL: .*(schema does not exist|Unknown database)/,
    ],
    [
      { OS_DATABASE_URL: changed(url, { options: { ssl: 'true' } }) },
      /no option "ssl". Expected sslmode/,
    ],
    [
      { OS_DATABASE_URL: changed(url, { options: { sslmode: 'prefer' } }) },
      /Expected "sslmode" to be one of/,
    ],
    [{ OS_DATABASE_URL: url.replace('@', '#hunter2@') }, /percent-encoded/],
  ]) {
    const message = await refusalOf({ ...settings, ...env });
    expect(message).toMatch(reason);
    expect(message).not.toMatch(new RegExp(`hunter2|${new URL(url).password}`));
  }
});

it('serves many requests at once through a pool of one', async () => {
  const app = await boot({ env: { OS_DATABASE_POOL: '1' } });
  const books = await bookkeeper(app.operator);
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, at) =>
      at % 5 ? books.write(app.operator) : books.convert(app.operator),
    ),
  );
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  await books.check(app.operator);
});
