import { ErrorAnswerSchema, ROUTES } from '@objectsmith/spec';
import { expect } from 'vitest';

// Static paths first, as the router tries them.
const MATCHERS = Object.values(ROUTES)
  .toSorted((a, b) => a.path.split(':').length - b.path.split(':').length)
  .map((route) => ({
    route,
    pattern: new RegExp(`^${route.path.replace(/:\w+/g, route.takesRest ? '.+' : '[^/]+')}$`),
  }));

/** Every answer in every test is held against the route ledger. */
function checkAgainstLedger(method, target, { status, body }) {
  const [path, query = ''] = target.split('?');
  // MCP refuses in the words of JSON-RPC.
  if (path === '/mcp' && body?.jsonrpc) return;
  if (status >= 400) {
    if (!path.startsWith('/auth/')) {
      expect(ErrorAnswerSchema.parse(body).error.httpStatus).toBe(status);
    }
    return;
  }
  const { route } = MATCHERS.find(
    (each) => each.route.method === method && each.pattern.test(path),
  );
  if (/dryRun=(true|1)\b/.test(query)) return;
  expect(status).toBe(route.status ?? 200);
  route.response.parse(route.wrapped ? body.data : body);
}

/** Talks HTTP to a server as one caller. `url` is asked each time, so it survives a restart. */
export function caller(url, token?) {
  async function send(method, path, body?, headers = {}) {
    const response = await fetch(`${url()}/api/v1${path}`, {
      method,
      // That of a single sign-on leads out of the API.
      redirect: path.startsWith('/auth/') ? 'manual' : 'follow',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
    });
    // A stream has no end to wait for.
    const isStream = response.headers.get('content-type') === 'text/event-stream';
    if (isStream) await response.body.cancel();
    const isText = response.headers.get('content-type')?.startsWith('text/plain; version=');
    const json =
      isStream || [204, 302].includes(response.status)
        ? null
        : await response[isText ? 'text' : 'json']();
    const answer = {
      status: response.status,
      headers: response.headers,
      body: json,
      code: json?.error?.code,
      details: json?.error?.details,
    };
    if (!isStream) checkAgainstLedger(method, path, answer);
    return answer;
  }

  /** The answer's data. Anything but success fails the test. */
  async function ok(method, path, body?, headers?) {
    const answer = await send(method, path, body, headers);
    if (answer.status >= 300) {
      throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    }
    return answer.body?.success === true && 'data' in answer.body ? answer.body.data : answer.body;
  }

  return {
    token,
    send,
    ok,
    get: (path) => ok('GET', path),
    /** The status and code of an answer. */
    async verdict(method, path, body?, headers?) {
      const { status, code } = await send(method, path, body, headers);
      return code ? `${status} ${code}` : String(status);
    },
    save: (type, item, query = '') => ok('PUT', `/meta/${type}/${item.name}?${query}`, item),
    item: async (type, name) => (await ok('GET', `/meta/${type}/${name}`)).item,
    plan: async (method, path, body?) =>
      (await ok(method, `${path}${path.includes('?') ? '&' : '?'}dryRun=true`, body)).plan,
    createPackage: (manifest) =>
      ok('POST', '/packages', { manifest: { version: '1.0.0', ...manifest } }),
    commits: async (id) => (await ok('GET', `/packages/${id}/commits`)).commits,
    revert: (id, commitId) => ok('POST', `/packages/${id}/commits/${commitId}/revert`),
    create: async (object, data) => (await ok('POST', `/data/${object}`, data)).record,
    createMany: async (object, records) =>
      (await ok('POST', `/data/${object}/createMany`, records)).records,
    update: async (object, id, data) => (await ok('PATCH', `/data/${object}/${id}`, data)).record,
    read: async (object, id, query = '') =>
      (await ok('GET', `/data/${object}/${id}?${query}`)).record,
    query: async (object, query = {}) => (await ok('POST', `/data/${object}/query`, query)).records,
    /** One field of all matching records, in their order. */
    async values(object, field, query = {}) {
      return (await ok('POST', `/data/${object}/query`, { limit: 1000, ...query })).records.map(
        (record) => record[field],
      );
    },
  };
}
