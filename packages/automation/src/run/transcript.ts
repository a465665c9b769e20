import type { Json } from '@objectsmith/spec';
import { TRANSCRIPTS, type TranscriptEntry } from '../tables.js';
import type { Setting } from './actor.js';
import { currentNames } from './current-names.js';
import { isLimit, isNodeFailure, NodeFailure, NodeLimit, RunFailure } from './signals.js';

/** A node, and the object whose records it works on. */
type Doer = Pick<TranscriptEntry, 'nodeId' | 'object'>;

const PARTS_AT_ONCE = 20;

/** What a run's reads, writes and calls have given. A run that has to start over is given the same. */
export class Transcript {
  /** The entries that the run has not come past: stored ones, and then added ones. */
  #stored: TranscriptEntry[] = [];
  readonly #added: TranscriptEntry[] = [];
  #unsaved: TranscriptEntry[] = [];
  #parts = 0;
  #isReadOut = false;
  #bytes = 0;

  /** The size of the entries that the run has come past. */
  get bytes(): number {
    return this.#bytes;
  }

  /** Whether what the next node gives is known already. */
  async hasMore({ run, transaction, snapshot }: Setting): Promise<boolean> {
    while (this.#stored.length === 0 && !this.#isReadOut) {
      const parts = await transaction
        .table(TRANSCRIPTS)
        .find(
          { runId: run.id, part: { above: this.#parts - 1 } },
          { orderBy: ['part'], limit: PARTS_AT_ONCE },
        );
      for (const { revision, entries } of parts) {
        const names = await currentNames(revision, transaction, snapshot);
        this.#stored = this.#stored.concat(entries.map((entry) => names.entry(entry)));
      }
      this.#parts += parts.length;
      this.#isReadOut = parts.length < PARTS_AT_ONCE;
    }
    return this.#stored.length + this.#added.length > 0;
  }

  add(entry: TranscriptEntry): void {
    this.#added.push(entry);
    this.#unsaved.push(entry);
  }

  /** Gives a node what it gave, or fails it as it failed. */
  take({ nodeId, object }: Doer): Json {
    const entry = this.#stored.shift() ?? this.#added.shift();
    if (entry?.nodeId !== nodeId || entry.object !== object) {
      throw new RunFailure('The flow was changed while this run was waiting.');
    }
    this.#bytes += JSON.stringify(entry).length;
    if ('error' in entry) throw new (entry.isLimit ? NodeLimit : NodeFailure)(entry.error);
    return entry.result;
  }

  /** Stores what has been added since the last time. */
  async save({ run, transaction, snapshot: { revision } }: Setting): Promise<void> {
    const { id: runId, organizationId } = run;
    await transaction
      .table(TRANSCRIPTS)
      .insert([{ runId, part: this.#parts++, organizationId, revision, entries: this.#unsaved }]);
    this.#unsaved = [];
  }
}

/** Does a node's work, and gives the entry for it. */
export async function entryOf(doer: Doer, work: () => Promise<Json>): Promise<TranscriptEntry> {
  try {
    return { ...doer, result: await work() };
  } catch (error) {
    if (isNodeFailure(error)) return { ...doer, error: error.message, isLimit: isLimit(error) };
    throw error;
  }
}
