import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const QUIET_MS = 1000;

/** Live streams on plain sockets, whose bytes are read and dropped. One that the server cuts off ends the benchmark. */
export class Streams {
  readonly #sockets: Socket[] = [];
  #heardAt = 0;

  static async open(
    url: string,
    token: string,
    queries: Record<string, string>[],
  ): Promise<Streams> {
    const streams = new Streams();
    for (const query of queries) {
      const socket = connect(Number(new URL(url).port), '127.0.0.1');
      const search = new URLSearchParams(query).toString();
      socket.write(
        `GET /api/v1/realtime?${search} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${token}\r\n\r\n`,
      );
      const head = String(await once(socket, 'data'));
      if (!head.startsWith('HTTP/1.1 200')) throw new Error(head);
      socket.on('data', (bytes) => {
        if (bytes.includes('event: ')) streams.#heardAt = performance.now();
      });
      socket.on('end', () => socket.destroy(new Error('The server ended a stream.')));
      streams.#sockets.push(socket);
    }
    return streams;
  }

  /** Waits until the streams have caught up, so that they do not slow the next subject. Says how long that took. */
  async drained(): Promise<void> {
    const started = performance.now();
    do await sleep(QUIET_MS);
    while (performance.now() - this.#heardAt < QUIET_MS);
    if (this.#heardAt < started - 1000) throw new Error('The streams were sent nothing.');
    console.error(
      `The last event came ${Math.max(this.#heardAt - started, 0).toFixed(0)} ms after the last write.`,
    );
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
