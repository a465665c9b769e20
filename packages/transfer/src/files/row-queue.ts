import type { Json } from '@objectsmith/spec';
import type { Spool } from './spool.js';

/** One record of a file, not yet read as values. */
export interface Row {
  row: number;
  line?: number;
  /** By the index of their column. */
  cells: Record<number, Json | undefined>;
  /** Why the row as a whole cannot be used. */
  fault?: string;
  /** Why single cells cannot be used, by the index of their column. Each goes on from its field's name. */
  faults?: Record<number, string>;
}

/** Batches of rows that wait on disk. A stretch of them can be read any number of times. */
export class RowQueue<Item = Row> {
  constructor(private readonly spool: Spool) {}

  /** The place after the last batch. */
  get end(): number {
    return this.spool.size;
  }

  async push(rows: readonly Item[]): Promise<void> {
    if (rows.length === 0) return;
    const bytes = Buffer.from(`....${JSON.stringify(rows)}`);
    bytes.writeUInt32BE(bytes.length - 4);
    await this.spool.append(bytes);
  }

  async *batches(from: number, to: number): AsyncGenerator<Item[]> {
    for (let at = from; at < to;) {
      const length = (await this.spool.read(at, 4)).readUInt32BE();
      yield JSON.parse(String(await this.spool.read(at + 4, length))) as Item[];
      at += 4 + length;
    }
  }
}
