import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { format } from 'node:util';
import { runInThisContext } from 'node:vm';
import { onTestFinished } from 'vitest';

/**
 * A block that replaces the manual's `pick` with one that the test's own process answers. The real one
 * starts Node at each call, which takes longer than the request that it reads. The README runs with that.
 */
export async function quickPick() {
  const server = createServer(async (request, response) => {
    const { path, json } = Object.fromEntries(new URLSearchParams(await text(request)));
    try {
      const value = runInThisContext(`(json) => JSON.parse(json).${path}`)(json);
      response.end(`${format(value)}\n`);
    } catch (error) {
      response.writeHead(400).end(`pick ${path}: ${error.message}, in ${json}\n`);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const ask = `curl -sS --fail-with-body --data-urlencode "path=$1" --data-urlencode json@- 127.0.0.1:${server.address().port}`;
  return {
    language: 'sh',
    code: `pick() { local out; if out=$(${ask}); then printf '%s\\n' "$out"; else printf '%s\\n' "$out" >&2; fi; }\n`,
  };
}
