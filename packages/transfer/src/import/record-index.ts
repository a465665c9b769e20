import { chunks } from '@objectsmith/core';
import type { ObjectDescription, Records } from '@objectsmith/engine';
import { LIMITS, own, type Json, type JsonObject } from '@objectsmith/spec';

/**
 * Finds records by the values of some fields. A batch of rows asks at once, so that a field without an
 * index costs one scan for the batch and not one for each row.
 */
export class RecordIndex {
  readonly #found = new Map<string, JsonObject[]>();
  readonly #selected: string[];

  constructor(
    private readonly records: Records,
    private readonly object: ObjectDescription,
    private readonly fields: readonly string[],
    alsoSelected: readonly string[] = [],
  ) {
    const wanted = new Set([...fields, ...alsoSelected, 'organization_id']);
    this.#selected = object.fields
      .filter(({ name, hiddenIn }) => wanted.has(name) && hiddenIn === 'none')
      .map(({ name }) => name);
  }

  /** Forgets all but these keys, and finds those of them that it does not know. */
  async load(keys: readonly Json[][]): Promise<void> {
    const wanted = new Set(keys.map((key) => JSON.stringify(key)));
    for (const known of this.#found.keys()) if (!wanted.has(known)) this.#found.delete(known);
    await this.#fetch(keys);
  }

  /** The records with a key, in one organization or in any. Two are enough to show that there are several. */
  async find(key: Json[], organizationId?: Json): Promise<JsonObject[]> {
    const text = JSON.stringify(key);
    if (!this.#found.has(text)) await this.#fetch([key]);
    return (this.#found.get(text) ?? []).filter((record) => isIn(record, organizationId));
  }

  /** Takes note of a record that has just been written, and of what it was before. */
  written(record: JsonObject, before?: JsonObject): void {
    for (const version of [before ?? record, record]) {
      const key = this.#keyOf(version);
      const others = this.#found.get(key)?.filter(({ id }) => id !== record.id);
      if (others) {
        this.#found.set(key, version === record ? [...others, this.#slim(record)] : others);
      }
    }
  }

  async #fetch(keys: readonly Json[][]): Promise<void> {
    const fresh = new Map<string, JsonObject[]>();
    const unknown = keys.filter((key) => {
      const text = JSON.stringify(key);
      return !this.#found.has(text) && !fresh.has(text) && fresh.set(text, []);
    });
    for (const batch of chunks(unknown, LIMITS.records)) {
      const where = this.fields.map((field, at) => [
        field,
        'in',
        [...new Set(batch.map((key) => key[at] ?? null))],
      ]);
      // Sorted by a key, so that the database takes that key's index and not the order of creation.
      const orderBy = this.fields.slice(0, 1).map((field) => ({ field }));
      const query = { where, orderBy, fields: this.#selected, limit: LIMITS.records, count: false };
      for (let cursor: string | null | undefined; cursor !== null;) {
        const page = await this.records.find(this.object.name, { ...query, cursor });
        for (const record of page.records) {
          const matches = fresh.get(this.#keyOf(record));
          const peers = matches?.filter((each) => isIn(each, record.organization_id)) ?? [];
          if (peers.length < 2 && !peers.some(({ id }) => id === record.id)) {
            matches?.push(this.#slim(record));
          }
        }
        cursor = page.nextCursor;
      }
    }
    for (const [key, matches] of fresh) this.#found.set(key, matches);
  }

  /** A batch of records may be too large to keep. Of a long text that is no key, it is enough that there is one. */
  #slim(record: JsonObject): JsonObject {
    const entries = ['id', ...this.#selected].map((name): [string, Json] => {
      const value = own(record, name) ?? null;
      const isLong = typeof value === 'string' && value.length > LIMITS.searchLength;
      return [name, isLong && !this.fields.includes(name) ? true : value];
    });
    return Object.fromEntries(entries);
  }

  #keyOf(record: JsonObject): string {
    return JSON.stringify(this.fields.map((field) => own(record, field) ?? null));
  }
}

/** A record that shows no organization is in all of them. */
export function isIn(record: JsonObject, organizationId: Json | undefined): boolean {
  return !organizationId || (record.organization_id ?? organizationId) === organizationId;
}
