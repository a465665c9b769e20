import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { agentOn, agentWith, keyOf } from '../support/agents.js';
import { boot, bootShared, OPERATOR } from '../support/app.js';
import { BIN, CLEAN_ENV, cli } from '../support/cli.js';
import { freePort } from '../support/free-port.js';

const app = await bootShared({ env: { OS_CORS_ORIGINS: 'https://trusted.example' } });
await app.operator.save('object', { name: 'task', fields: { title: { type: 'text' } } });
const key = await keyOf(app.operator, ['records:read', 'records:write']);
const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
const calling = (name, input) => ({
  ...PING,
  method: 'tools/call',
  params: { name, arguments: input },
});
const latest = () =>
  new Client(
    { name: 'test', version: '1' },
    { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  );

function post(message, headers = {}, method = 'POST', url = app.url) {
  const all = {
    authorization: `Bearer ${key}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    ...headers,
  };
  return fetch(`${url}/api/v1/mcp`, {
    method,
    headers: Object.entries(all).filter(([, value]) => value !== undefined),
    body: typeof message === 'object' ? JSON.stringify(message) : message,
  });
}

it("keeps to the transport's rules", async () => {
  const signedIn = await app.anonymous.send('POST', '/auth/sign-in/email', OPERATOR);
  const cookie = signedIn.headers.getSetCookie()[0].split(';')[0];
  const anonymous = { authorization: undefined };
  for (const [status, ...request] of [
    [200, PING],
    [202, { jsonrpc: '2.0', method: 'notifications/initialized' }],
    [405, undefined, {}, 'GET'],
    [405, undefined, {}, 'DELETE'],
    [400, PING, { 'mcp-protocol-version': '1999-01-01' }],
    [400, '{"jsonrpc":'],
    [400, ''],
    [200, [PING, PING]],
    [202, [{ jsonrpc: '2.0', method: 'notifications/initialized' }]],
    [400, [PING], { 'mcp-protocol-version': '2025-06-18' }],
    [400, []],
    [400, [[PING]]],
    [400, Array(21).fill(PING)],
    [406, [PING], { accept: 'text/html' }],
    [406, PING, { accept: 'text/html' }],
    [415, PING, { 'content-type': 'text/plain' }],
    [401, PING, anonymous],
    [401, PING, { authorization: 'Bearer wrong' }],
    [401, PING, { ...anonymous, cookie }],
    [401, PING, { ...anonymous, cookie, origin: 'https://trusted.example' }],
    [200, PING, { origin: 'https://trusted.example' }],
    [403, PING, { origin: 'https://other.example' }],
    // As after DNS rebinding, this origin is the request's own host.
    [403, PING, { origin: app.url }],
  ]) {
    const answer = await post(...request);
    const header = (name) => answer.headers.get(name);
    expect([request, answer.status, header('mcp-session-id')]).toEqual([request, status, null]);
    if (status === 401) expect(header('www-authenticate')).toBe('Bearer');
    if (status === 405) expect(header('allow')).toBe('POST');
    if (status === 202) expect(await answer.text()).toBe('');
  }
});

it('speaks the protocol of 2026 too, and keeps the digits of a long number', async () => {
  const requestInit = { headers: { authorization: `Bearer ${key}` } };
  const transport = new StreamableHTTPClientTransport(new URL(`${app.url}/api/v1/mcp`), {
    requestInit,
  });
  const agent = await agentOn(transport, latest());
  expect(await agent.tools()).toContain('query_records');
  expect((await agent.ok('whoami')).key.name).toBe('Assistant');

  const message = JSON.stringify(calling('create_record', { object: 'task', data: { title: 0 } }));
  const { result } = await (await post(message.replace(':0', ':12345678901234567891'))).json();
  expect(JSON.parse(result.content[0].text).record.title).toBe('12345678901234567891');
});

it('answers a batch in order, and writes it once although it is sent twice', async () => {
  const [create, count] = [
    calling('create_record', { object: 'task', data: { title: 'Twin' } }),
    calling('aggregate_records', { object: 'task', filter: { title: 'Twin' } }),
  ];
  const cancel = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } };
  const batch = [create, cancel, { ...create, id: 2 }, { nonsense: true }, { ...count, id: 3 }];
  const send = async () => (await post(batch, { 'idempotency-key': 'twins' })).json();
  const answers = await send();
  expect(answers.map(({ id }) => id)).toEqual([1, 2, null, 3]);
  expect(JSON.parse(answers[3].result.content[0].text).overall).toEqual({ count: 2 });
  expect(await send()).toEqual(answers);
});

it('is answered by any node, and counts a call as one request', async () => {
  const other = await boot({ folder: app.folder, env: { OS_LIMIT_REQUESTS: '3' } });
  const statuses = [];
  for (let call = 0; call < 4; call++) {
    const answer = await post(calling('query_records', { object: 'task' }), {}, 'POST', other.url);
    statuses.push([answer.status, (await answer.json()).result?.isError]);
  }
  expect(statuses).toEqual([200, 200, 200, 429].map((status) => [status, undefined]));
});

it('serves both protocols over stdio, and writes once although an answer is lost', async () => {
  let hasLost = false;
  const proxy = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const { host, connection, ...headers } = request.headers;
    const answer = await fetch(app.url + request.url, {
      method: request.method,
      headers,
      body: body || undefined,
    });
    const text = await answer.text();
    if (body.includes('create_record') && !hasLost) return void (hasLost = response.destroy());
    response.writeHead(answer.status, { 'content-type': 'application/json' }).end(text);
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => proxy.close());
  const { key: own, id } = await app.operator.ok('POST', '/keys', { name: 'Desk' });
  const env = {
    ...CLEAN_ENV,
    OS_URL: `http://127.0.0.1:${proxy.address().port}/api/v1/mcp`,
    OS_TOKEN: own,
  };
  const stdio = () =>
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, 'mcp'],
      env,
      stderr: 'ignore',
    });
  const [older, newer] = await Promise.all([agentOn(stdio()), agentOn(stdio(), latest())]);
  expect(await older.tools()).toEqual(await (await agentWith(app, own)).tools());

  const title = 'Once\u2028data: {}';
  await older.ok('create_record', { object: 'task', data: { title } });
  const { total } = await newer.ok('query_records', { object: 'task', filter: { title } });
  expect([Boolean(hasLost), total]).toEqual([true, 1]);

  await app.operator.ok('DELETE', `/keys/${id}`);
  await expect(older.ok('whoami')).rejects.toThrow(/answered 401\. The token is not valid/);
});

it('writes only messages to standard output, and says why it cannot start', async () => {
  const run = (url, token, input) => cli(['mcp', '--url', url, '--token', token], { input });
  const lines = [
    'nonsense',
    '',
    '{"jsonrpc":"2.0","method":"notifications/initialized"}',
    JSON.stringify(PING),
  ];
  const [served, batched, unknown, unreached] = await Promise.all([
    run(app.url, key, lines.join('\n')),
    run(app.url, key, JSON.stringify([PING, { ...PING, id: 2 }])),
    run(app.url, 'wrong'),
    run(`http://127.0.0.1:${await freePort()}`, key),
  ]);
  expect([
    served.status,
    served.stderr,
    ...served.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ]).toMatchObject([0, '', { id: null, error: { code: -32700 } }, { id: 1, result: {} }]);
  expect(JSON.parse(batched.stdout)).toMatchObject([1, 2].map((id) => ({ id, result: {} })));
  expect([unknown, unreached]).toEqual([
    { status: 1, stdout: '', stderr: expect.stringContaining('does not know this key') },
    { status: 1, stdout: '', stderr: expect.stringContaining('Cannot reach') },
  ]);
});
