import { get } from 'node:http';
import { createRuntime } from '@objectsmith/runtime';
import { expect, it, onTestFinished } from 'vitest';
import { bootShared, scratchFolder, settingsFor } from '../support/app.js';

const app = await bootShared();
const AS_BROWSER = { accept: 'text/html,*/*' };
const load = (path, headers = {}, method = 'GET') => fetch(app.url + path, { method, headers });

it.each([
  ['/', {}],
  ['/packages/com.example.desk/items/view/desk_ticket.list?json', AS_BROWSER],
])(
  'serves Studio at %s, under a policy that admits nothing inline or foreign',
  async (path, headers) => {
    const response = await load(path, headers);
    expect(response.status).toBe(200);
    expect(await response.text()).toContain('<title>Objectsmith Studio</title>');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    });
    const policy = response.headers.get('content-security-policy').split('; ');
    expect(policy).toEqual(
      expect.arrayContaining([
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
      ]),
    );
  },
);

it('gives a public form a page of under 100 kB, with assets to keep for good', async () => {
  const page = await (await load('/forms/any')).text();
  const assets = page.match(/\/assets\/[^"]+/g);
  let size = 0;
  for (const path of assets) {
    const zipped = await load(path);
    const plain = await load(path, { 'accept-encoding': 'gzip;q=0, identity' });
    expect(zipped.headers.get('cache-control')).toContain('immutable');
    expect([zipped, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual([
      'gzip',
      null,
    ]);
    expect(await zipped.text()).toBe(await plain.text());
    size += Number(zipped.headers.get('content-length'));
  }
  expect(assets.some((path) => path.endsWith('.js'))).toBe(true);
  expect(size).toBeLessThan(100_000);
});

it.each([
  ['GET', '/api/v1/nothing', AS_BROWSER],
  ['GET', '/data/desk_ticket', {}],
  ['POST', '/', AS_BROWSER],
  ['GET', '/assets/index-outdated.js', AS_BROWSER],
  ['GET', '/assets/..%2F..%2Fpackage.json', AS_BROWSER],
])("answers %s %s with the API's error", async (method, path, headers) => {
  const response = await load(path, headers, method);
  expect([response.status, (await response.json()).error.code]).toEqual([
    404,
    'ENDPOINT_NOT_FOUND',
  ]);
});

it('serves no file from outside the build', async () => {
  // `fetch` would resolve the dots itself.
  const response = await new Promise((resolve) =>
    get(app.url, { path: '/assets/../../package.json' }, resolve),
  );
  expect(response.resume().statusCode).toBe(404);
});

it("leaves a host's own routes to the host", async () => {
  const runtime = await createRuntime({ env: settingsFor(scratchFolder()) });
  onTestFinished(() => runtime.close());
  runtime.server.get('/', () => 'Ours');
  const { url } = await runtime.listen();
  expect(await (await fetch(url)).text()).toBe('Ours');
  expect(await (await fetch(`${url}/sign-in`, { headers: AS_BROWSER })).text()).toContain('Studio');
});
