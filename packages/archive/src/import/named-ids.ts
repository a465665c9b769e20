import { remember } from '@objectsmith/core';
import type { TravellingRows } from '@objectsmith/feature';
import type { Registry } from '@objectsmith/registry';
import type { JsonObject } from '@objectsmith/spec';
import { uuidsIn } from './derived-id.js';
import type { Mapping } from './mapping.js';
import type { MatchedPerson } from './match-people.js';

/** An item of metadata that names a member or a row by an id which that does not get here. */
export interface OutdatedItem {
  type: string;
  name: string;
  from: string;
  to: string;
}

/** Finds what an import's new ids leave behind, such as a sharing rule for one user. An import never changes metadata. */
export class NamedIds {
  readonly #items = new Map<string, { type: string; name: string }[]>();
  readonly #rows: [id: string, row: JsonObject, part: TravellingRows | undefined][] = [];

  constructor(registry: Registry) {
    for (const { type, name, body } of registry.list()) {
      for (const id of new Set(uuidsIn(JSON.stringify(body)))) {
        remember(this.#items, id, () => []).push({ type, name });
      }
    }
  }

  /** Takes records, or the rows of a part. */
  note(rows: readonly JsonObject[], part?: TravellingRows): void {
    for (const row of rows) {
      if (typeof row.id === 'string' && this.#items.has(row.id)) {
        this.#rows.push([row.id, row, part]);
      }
    }
  }

  outdated(people: readonly MatchedPerson[], mapping: Mapping): OutdatedItem[] {
    const moves = new Map(
      people.filter(({ membership }) => membership).map(({ id, userId }) => [id, userId]),
    );
    for (const [id, row, part] of this.#rows) {
      // A row may stay known by its old id, as a unit does.
      const isKnown = part && Object.values(mapping.row(part, row)).includes(id);
      if (!isKnown) moves.set(id, mapping.id(id));
    }
    return [...moves]
      .filter(([from, to]) => from !== to)
      .flatMap(([from, to]) =>
        (this.#items.get(from) ?? []).map((item) => ({ ...item, from, to })),
      );
  }
}
