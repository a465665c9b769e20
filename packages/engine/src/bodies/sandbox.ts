import { createRequire } from 'node:module';
import { Thread, Turns, type Load, type Party } from '@objectsmith/turns';
import type { LogLine, Program } from './realm.js';

/** One organization gets two of them. */
const THREADS = 3;
const IDLE_MS = 30_000;

/** Starts a body, or gives it an answer. Without `text`, it drops the body. */
export interface Order {
  id: number;
  program?: Program;
  text?: string;
}

/** How far a body has come. `step` is a `Call` or an `Ending`, as JSON. */
export interface Report {
  step: string;
  isWaiting: boolean;
  lines: LogLine[];
}

interface Host {
  thread: Thread<Order, Report>;
  /** The bodies that have begun there and not ended, by their ids. */
  residents: Map<number, Party>;
  steps: number;
  timer?: NodeJS.Timeout;
}

/**
 * Runs bodies off the event loop. Organizations take turns at each step, and a body that waits for a
 * call holds no thread: that call may need a lock of a write that waits for one, or set off another body.
 */
export class Sandbox {
  readonly #turns = new Turns(THREADS);
  readonly #hosts = new Set<Host>();
  #lastId = 0;

  get load(): Load {
    return this.#turns.load;
  }

  /** `drive` gets the way to run one step of the body: first with its `ctx`, then with each answer. */
  async use<Result>(
    party: Party,
    program: Program,
    drive: (step: (text: string) => Promise<Report>) => Promise<Result>,
  ): Promise<Result> {
    const id = ++this.#lastId;
    const run: { host?: Host; last?: Report } = {};
    try {
      return await drive((text) =>
        this.#turns.use(party, async () => {
          const order = { id, text, program: run.host ? undefined : program };
          const host = (run.host ??= this.#hostFor(party));
          host.residents.set(id, party);
          host.steps++;
          return (run.last = await host.thread.call(order).finally(() => host.steps--));
        }),
      );
    } finally {
      if (run.host) await this.#leave(run.host, id, run.last?.isWaiting === true);
    }
  }

  /** For when no body runs any more. */
  async close(): Promise<void> {
    await Promise.all([...this.#hosts].map((host) => this.#end(host)));
  }

  /** A body stays on its thread. So it keeps away from one that is at work, or that others will come back to. */
  #hostFor(party: Party): Host {
    for (const host of this.#hosts) if (!host.thread.isUsable) void this.#end(host);
    const load = ({ steps, residents }: Host): number =>
      steps + THREADS * [...residents.values()].filter((each) => each !== party).length;
    let [host] = [...this.#hosts].sort((a, b) => load(a) - load(b));
    if (!host || (load(host) > 0 && this.#hosts.size < THREADS)) {
      const file = createRequire(import.meta.url).resolve('#sandbox-thread');
      this.#hosts.add((host = { thread: new Thread(file, null), residents: new Map(), steps: 0 }));
    }
    clearTimeout(host.timer);
    return host;
  }

  async #leave(host: Host, id: number, isWaiting: boolean): Promise<void> {
    host.residents.delete(id);
    if (host.residents.size === 0) {
      host.timer = setTimeout(() => void this.#end(host), IDLE_MS).unref();
    }
    if (isWaiting && host.thread.isUsable) await host.thread.call({ id });
  }

  #end(host: Host): Promise<void> {
    clearTimeout(host.timer);
    this.#hosts.delete(host);
    return host.thread.close();
  }
}
