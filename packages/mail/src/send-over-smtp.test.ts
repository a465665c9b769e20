import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { SEND_MS, sendOverSmtp } from './send-over-smtp.js';
import type { MailRow } from './tables.js';

it('hangs up on a server that falls silent, and asks for another try', async () => {
  const server = createServer((socket) => socket.write('220 Ready\r\n')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void (vi.useRealTimers(), server.close()));
  const sent = sendOverSmtp(
    { url: `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`, from: 'a@example.com' },
    { id: 'id', recipient: 'b@example.com' } as MailRow,
    { subject: 'Subject', text: 'Text', html: undefined },
    new AbortController().signal,
  );
  const [socket] = (await once(server, 'connection')) as [Socket];
  await once(socket, 'data');
  const closed = once(socket, 'close');
  await vi.advanceTimersByTimeAsync(SEND_MS);
  expect(await sent).toEqual({
    reason: 'The mail server took more than 60 seconds.',
    isPassing: true,
  });
  await closed;
});
