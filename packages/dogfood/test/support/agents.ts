import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';

/** A new key of a user's, as its token. */
export async function keyOf(user, scopes, more = {}) {
  return (await user.ok('POST', '/keys', { name: 'Assistant', scopes, ...more })).key;
}

/** The official client on some transport, with shorthands for its answers. */
export async function agentOn(transport, client = new Client({ name: 'test', version: '1' })) {
  await client.connect(transport);
  onTestFinished(() => client.close());
  async function call(name, input, fails) {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    const [{ text }] = content;
    if (isError !== fails || Buffer.byteLength(text) > 40_000) throw new Error(`${name}: ${text}`);
    return JSON.parse(text);
  }
  return {
    client,
    tools: async () => (await client.listTools()).tools.map(({ name }) => name),
    ok: (name, input = {}) => call(name, input, false),
    /** The code, message and hint of a refusal, in one text. */
    async refusal(name, input = {}) {
      const { code, message, hint = '' } = (await call(name, input, true)).error;
      return `${code} ${message} ${hint}`;
    },
  };
}

/** An agent that reaches an app over HTTP. */
export function agentWith(app, token, options = {}) {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  const url = new URL(`${app.url}/api/v1/mcp`);
  return agentOn(new StreamableHTTPClientTransport(url, { requestInit, ...options }));
}
