import { quoted } from '@objectsmith/cells';
import { remember } from '@objectsmith/core';
import { Fault, type FieldDescription, type Records } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import type { DiskIndex } from '../files/disk-index.js';
import { GENERATED_ID, LookupTargets } from './lookup-targets.js';

/** The ids or names in a lookup's cell. */
export const textsIn = (value: Json | undefined): string[] =>
  (Array.isArray(value) ? value : [value]).filter((member) => typeof member === 'string');

/** Turns the names in rows' lookups into ids. */
export class RowLookups {
  readonly #targets = new Map<string, LookupTargets | null>();

  constructor(
    private readonly records: Records,
    private readonly fields: readonly FieldDescription[],
    private readonly notes: DiskIndex,
  ) {}

  /** Takes note of the id that a record of the file got in place of its own. */
  replaceId(own: string, given: string): void {
    this.notes.add(['new id', own], given);
  }

  /** The records of an object, if a column points at it and the caller can read them. */
  targetsIn(object: string | undefined): LookupTargets | null {
    return remember(this.#targets, object ?? '', () =>
      object !== undefined && this.fields.some(({ reference }) => reference === object)
        ? (LookupTargets.of(this.records, object, this.notes) ?? null)
        : null,
    );
  }

  /** Prepares for a batch of rows. */
  async load(rows: readonly ReadonlyMap<string, Json>[]): Promise<void> {
    for (const object of new Set(this.fields.map(({ reference }) => reference))) {
      const fields = this.fields.filter(({ reference }) => reference === object);
      await this.targetsIn(object)?.load(
        rows.flatMap((values) =>
          fields.flatMap(({ name }) => [
            ...textsIn(values.get(name)),
            ...asOneName(values.get(name)),
          ]),
        ),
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
    const targets = this.targetsIn(reference);
    const ids: Json[] = [];
    let areFound = true;
    for (const text of textsIn(value)) {
      const id = this.notes.get(['new id', text]) ?? (await targets?.idOf(text, organizationId));
      if (id instanceof Fault) return id;
      if (id === undefined && name === 'owner_id' && GENERATED_ID.test(text)) return undefined;
      areFound &&= id !== undefined;
      ids.push(id ?? text);
    }
    for (const text of asOneName(value)) {
      const id = await targets?.idOf(text, organizationId, areFound);
      if (id === undefined) continue;
      if (!areFound) return id instanceof Fault ? id : [id];
      return new Fault(
        'ambiguous_reference',
        `could be the record ${quoted(text)}, or a list of several; give the ids`,
      );
    }
    return Array.isArray(value) ? ids : (ids[0] ?? null);
  }
}

/** A cell that was taken for a list may be one name, such as "Smith; Jones". These are its spellings. */
function asOneName(value: Json | undefined): string[] {
  const parts = textsIn(value);
  return parts.length > 1 ? ['; ', ';', ' ; ', ' | ', '|'].map((mark) => parts.join(mark)) : [];
}
