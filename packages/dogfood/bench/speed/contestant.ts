import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../test/support/free-port.js';
import { load } from './load.js';
import { Program } from './program.js';
import { Streams } from './streams.js';
import { call, type Operation, type Subject, type Target } from './subject.js';
import { nth, PAGE, row, STATUSES } from './work.js';

const STREAMS = 1000;

/** The time that passed for a request or a start, and the server's processor time for it. */
export interface Cost {
  seconds: number;
  cpuSeconds: number;
}

/** A subject, running in a folder of its own. */
export class Contestant {
  readonly #folder = mkdtempSync(join(tmpdir(), 'objectsmith-bench-'));
  readonly #programs: Program[] = [];
  #target: Target | undefined;
  #streams: Streams | undefined;
  #sent = 0;

  constructor(readonly subject: Subject) {}

  /** Starts and fills it, and checks that a page is the page that was asked for. */
  async enter(): Promise<void> {
    const { subject } = this;
    subject.install?.(this.#folder);
    while (this.#programs.length < (subject.nodes ?? 1)) {
      this.#programs.push(await this.#start(await freePort()));
    }
    const { url } = this.#first;
    const target = (this.#target = await subject.setUp(url));
    for (const sort of ['due', '-due'] as const) {
      const page = await call(`${url}${target.path}?${target.page('open', sort)}`, target.token);
      const records = target.recordsIn(page) as { status: string; due: string }[];
      const rising = sort === 'due' ? records : records.toReversed();
      const isRight = rising.every(
        ({ status, due }, at) => status === 'open' && due >= (rising[at - 1]?.due ?? ''),
      );
      if (records.length !== PAGE || !isRight) {
        throw new Error(`${subject.name} gave a wrong page.`);
      }
    }
    const { stream } = subject;
    if (stream) {
      this.#streams = await Streams.open(
        url,
        target.token,
        Array.from({ length: STREAMS }, (_, n) => stream(n)),
      );
    }
  }

  async round(operation: Operation, seconds: number): Promise<Cost> {
    const cpuMs = (): number => this.#programs.reduce((sum, each) => sum + each.cpuMs, 0);
    const before = cpuMs();
    const ports = this.#programs.map(({ port }) => port);
    const done = await load(ports, () => this.#request(operation, this.#sent++), seconds);
    await this.#streams?.drained();
    return {
      seconds: done.seconds / done.answers,
      cpuSeconds: (cpuMs() - before) / 1000 / done.answers,
    };
  }

  get peakMegabytes(): number {
    return this.#first.peakMegabytes;
  }

  /** From starting the process again until it has answered a member's get. */
  async restart(): Promise<Cost> {
    const { port, url } = this.#first;
    const { path, ids, token } = this.#ready;
    this.#streams?.close();
    await this.#first.stop();
    const started = performance.now();
    this.#programs[0] = await this.#start(port);
    await call(`${url}${path}/${nth(ids, 0)}`, token);
    return { seconds: (performance.now() - started) / 1000, cpuSeconds: this.#first.cpuMs / 1000 };
  }

  async leave(): Promise<void> {
    for (const program of this.#programs) await program.stop();
    rmSync(this.#folder, { recursive: true });
  }

  get #first(): Program {
    if (this.#programs[0]) return this.#programs[0];
    throw new Error(`${this.subject.name} is not running.`);
  }

  get #ready(): Target {
    if (this.#target) return this.#target;
    throw new Error(`${this.subject.name} is not set up.`);
  }

  #start(port: number): Promise<Program> {
    return Program.start(this.#folder, port, this.subject.command(this.#folder, port));
  }

  #request(operation: Operation, n: number): string {
    const target = this.#ready;
    const { path, ids, token } = target;
    const rest = ` HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${token}\r\n`;
    if (operation === 'get') return `GET ${path}/${nth(ids, n)}${rest}\r\n`;
    if (operation === 'list' || operation === 'list-down') {
      const page = target.page(nth(STATUSES, n), operation === 'list' ? 'due' : '-due');
      return `GET ${path}?${page}${rest}\r\n`;
    }
    const [start, data] =
      operation === 'create'
        ? [`POST ${path}`, row(n)]
        : [`PATCH ${path}/${nth(ids, n)}`, { title: `Edit ${n}`, quantity: n }];
    const body = JSON.stringify(data);
    return `${start}${rest}content-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n${body}`;
  }
}
