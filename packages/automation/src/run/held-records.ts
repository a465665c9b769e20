import { isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';

/** A record as a run last read it. */
export interface HeldRecord {
  record: JsonObject;
  /** The calls that the run had made by then. */
  calls: number;
  /** The fields that the run itself has written since. */
  written: Set<string>;
}

/** The records that a run has read and may change. A replay notes the same as the first time. */
export class HeldRecords {
  readonly #held = new Map<string, HeldRecord>();
  readonly #writes: { written: Set<string>; field: string; kept: number }[] = [];

  /** Notes the records in a node's result. */
  read(object: string, result: Json, calls: number): void {
    for (const record of (Array.isArray(result) ? result : [result]).filter(isJsonObject)) {
      this.#held.set(`${object} ${record.id as string}`, { record, calls, written: new Set() });
    }
  }

  /** `kept` is the `keptCount` of the run's effects. */
  wrote(object: string, ids: readonly string[], fields: readonly string[], kept: number): void {
    for (const { written } of ids.flatMap((id) => this.get(object, id) ?? [])) {
      for (const field of fields.filter((each) => !written.has(each))) {
        written.add(field);
        this.#writes.push({ written, field, kept });
      }
    }
  }

  /** Gives the way to forget the writes from now on that an attempt takes back. */
  mark(): (kept: number) => void {
    const from = this.#writes.length;
    return (kept) => {
      for (const write of this.#writes.slice(from)) {
        if (write.kept === kept) write.written.delete(write.field);
      }
    };
  }

  get(object: string, id: string): HeldRecord | undefined {
    return this.#held.get(`${object} ${id}`);
  }
}
