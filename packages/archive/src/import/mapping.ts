import { present, remember } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import type { Arrival, TravellingRows } from '@objectsmith/feature';
import { fileUrl, own, type FileValue, type Json, type JsonObject } from '@objectsmith/spec';
import { carriedObject, type CarriedField } from '../carried-fields.js';
import { storageNames } from '../storage-names.js';
import { derivedId } from './derived-id.js';

/** What a survey has settled about an archive's ids. */
export interface Matches {
  organizationId: string;
  /** Some id is taken here, so all get others. */
  hasNewIds: boolean;
  users: ReadonlyMap<string, string>;
  /** By object, the records outside tenancy. */
  shared: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

/** By their names in an archive, the ids of a snapshot's tables and fields. */
export function storageIds(snapshot: Snapshot): Record<'table' | 'field', Map<string, string>> {
  const { table, field } = storageNames(snapshot);
  const turned = (pairs: [string, string][]): Map<string, string> =>
    new Map(pairs.map(([id, name]) => [name, id]));
  return { table: turned(table), field: turned(field) };
}

/** Turns what an archive says into what is stored here. */
export class Mapping implements Arrival {
  readonly organizationId: string;
  readonly #storage: ReturnType<typeof storageIds>;
  readonly #fields = new Map<string, CarriedField[]>();

  constructor(
    readonly snapshot: Snapshot,
    private readonly matches: Matches,
  ) {
    this.organizationId = matches.organizationId;
    this.#storage = storageIds(snapshot);
  }

  readonly id = (archived: string): string =>
    this.matches.hasNewIds ? derivedId(this.organizationId, archived) : archived;

  /** Someone whom the archive does not list becomes nobody, and never a user who is here. */
  readonly user = (archived: string): string =>
    this.matches.users.get(archived) ?? derivedId(this.organizationId, archived);

  value(object: string, name: string, archived: Json): Json {
    const fields = remember(
      this.#fields,
      object,
      () => carriedObject(this.snapshot, object)?.fields ?? [],
    );
    const field = fields.find((each) => each.name === name);
    return field ? this.inField(field, archived) : archived;
  }

  inField({ holds, definition }: CarriedField, archived: Json): Json {
    if (holds === 'value') return archived;
    if (holds === 'withheld') return null;
    if (holds === 'file') return this.#files(archived);
    if (holds !== 'shared') return eachId(archived, this[holds]);
    const found = this.matches.shared.get(definition.reference ?? '');
    return eachId(archived, (id) => found?.get(id) ?? derivedId(this.organizationId, id));
  }

  row(part: TravellingRows, archived: JsonObject): JsonObject {
    const { organizationId } = this;
    const row: JsonObject = {};
    for (const [key, role] of Object.entries(part.roles)) {
      const value = own(archived, key) ?? null;
      if (role === 'value') row[key] = value;
      else if (role === 'secret') row[key] = null;
      else if (role === 'organization') row[key] = organizationId;
      else if (role === 'user') row[key] = eachId(value, this.user);
      else if (role !== 'table' && role !== 'field') row[key] = eachId(value, this.id);
      else row[key] = eachId(value, (name) => present(this.#storage[role].get(name), name));
    }
    return { ...(part.arrive?.(row, this, archived) ?? row), organizationId };
  }

  #files(archived: Json): Json {
    if (Array.isArray(archived)) return archived.map((file) => this.#files(file));
    if (archived === null) return null;
    const file = archived as FileValue;
    const id = this.id(file.id);
    return { ...file, id, url: fileUrl(id) };
  }
}

function eachId(value: Json, map: (id: string) => string): Json {
  if (Array.isArray(value)) return value.map((member) => eachId(member, map));
  return typeof value === 'string' ? map(value) : value;
}
