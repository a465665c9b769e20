import { connect } from 'node:net';

const CONNECTIONS = 16;

/**
 * Keeps 16 connections to loopback busy for some seconds, and gives the number of answers and the
 * seconds that they took. Any answer but a success ends the benchmark.
 *
 * It writes to plain sockets: an HTTP client costs more than the floor does, and would be what is measured.
 */
export async function load(
  ports: readonly number[],
  nextRequest: () => string,
  seconds: number,
): Promise<{ answers: number; seconds: number }> {
  const started = performance.now();
  let answers = 0;

  const drive = (port: number): Promise<void> =>
    new Promise((resolve, reject) => {
      let received = '';
      const socket = connect({ port, host: '127.0.0.1', noDelay: true, timeout: 60_000 });
      socket.setEncoding('latin1').write(nextRequest());
      socket.on('data', (text: string) => {
        if (!isWhole((received += text))) return;
        if (!received.startsWith('HTTP/1.1 20')) socket.destroy(new Error(received));
        else if (performance.now() - started < seconds * 1000) socket.write(nextRequest());
        else socket.destroy();
        received = '';
        answers++;
      });
      socket.on('timeout', () => socket.destroy(new Error('No answer came.')));
      socket.on('end', () => reject(new Error('The server closed a connection.')));
      socket.on('error', reject).on('close', () => resolve());
    });

  await Promise.all(
    Array.from({ length: CONNECTIONS }, (_, at) => drive(ports[at % ports.length] ?? 0)),
  );
  return { answers, seconds: (performance.now() - started) / 1000 };
}

function isWhole(answer: string): boolean {
  const bodyAt = answer.indexOf('\r\n\r\n') + 4;
  if (bodyAt === 3) return false;
  const length = /\r\ncontent-length: (\d+)/i.exec(answer.slice(0, bodyAt))?.[1];
  return length === undefined
    ? answer.endsWith('\r\n0\r\n\r\n')
    : answer.length >= bodyAt + Number(length);
}
