import { remember } from '@objectsmith/core';
import type { ObjectDescription, Records } from '@objectsmith/engine';
import { LIMITS, own, type JsonObject } from '@objectsmith/spec';

/** Past this many records, a name that a formula gives finds none. */
const MOST = 50_000;
const NAME_LENGTH = 200;

const keyOf = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

/** Finds records by a name that a formula gives. No query can filter by one, so all are read, once. */
export class ComputedNames {
  #byName: Map<string, JsonObject[]> | undefined;
  #count = 0;

  constructor(
    private readonly records: Records,
    private readonly object: ObjectDescription,
    private readonly field: string,
  ) {}

  async find(name: string): Promise<JsonObject[]> {
    if (!this.#byName) await this.#readAll();
    return (this.#count <= MOST && this.#byName?.get(keyOf(name))) || [];
  }

  /** Takes note of a record. One that was renamed answers to its old name too. */
  written(record: JsonObject): void {
    const { id = null, organization_id = null } = record;
    const name = own(record, this.field);
    if (!this.#byName || ++this.#count > MOST) return;
    if (typeof name !== 'string' || name.length > NAME_LENGTH) return;
    const namesakes = remember(this.#byName, keyOf(name), () => []);
    if (namesakes.some((other) => other.id === id)) this.#count--;
    else namesakes.push({ id, organization_id });
  }

  async #readAll(): Promise<void> {
    this.#byName = new Map();
    const fields = this.object.fields
      .filter(
        ({ name, hiddenIn }) =>
          name === this.field || (name === 'organization_id' && hiddenIn === 'none'),
      )
      .map(({ name }) => name);
    for (let cursor: string | null | undefined; cursor !== null && this.#count <= MOST;) {
      const query = { fields, cursor, limit: LIMITS.records, count: false };
      const page = await this.records.find(this.object.name, query);
      for (const record of page.records) this.written(record);
      cursor = page.nextCursor;
    }
  }
}
