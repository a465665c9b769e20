import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 120_000;

export interface Command {
  /** By default, the Node that runs the benchmark. */
  node?: string;
  args: string[];
  env: Record<string, string>;
}

/** A server process on loopback. It logs to a file in its folder. Its figures come from Linux's /proc. */
export class Program {
  private constructor(
    private readonly child: ChildProcess,
    readonly port: number,
    private readonly logFile: string,
  ) {}

  /** Starts a server, and waits until it answers. */
  static async start(folder: string, port: number, command: Command): Promise<Program> {
    const logFile = join(folder, `${port}.log`);
    const log = openSync(logFile, 'a');
    const child = spawn(command.node ?? process.execPath, command.args, {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, NODE_ENV: 'production', ...command.env },
      stdio: ['ignore', log, log],
    });
    closeSync(log);
    const program = new Program(child, port, logFile);
    const deadline = Date.now() + START_MS;
    while (!(await answers(port))) {
      await sleep(5);
      if (child.exitCode === null && Date.now() < deadline) continue;
      child.kill('SIGKILL');
      throw new Error(`The server did not start:\n${program.endOfLog}`);
    }
    return program;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get endOfLog(): string {
    return readFileSync(this.logFile, 'utf8').slice(-3000);
  }

  /** The most memory that it has held. */
  get peakMegabytes(): number {
    return Number(/VmHWM:\s+(\d+)/.exec(this.#read('status'))?.[1]) / 1024;
  }

  /** The processor time that it has used, on all its threads. */
  get cpuMs(): number {
    const [user, system] = this.#read('stat')
      .replace(/^.*\) /, '')
      .split(' ')
      .slice(11);
    return (Number(user) + Number(system)) * 10;
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
  }

  #read(file: string): string {
    return readFileSync(`/proc/${String(this.child.pid)}/${file}`, 'utf8');
  }
}

/** An open port is not enough: a peer opens it once beforehand, to see that it is free. */
function answers(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ port, host: '127.0.0.1', timeout: 2000 });
    const end = (answered: boolean): void => {
      socket.destroy();
      resolve(answered);
    };
    socket.on('data', () => end(true));
    for (const event of ['error', 'timeout', 'close']) socket.on(event, () => end(false));
    socket.write('GET /api/none HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n');
  });
}
