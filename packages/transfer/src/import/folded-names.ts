import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { foldName } from '@objectsmith/cells';
import type { ObjectDescription, Records } from '@objectsmith/engine';
import { LIMITS, own, type Json, type JsonObject } from '@objectsmith/spec';
import type { DiskIndex } from '../files/disk-index.js';
import { isIn } from './record-index.js';

/** Finds records by a name in any case, or by one that a formula gives. No index can, so all are read, once. */
export class FoldedNames {
  #isRead = false;

  constructor(
    private readonly records: Records,
    private readonly object: ObjectDescription,
    private readonly fields: readonly string[],
    private readonly index: DiskIndex,
  ) {}

  /** The ids of the records with a name. Two are enough to show that there are several. */
  async find(name: string, organizationId: Json | undefined): Promise<string[]> {
    if (!this.#isRead) await this.#readAll();
    const folded = foldName(name);
    const ids = new Set<string>();
    for (const entry of this.index.all(this.#key('named', folded))) {
      const [id, home] = entry as [string, Json];
      const present = this.index.get(this.#key('names of', id)) as string[] | undefined;
      const isRenamed = present !== undefined && !present.includes(folded);
      if (!isRenamed && isIn({ organization_id: home }, organizationId)) ids.add(id);
      if (ids.size > 1) break;
    }
    return [...ids];
  }

  /** Takes note of a record that the import has written. */
  written(record: JsonObject): void {
    if (!this.#isRead) return;
    this.#add(record);
    this.index.add(this.#key('names of', record.id ?? null), this.namesOf(record));
  }

  /** A record's names, folded. */
  namesOf(record: JsonObject): string[] {
    const names = this.fields.map((field) => own(record, field));
    return names.filter((name) => typeof name === 'string').map(foldName);
  }

  #add(record: JsonObject): void {
    const { id = null, organization_id = null } = record;
    for (const name of this.namesOf(record)) {
      this.index.add(this.#key('named', name), [id, organization_id]);
    }
  }

  #key(kind: string, subject: Json): Json[] {
    return [kind, this.object.name, this.fields.join(), subject];
  }

  async #readAll(): Promise<void> {
    this.#isRead = true;
    const fields = this.object.fields
      .filter(
        ({ name, hiddenIn }) =>
          this.fields.includes(name) || (name === 'organization_id' && hiddenIn === 'none'),
      )
      .map(({ name }) => name);
    for (let cursor: string | null | undefined; cursor !== null;) {
      const query = { fields, cursor, limit: LIMITS.records, count: false };
      const page = await this.records.find(this.object.name, query);
      for (const record of page.records) this.#add(record);
      cursor = page.nextCursor;
      await yieldToOthers();
    }
  }
}
