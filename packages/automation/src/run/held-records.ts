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

  /** Notes the records in a node's result. */
  read(object: string, result: Json, calls: number): void {
    for (const record of (Array.isArray(result) ? result : [result]).filter(isJsonObject)) {
      this.#held.set(`${object} ${record.id as string}`, { record, calls, written: new Set() });
    }
  }

  wrote(object: string, ids: readonly string[], fields: readonly string[]): void {
    for (const id of ids) for (const field of fields) this.get(object, id)?.written.add(field);
  }

  get(object: string, id: string): HeldRecord | undefined {
    return this.#held.get(`${object} ${id}`);
  }
}
