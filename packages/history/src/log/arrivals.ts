import type { ColumnEntry } from '@objectsmith/driver-sql';
import { Fault, isBlank } from '@objectsmith/engine';
import { arrivedValue, carryValue, type RowClues } from '@objectsmith/metadata-protocol';
import { own, type Json, type JsonObject } from '@objectsmith/spec';
import type { Entry } from '../tables.js';

/** The fields of a table that filled the records which were there when they came. They fill older versions in the same way. */
export class Arrivals {
  /** The columns that their backfills read. Some are out of service. */
  readonly inputs: readonly ColumnEntry[];
  /** Each column that was filled, with the one that its field has now. */
  readonly #filled: { first: ColumnEntry; to: ColumnEntry }[];

  constructor(private readonly columns: readonly ColumnEntry[]) {
    this.#filled = columns
      .filter(({ arrival }) => arrival)
      .sort((a, b) => (String(a.arrival?.at) < String(b.arrival?.at) ? -1 : 1))
      .flatMap((first) =>
        columns
          .filter(({ fieldId, retired }) => fieldId === first.fieldId && !retired)
          .map((to) => ({ first, to })),
      );
    const read = this.#filled.flatMap(({ first }) =>
      Object.values(first.arrival?.backfill?.columns ?? {}),
    );
    this.inputs = columns.filter(({ id }) => read.includes(id));
  }

  /** Completes the version from before an entry. `inputs` has what those columns then held, by their ids. */
  fill(entry: Entry, values: JsonObject, inputs: JsonObject, clues: RowClues): void {
    const row = { createdAt: values.created_at as string, clues };
    for (const { first, to } of this.#filled.filter((each) => this.#precedes(entry, each.first))) {
      const read = (id: string): Json => own(inputs, id) ?? own(values, id) ?? null;
      const value = arrivedValue(first, this.columns, read, clues);
      // A later backfill may read this one's field.
      if (this.inputs.includes(first)) inputs[first.id] = value;
      const past = { column: first.id, value };
      const carried = first === to ? value : carryValue(past, to, this.columns, row);
      values[to.field] = carried instanceof Fault ? null : carried;
    }
  }

  /** An update counts only if it changed a field that this one took the place of. */
  #precedes({ action, former }: Entry, { arrival, fieldId }: ColumnEntry): boolean {
    const { at = '', since, backfill } = arrival ?? {};
    const writtenAt = former?.updated_at as string;
    if (writtenAt >= at) return false;
    const valueOf = (id: string): Json | undefined =>
      this.columns
        .filter((each) => each.fieldId === id)
        .map(({ column }) => own(former ?? undefined, column))
        .find((value) => value !== undefined);
    const [held, replaces] = [valueOf(fieldId), backfill?.replaces ?? []];
    if (action === 'update') {
      return held === undefined && replaces.some((id) => valueOf(id) !== undefined);
    }
    const wasAway = since !== undefined && writtenAt > since;
    return held === undefined || (wasAway && (replaces.length > 0 || isBlank(held)));
  }
}
