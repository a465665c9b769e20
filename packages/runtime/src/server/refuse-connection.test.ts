import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { refuseConnection } from './refuse-connection.js';

it('tells an upload that is still arriving at the limit that it was too slow', async () => {
  const server = createServer({ requestTimeout: 50, connectionsCheckingInterval: 10 }, (request) =>
    request.resume(),
  );
  onTestFinished(() => void server.close());
  await once(server.on('clientError', refuseConnection).listen(0, '127.0.0.1'), 'listening');
  const socket = connect(server.address().port, '127.0.0.1');
  socket.write('POST / HTTP/1.1\r\nhost: a\r\ncontent-length: 10\r\n\r\nhalf');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*took too long to arrive.* 60 minutes/s);
});
