import { remember } from '@objectsmith/core';
import type { ResolvedObject } from '@objectsmith/registry';
import { comparable, own, seedKeyFields, type Json } from '@objectsmith/spec';
import type { SeedRow } from './seed-row.js';

/** The seed records of one object in one organization, by all that a lookup may call them. Of namesakes, the first counts. */
export class Siblings {
  readonly #byName = new Map<unknown, SeedRow>();
  /** By the field that keys them. A lookup may give an email address in another case. */
  readonly #byKey = new Map<string, Map<unknown, SeedRow>>();

  constructor(
    private readonly object: ResolvedObject,
    rows: readonly SeedRow[],
  ) {
    for (const row of rows.toReversed()) {
      const { authored, seed } = row;
      this.#byName.set(authored.id, row);
      this.#byName.set(own(authored, object.definition.nameField ?? 'name'), row);
      const [key = '', other] = seedKeyFields(seed);
      if (other) continue;
      const value = comparable(own(authored, key), object.fields.get(key));
      remember(this.#byKey, key, () => new Map()).set(value, row);
    }
  }

  named(value: Json): SeedRow | undefined {
    const keyed = [...this.#byKey].map(([key, rows]) =>
      rows.get(comparable(value, this.object.fields.get(key))),
    );
    return this.#byName.get(value) ?? keyed.find(Boolean);
  }
}
