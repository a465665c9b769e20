import { parentPort, Worker } from 'node:worker_threads';
import type { Pooled } from './pool.js';

/** An error's `code` would not survive the way between threads. */
type Reply<Answer> = { answer: Answer } | { message: string; code?: string };

/** A worker thread that answers calls in their order. While it has none, it does not keep the process alive. */
export class Thread<Call, Answer> implements Pooled {
  readonly #worker: Worker;
  readonly #calls: { resolve(answer: Answer): void; reject(error: Error): void }[] = [];
  readonly #ended: Promise<void>;
  #failure: Error | undefined;

  /** The file has to call `answerCalls`. It gets `setting` as its `workerData`. */
  constructor(file: string, setting: unknown) {
    // Some of the host's flags, such as `--input-type`, would keep a thread from starting.
    const worker = (this.#worker = new Worker(file, { workerData: setting, execArgv: [] }));
    worker.on('message', (reply: Reply<Answer>) => {
      const call = this.#calls.shift();
      if (this.#calls.length === 0 && this.isUsable) worker.unref();
      if ('answer' in reply) call?.resolve(reply.answer);
      else call?.reject(Object.assign(new Error(reply.message), reply));
    });
    worker.on('error', (error) => (this.#failure = error));
    this.#ended = new Promise((resolve) => {
      worker.on('exit', () => {
        const failure = (this.#failure ??= new Error('A thread has ended.'));
        for (const call of this.#calls.splice(0)) call.reject(failure);
        resolve();
      });
    });
  }

  get isUsable(): boolean {
    return this.#failure === undefined;
  }

  call(call: Call): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#worker.postMessage({ call });
      if (this.#calls.push({ resolve, reject }) === 1) this.#worker.ref();
    });
  }

  /** Lets it end by itself after its calls. To stop a thread inside a native addon can end the process. */
  close(): Promise<void> {
    this.#failure ??= new Error('A thread was closed.');
    this.#worker.ref();
    this.#worker.postMessage({});
    return this.#ended;
  }
}

/** The thread's side: answers each call, after those before it. */
export function answerCalls(answer: (call: never) => unknown): void {
  const port = parentPort;
  let last = Promise.resolve();
  port?.on('message', (message: { call?: unknown }) => {
    last = last.then(async () => {
      if (!('call' in message)) {
        port.close();
        return;
      }
      try {
        port.postMessage({ answer: await answer(message.call as never) });
      } catch (error) {
        const { message: text, code } = error as Error & { code?: string };
        port.postMessage({ message: text, code });
      }
    });
  });
}
