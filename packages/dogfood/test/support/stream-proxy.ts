import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { onTestFinished } from 'vitest';

const STATUS = { refused: 403, failing: 502 };

/**
 * A proxy on loopback in front of an app. `treat` breaks off the open streams of events, and says what becomes of
 * later ones: they are `passed`, `buffered`, `refused` or `failing`.
 */
export async function streamProxy(target) {
  const [asked, streams] = [[], new Set()];
  let treatment = 'passed';
  const server = createServer((incoming, response) => {
    const { method, url, headers } = incoming;
    asked.push(url);
    const onward = request(target + url, { method, headers, agent: false }, (answer) => {
      const isStream = answer.headers['content-type']?.startsWith('text/event-stream');
      if (isStream) streams.add(response);
      if (!isStream || treatment === 'passed') {
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      } else if (treatment !== 'buffered') {
        response.writeHead(STATUS[treatment], { 'content-type': 'text/html' }).end('<h1>No</h1>');
      }
    });
    incoming.pipe(onward).on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    asked,
    treat(next) {
      treatment = next;
      for (const stream of streams) stream.destroy();
      streams.clear();
    },
  };
}
