import { remember } from '@objectsmith/core';
import { Fault, type FieldDescription, type Records } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import { GENERATED_ID, LookupTargets } from './lookup-targets.js';

const textsIn = (value: Json | undefined): string[] =>
  (Array.isArray(value) ? value : [value]).filter((member) => typeof member === 'string');

/** Turns the names in rows' lookups into ids. */
export class RowLookups {
  readonly #targets = new Map<string, LookupTargets | null>();

  constructor(
    private readonly records: Records,
    private readonly fields: readonly FieldDescription[],
    /** The ids that the file's records got in place of their own. */
    private readonly newIds: ReadonlyMap<string, string>,
  ) {}

  /** The records of an object, if a column points at it and the caller can read them. */
  targetsIn(object: string | undefined): LookupTargets | null {
    return remember(this.#targets, object ?? '', () =>
      object !== undefined && this.fields.some(({ reference }) => reference === object)
        ? (LookupTargets.of(this.records, object) ?? null)
        : null,
    );
  }

  /** Prepares for a batch of rows. */
  async load(rows: readonly ReadonlyMap<string, Json>[]): Promise<void> {
    for (const object of new Set(this.fields.map(({ reference }) => reference))) {
      const fields = this.fields.filter(({ reference }) => reference === object);
      await this.targetsIn(object)?.load(
        rows.flatMap((values) => fields.flatMap(({ name }) => textsIn(values.get(name)))),
      );
    }
  }

  /**
   * A lookup's value with ids for names. What names nothing stays, for the engine to refuse as it does
   * any id that is not the caller's to use. Only an owner from another environment gives `undefined`.
   */
  async resolve(
    { name, reference }: FieldDescription,
    value: Json,
    organizationId: Json | undefined,
  ): Promise<Json | Fault | undefined> {
    const ids: Json[] = [];
    for (const text of textsIn(value)) {
      const id =
        this.newIds.get(text) ?? (await this.targetsIn(reference)?.idOf(text, organizationId));
      if (id instanceof Fault) return id;
      if (id === undefined && name === 'owner_id' && GENERATED_ID.test(text)) return undefined;
      ids.push(id ?? text);
    }
    return Array.isArray(value) ? ids : (ids[0] ?? null);
  }
}
