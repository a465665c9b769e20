import { request } from 'node:http';
import { Writable } from 'node:stream';
import { createRuntime } from '@objectsmith/runtime';
import { API_ROOT, LIMITS, ROUTES } from '@objectsmith/spec';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { boot, bootShared, scratchFolder, settingsFor } from '../support/app.js';

const app = await bootShared();
const api = app.operator;
await api.save('object', { name: 'blob', fields: { data: { type: 'json' } } });

async function embedded(options = {}) {
  const env = settingsFor(scratchFolder());
  const runtime = await createRuntime({ env, logger: pino({ level: 'silent' }), ...options });
  onTestFinished(() => runtime.close());
  return runtime;
}

it.each([true, false])(
  'leads a request to each route of the ledger, with the limit on its body (lazyRoutes: %s)',
  async (lazyRoutes) => {
    const runtime = await embedded({ lazyRoutes });
    let reached;
    runtime.server.addHook('onSend', async ({ routeId, routeOptions }) => {
      reached = [routeId, routeOptions.bodyLimit];
    });
    for (const [id, { method, path, takesManifest }] of Object.entries(ROUTES)) {
      for (const each of method === 'GET' ? [method, 'HEAD'] : [method]) {
        await runtime.server.inject({ method: each, url: API_ROOT + path });
        expect(reached).toEqual([id, takesManifest ? LIMITS.manifestBytes : LIMITS.bodyBytes]);
      }
    }
  },
);

it("shows a host's hooks each route, and leaves its routes the addresses that are free", async () => {
  const { server } = await embedded({ routeSchemas: false });
  const seen = [];
  server.addHook('onRequest', async ({ routeOptions, params }) => {
    seen.push([routeOptions.url, params.object]);
  });
  server.get('/api/:version/hello', () => 'Hello');
  server.get('/api/v1/:team/report', () => 'Report');
  const answers = [];
  for (const path of ['/data/report', '/sales/report', '/hello', '/nothing']) {
    answers.push((await server.inject(API_ROOT + path)).statusCode);
  }
  expect(answers).toEqual([401, 200, 200, 404]);
  expect(seen[0]).toEqual([`${API_ROOT}/data/:object`, 'report']);
});

it('answers alike however the letters of a path are spelled', async () => {
  async function get(url) {
    const { statusCode, body } = await app.runtime.server.inject({
      url,
      headers: { accept: 'text/html' },
    });
    return [statusCode, body];
  }
  for (const [spelled, plain] of [
    ['/api/v1/%68ealth', '/api/v1/health'],
    ['/%61pi/v%31/health', '/api/v1/health'],
    ['/api/v1/%61uth/me/permissions', '/api/v1/auth/me/permissions'],
    ['/%61pi/nothing', '/api/nothing'],
  ]) {
    expect(await get(spelled)).toEqual(await get(plain));
  }
  expect((await get('/api/v1/%2568ealth'))[0]).toBe(404);
  expect((await get('/api/v1/%%36%38ealth'))[0]).toBe(400);
});

it('sets up at its start only the routes that take a file or a manifest', () => {
  const routes = Object.values(ROUTES);
  expect(
    routes.filter(({ method, path }) =>
      app.runtime.server.hasRoute({ method, url: API_ROOT + path }),
    ),
  ).toEqual(routes.filter(({ takesFile, takesManifest }) => takesFile || takesManifest));
});

it('says how it is, and where its services are, to anyone', async () => {
  expect([await app.anonymous.get('/health'), await app.anonymous.get('/ready')]).toEqual([
    { status: 'ok' },
    { status: 'ready' },
  ]);
  expect((await app.anonymous.get('/discovery')).routes).toMatchObject({
    data: '/api/v1/data',
    metadata: '/api/v1/meta',
  });
});

it.each([
  ['an unknown route', 'GET', '/nothing', undefined, '404 ENDPOINT_NOT_FOUND', 'no route'],
  ['another method', 'POST', '/health', '{', '404 ENDPOINT_NOT_FOUND', 'no route POST'],
  ['a long id', 'GET', `/data/blob/${'x'.repeat(2001)}`, undefined, '400 INVALID_REQUEST', '2000'],
  ['a broken URL', 'GET', '/data/%E0%A4%A', undefined, '400 INVALID_REQUEST', 'url'],
  [
    'a URL past the limit',
    'GET',
    `/data/blob?x=${'x'.repeat(20_000)}`,
    undefined,
    '400 INVALID_REQUEST',
    '16 kB',
  ],
  ['broken JSON', 'POST', '/data/blob', '{"data":', '400 INVALID_REQUEST', 'not valid JSON'],
  ['a list for a record', 'POST', '/data/blob', '[]', '400 INVALID_REQUEST', 'malformed'],
  [
    'a prototype key',
    'POST',
    '/data/blob',
    '{"data":{"\\u005f_proto__":{}}}',
    '400 INVALID_REQUEST',
    '__proto__',
  ],
  [
    'an infinite number',
    'POST',
    '/data/blob',
    '{"data":1e999}',
    '400 INVALID_REQUEST',
    'too large',
  ],
  [
    'deep JSON',
    'POST',
    '/data/blob',
    `{"data":${'['.repeat(64)}${']'.repeat(64)}}`,
    '400 INVALID_REQUEST',
    '64',
  ],
  [
    'a body past the limit',
    'POST',
    '/data/blob',
    `"${'x'.repeat(10 * 2 ** 20)}"`,
    '413 PAYLOAD_TOO_LARGE',
    '10 MB',
  ],
  [
    'a manifest past the limit',
    'POST',
    '/packages',
    `"${'x'.repeat(20 * 2 ** 20)}"`,
    '413 PAYLOAD_TOO_LARGE',
    '20 MB',
  ],
  [
    'a long expression',
    'PUT',
    '/meta/object/x',
    { fields: { x: { type: 'formula', expression: '1'.repeat(4097) } } },
    '422 INVALID_METADATA',
    '4096',
  ],
])(
  'refuses %s in the one envelope, naming the cause',
  async (_, method, path, body, verdict, cause) => {
    const answer = await api.send(method, path, body);
    expect([`${answer.status} ${answer.code}`, answer.body.error.message]).toEqual([
      verdict,
      expect.stringContaining(cause),
    ]);
  },
);

it('takes what is just within the limits', async () => {
  expect(
    await api.verdict('POST', '/data/blob', `{"data":${'['.repeat(63)}${']'.repeat(63)}}`),
  ).toBe('201');
  expect(
    await api.verdict('POST', '/packages?dryRun=true', {
      manifest: { id: 'com.test.big', description: 'x'.repeat(11 * 2 ** 20) },
    }),
  ).toBe('200');
});

it('logs each request under the id that it answers with, without its token or query', async () => {
  const lines = [];
  const sink = new Writable({ write: (line, _, done) => (lines.push(JSON.parse(line)), done()) });
  const { operator } = await boot({ logger: pino(sink) });
  const { headers } = await operator.send('GET', '/data/nothing?name=private');
  expect(lines.at(-1)).toMatchObject({
    requestId: headers.get('x-request-id'),
    method: 'GET',
    path: '/api/v1/data/nothing',
    status: 404,
  });
  // Verifying a password is slow by design, so its request cannot have taken no time.
  expect(lines.find(({ path }) => path?.endsWith('/sign-in/email')).ms).toBeGreaterThan(0);
  expect(JSON.stringify(lines)).not.toMatch(new RegExp(`private|${operator.token}`));
  expect(
    (
      await operator.send('GET', '/health', undefined, { 'x-request-id': 'from-proxy' })
    ).headers.get('x-request-id'),
  ).toBe('from-proxy');
});

it('finishes a request in flight before it shuts down', async () => {
  const own = await boot();
  await own.operator.save('object', { name: 'late', fields: {} });
  const headers = {
    authorization: `Bearer ${own.operator.token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const pending = request(`${own.url}/api/v1/data/late`, { method: 'POST', headers });
  const answered = new Promise((resolve) =>
    pending.on('response', (response) => resolve(response.resume().statusCode)),
  );
  await new Promise((resolve) => pending.on('continue', resolve).flushHeaders());
  const closed = own.runtime.close();
  await vi.waitFor(() => expect(own.runtime.server.server.listening).toBe(false));
  pending.end('{}');
  expect(await answered).toBe(201);
  await closed;
  expect(own.sql('select id from late')).toHaveLength(1);
});

it.each([
  ['OS_PORT', 'http'],
  ['OS_TENANCY_POSTURE', 'multi'],
  ['OS_DATABASE_URL', 'oracle://db'],
  ['OS_DATABASE_URL', 'file:/'],
  ['OS_ADMIN_PASSWORD', 'short'],
  ['OS_METADATA_WRITABLE', 'jbo'],
  ['OS_CORS_ORIGINS', '*'],
])('does not boot with %s=%s, and names the variable', async (name, value) => {
  await expect(
    createRuntime({ env: { ...settingsFor(scratchFolder()), [name]: value } }),
  ).rejects.toThrow(new RegExp(`^${name}: `));
});
