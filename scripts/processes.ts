import { spawn, type SpawnOptions } from 'node:child_process';
import { NotMeasured } from './not-measured.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const HAS_GROUPS = process.platform !== 'win32';

export interface Ending {
  /** Null if it never started, or a signal ended it. */
  exit: number | null;
  /** Both streams. */
  output: string;
}

export interface Running {
  ended: Promise<Ending>;
  /** What it has printed so far. */
  output(): string;
}

/**
 * The processes that a script starts. A signal ends them and not the script, which then comes to its
 * own clean-up in the usual way.
 */
export class Processes {
  readonly #live = new Map<number, Promise<Ending>>();
  #signal: string | undefined;

  readonly #interrupt = (signal: string): void => {
    this.#signal = signal;
    this.#endAll();
  };

  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
  }

  throwIfInterrupted(): void {
    if (this.#signal) throw new NotMeasured(`Stopped by ${this.#signal}.`);
  }

  start(file: string, args: string[], options: SpawnOptions): Running {
    this.throwIfInterrupted();
    const child = spawn(file, args, {
      ...options,
      detached: HAS_GROUPS,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (output += text));
    }
    const ended = new Promise<Ending>((resolve) => {
      child.on('error', ({ message }) => resolve({ exit: null, output: message }));
      child.on('close', (exit) => resolve({ exit, output }));
    });
    const { pid } = child;
    if (pid !== undefined) {
      this.#live.set(pid, ended);
      child.on('close', () => this.#live.delete(pid));
    }
    return { ended, output: () => output };
  }

  /** Ends what still runs. */
  async close(): Promise<void> {
    this.#endAll();
    await Promise.all(this.#live.values());
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
  }

  #endAll(): void {
    for (const pid of this.#live.keys()) {
      try {
        process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
      }
    }
  }
}
