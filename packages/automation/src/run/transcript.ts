import { LIMITS, type Json } from '@objectsmith/spec';
import type { FlowWork } from '../tables.js';
import { isNodeFailure, NodeFailure, RunFailure } from './signals.js';

type Entry = FlowWork['transcript'][number];

/** A node, and the object whose records it works on. */
type Doer = Pick<Entry, 'nodeId' | 'object'>;

/** What a run's reads, writes and calls have given. After a pause the run starts over, and is given the same. */
export class Transcript {
  readonly entries: FlowWork['transcript'];
  #at = 0;
  #bytes = 0;

  constructor(stored: FlowWork['transcript']) {
    this.entries = [...stored];
  }

  /** How many entries the run has come past. */
  get position(): number {
    return this.#at;
  }

  /** Does a node's work, unless it has been done. */
  async once(doer: Doer, work: () => Promise<Json>): Promise<Json> {
    const entry = (this.entries[this.#at] ??= await attempt(doer, work));
    this.#at++;
    if (entry.nodeId !== doer.nodeId || entry.object !== doer.object) {
      throw new RunFailure('The flow was changed while this run was waiting.');
    }
    if ((this.#bytes += JSON.stringify(entry).length) > LIMITS.bodyBytes) {
      throw new RunFailure(`A run reads at most ${LIMITS.bodyBytes / 1024 / 1024} MB.`);
    }
    if ('error' in entry) throw new NodeFailure(entry.error);
    return entry.result;
  }
}

async function attempt(doer: Doer, work: () => Promise<Json>): Promise<Entry> {
  try {
    return { ...doer, result: await work() };
  } catch (error) {
    if (isNodeFailure(error)) return { ...doer, error: error.message };
    throw error;
  }
}
