import { createHash } from 'node:crypto';
import { chunks } from '@objectsmith/core';
import { isBlank, type ObjectDescription, type Records } from '@objectsmith/engine';
import {
  asText,
  comparable,
  fieldTraits,
  isJsonObject,
  LIMITS,
  own,
  sameJson,
  SECRET_MASK,
  USER_OBJECT,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { expandNames, nameIn } from '../record-names.js';

const SHOWN_LENGTH = 200;

// No field's name has a space.
const hashKey = (field: string): string => `${field} hash`;

/** Where a found record holds the names of the records in one of its lookups. */
export const namesKey = (field: string): string => `${field} names`;

/** A stored value that an update has overwritten or cleared. */
export interface Replaced {
  field: string;
  was: Json;
  isCleared: boolean;
}

/**
 * Finds records by the values of some fields. A batch of rows asks at once, so that a field without an
 * index costs one scan for the batch and not one for each row.
 */
export class RecordIndex {
  readonly #found = new Map<string, JsonObject[]>();
  readonly #selected: string[];
  readonly #keyFields: (ObjectDescription['fields'][number] | undefined)[];
  readonly #expand: ReturnType<typeof expandNames>;

  constructor(
    private readonly records: Records,
    private readonly object: ObjectDescription,
    private readonly fields: readonly string[],
    alsoSelected: readonly string[] = [],
  ) {
    this.#keyFields = fields.map((key) => object.fields.find(({ name }) => name === key));
    const wanted = new Set([...fields, ...alsoSelected, 'organization_id']);
    const selected = object.fields.filter(
      ({ name, hiddenIn }) => wanted.has(name) && hiddenIn === 'none',
    );
    this.#selected = selected.map(({ name }) => name);
    this.#expand = expandNames(
      records,
      selected.filter(({ name }) => !fields.includes(name)),
    );
  }

  /** Forgets all but these keys, and finds those of them that it does not know. */
  async load(keys: readonly Json[][]): Promise<void> {
    const wanted = new Set(keys.map((key) => this.#textOf(key)));
    for (const known of this.#found.keys()) if (!wanted.has(known)) this.#found.delete(known);
    await this.#fetch(keys);
  }

  /** The records with a key, in one organization or in any. Two are enough to show that there are several. */
  async find(key: Json[], organizationId?: Json): Promise<JsonObject[]> {
    const text = this.#textOf(key);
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

  /** The values that a found record had, and that it lost when it was written. */
  replaced(found: JsonObject, written: JsonObject, given: ReadonlyMap<string, Json>): Replaced[] {
    const after = this.#slim(written);
    return this.#selected.flatMap((field) => {
      const was = own(found, field) ?? null;
      // A secret reads the same whatever it is given.
      const isSame =
        [field, hashKey(field)].every((key) => sameJson(own(found, key), own(after, key))) &&
        (was !== SECRET_MASK || (given.get(field) ?? was) === was);
      return isSame || isBlank(was)
        ? []
        : [{ field, was, isCleared: isBlank(own(after, field) ?? null) }];
    });
  }

  async #fetch(keys: readonly Json[][]): Promise<void> {
    const fresh = new Map<string, JsonObject[]>();
    const unknown = keys.filter((key) => {
      const text = this.#textOf(key);
      return !this.#found.has(text) && !fresh.has(text) && fresh.set(text, []);
    });
    for (const batch of chunks(unknown, LIMITS.records)) {
      const where = this.fields.map((field, at) => [
        field,
        'in',
        [...new Set(batch.map((key) => key[at] ?? null))],
      ]);
      // Sorted by a key, so that the database takes that key's index and not the order of creation. The index
      // that finds an address does not sort, so there the order is one that no index has.
      const [first] = this.#keyFields;
      const isAddress = first && fieldTraits(first).isCaseless && this.object.name !== USER_OBJECT;
      const orderBy = (isAddress ? ['updated_at'] : this.fields.slice(0, 1)).map((field) => ({
        field,
      }));
      const query = {
        where,
        orderBy,
        fields: this.#selected,
        expand: this.#expand,
        limit: LIMITS.records,
        count: false,
      };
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

  /**
   * A batch of records may be too large to keep. Of a long value that is no key, its start and a hash are
   * enough. A lookup holds its ids, and the names that they have are kept beside it.
   */
  #slim(record: JsonObject): JsonObject {
    const lookups = Object.keys(this.#expand);
    const entries = ['id', ...this.#selected].flatMap((name): [string, Json][] => {
      const value = own(record, name) ?? null;
      if (lookups.includes(name)) {
        const idOf = (member: Json): Json => (isJsonObject(member) ? (member.id ?? null) : member);
        const each = (spell: typeof idOf): Json =>
          Array.isArray(value) ? value.map(spell) : spell(value);
        return [
          [name, each(idOf)],
          [namesKey(name), each(nameIn)],
        ];
      }
      const text = asText(value);
      if (text.length <= LIMITS.searchLength || this.fields.includes(name)) return [[name, value]];
      const digest = createHash('sha256').update(text).digest('base64');
      return [
        [name, `${text.slice(0, SHOWN_LENGTH).toWellFormed()}…`],
        [hashKey(name), digest],
      ];
    });
    return Object.fromEntries(entries);
  }

  #keyOf(record: JsonObject): string {
    return this.#textOf(this.fields.map((field) => own(record, field) ?? null));
  }

  #textOf(key: readonly Json[]): string {
    return JSON.stringify(key.map((value, at) => comparable(value, this.#keyFields[at])));
  }
}

/** A record that shows no organization is in all of them. */
export function isIn(record: JsonObject, organizationId: Json | undefined): boolean {
  return !organizationId || (record.organization_id ?? organizationId) === organizationId;
}
