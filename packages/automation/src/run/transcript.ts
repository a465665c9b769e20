import type { Json } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import { TRANSCRIPTS, type Doer, type Given, type TranscriptEntry } from '../tables.js';
import type { Setting } from './actor.js';
import { currentNames } from './current-names.js';
import { unseal } from './sealed.js';
import { Astray, isLimit, isNodeFailure, NodeFailure, NodeLimit } from './signals.js';

const PARTS_AT_ONCE = 20;

/** What a run's reads, writes, choices, calls and waits have given. A run that has to start over is given the same. */
export class Transcript {
  /** The run's clock, as of the entries that it has come past. */
  now: Date;
  /** The entries that the run has not come past, last first: added ones, and then stored ones. */
  #ahead: TranscriptEntry[] = [];
  readonly #added: TranscriptEntry[] = [];
  #unsaved: TranscriptEntry[] = [];
  /** How many of the unsaved entries tell of what stays, whatever comes. */
  #kept = 0;
  #parts = 0;
  #isReadOut = false;
  #bytes = 0;

  constructor(
    private readonly options: Pick<AutomationOptions, 'engine' | 'cipher'>,
    private readonly run: Setting['run'],
  ) {
    this.now = new Date(run.startedAt);
  }

  /** The size of the entries that the run has come past. */
  get bytes(): number {
    return this.#bytes;
  }

  /** The next entry. There is none once the run is on new ground. */
  async peek(setting: Setting): Promise<TranscriptEntry | undefined> {
    while (this.#ahead.length === 0 && !this.#isReadOut) await this.#read(setting);
    const next = this.#ahead.at(-1) ?? this.#added[0];
    if (next?.role !== 'clock') return next;
    this.skip();
    return this.peek(setting);
  }

  add(entry: TranscriptEntry): void {
    this.#added.push(entry);
    this.#unsaved.push(entry);
  }

  /** Comes past the entry that `peek` gave. */
  skip(): void {
    const entry = this.#ahead.pop() ?? this.#added.shift();
    this.#bytes += JSON.stringify(entry).length;
    if (entry?.at !== undefined) this.now = new Date(entry.at);
  }

  /** Gives a node what it gave, or fails it as it failed. */
  take(doer: Doer): Json {
    const entry = this.#ahead.at(-1) ?? this.#added[0];
    if (entry && isFor(entry, { ...doer, role: 'failure' })) return this.give(entry);
    const fits = entry?.visit === undefined ? entry?.nodeId === doer.nodeId : isFor(entry, doer);
    if (!entry || !fits || entry.object !== doer.object) throw new Astray();
    this.skip();
    return this.give(entry);
  }

  give(given: Given): Json {
    if ('error' in given) throw new (given.isLimit ? NodeLimit : NodeFailure)(given.error);
    return 'sealed' in given
      ? unseal(this.options.cipher, given.sealed, this.run.id)
      : given.result;
  }

  /** What has been added so far stays. */
  keep(): void {
    this.#kept = this.#unsaved.length;
  }

  /** Forgets what a failure has taken back. */
  undo(): void {
    this.#unsaved.length = this.#kept;
  }

  /** Forgets the failures at the end, so that a retry tries those steps again. */
  forgetFailure(): void {
    this.#unsaved.length = this.#unsaved.findLastIndex((entry) => !('error' in entry)) + 1;
  }

  /** Stores what has been added since the last time. */
  async save(setting: Setting): Promise<void> {
    if (this.#unsaved.length === 0) return;
    // A replay that has failed has not counted all parts.
    while (!this.#isReadOut) await this.#read(setting);
    const { id: runId, organizationId } = this.run;
    const { revision } = setting.snapshot;
    await setting.transaction
      .table(TRANSCRIPTS)
      .insert([{ runId, part: this.#parts++, organizationId, revision, entries: this.#unsaved }]);
    [this.#unsaved, this.#kept] = [[], 0];
  }

  async #read({ transaction, snapshot }: Setting): Promise<void> {
    const { id: runId, organizationId } = this.run;
    const parts = await transaction
      .table(TRANSCRIPTS)
      .find(
        { runId, part: { above: this.#parts - 1 } },
        { orderBy: ['part'], limit: PARTS_AT_ONCE },
      );
    const read: TranscriptEntry[][] = [];
    const reading = { store: transaction, snapshot, engine: this.options.engine, organizationId };
    for (const { revision, entries } of parts) {
      read.push(await (await currentNames(revision, reading)).entries(entries));
    }
    this.#ahead = read.flat().reverse();
    this.#parts += parts.length;
    this.#isReadOut = parts.length < PARTS_AT_ONCE;
  }
}

/** Whether an entry is for one part of one visit to a node. */
export function isFor(entry: Doer | undefined, { nodeId, visit, role }: Doer): boolean {
  return entry?.nodeId === nodeId && entry.visit === visit && entry.role === role;
}

/** Does a node's work, and says what it gave. */
export async function givenBy(work: () => Json | Promise<Json>): Promise<Given> {
  try {
    return { result: await work() };
  } catch (error) {
    if (isNodeFailure(error)) return { error: error.message, isLimit: isLimit(error) };
    throw error;
  }
}
