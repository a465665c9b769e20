import { Fault, type ObjectDescription, type Records } from '@objectsmith/engine';
import { fieldTraits, own, type ImportOptions, type Json } from '@objectsmith/spec';
import type { DiskIndex } from '../files/disk-index.js';
import type { RowQueue } from '../files/row-queue.js';
import { readRow, type ReadRow } from './read-row.js';
import type { Writing } from './writing.js';

const TAKEN = new Fault('unique', 'is the number of another record');
const UNMATCHED = new Fault(
  'read_only',
  'is the number of no record. To create one with it, import with "treatAsHistorical"',
);

/** An object as an import meets it: historical records bring their own numbers. */
export function withOpenNumbers(
  object: ObjectDescription,
  { treatAsHistorical }: ImportOptions,
): ObjectDescription {
  if (!treatAsHistorical) return object;
  const fields = object.fields.map((field) =>
    fieldTraits(field).filledBy === 'counter' ? { ...field, serverOwned: false } : field,
  );
  return { ...object, fields };
}

/** A file's values for the fields that counters fill. A new record keeps the one that its row has, or is refused: it never gets another. */
export class KeptNumbers {
  readonly #fields: ObjectDescription['fields'];
  readonly #object: ObjectDescription;
  /** For each number, the row that may have it. It is 0 for one that a stored record has. */
  readonly #notes: DiskIndex;

  constructor(private readonly writing: Writing) {
    const { object, columns } = writing.survey;
    const fields = new Set(columns.map(({ field }) => field));
    this.#fields = [...fields].filter((field) => fieldTraits(field).filledBy === 'counter');
    [this.#object, this.#notes] = [object, writing.notes];
  }

  /** Goes through the file before a row is written, so that one without a number gets none that a later one brings. */
  async reserve(queue: RowQueue, onBatch: () => Promise<void>): Promise<void> {
    const { records, survey, writeMode } = this.writing;
    const open = this.#fields.filter(({ serverOwned }) => !serverOwned).map(({ name }) => name);
    if (open.length === 0 || writeMode === 'update') return;
    const columns = survey.columns.filter(({ field }) =>
      [...open, 'organization_id'].includes(field.name),
    );
    for await (const rows of queue.batches(...survey.stretch)) {
      const batch = rows
        .filter(({ row }) => row <= survey.total)
        .map((row) => readRow(columns, row));
      await records.reserveNumbers(
        this.#object.name,
        batch.map(({ values }) => Object.fromEntries(values)),
      );
      for (const name of open) await this.#note(records, name, batch);
      await onBatch();
    }
  }

  /** Why a row cannot become a new record, if it cannot. */
  faultOf({ row, values }: ReadRow): [field: string, Fault] | undefined {
    for (const { name, serverOwned } of this.#fields) {
      const number = values.get(name) ?? '';
      if (number === '') continue;
      if (serverOwned) return [name, UNMATCHED];
      const holder = this.#notes.get(this.#key(name, number, values.get('organization_id')));
      if (holder !== row.row) return [name, TAKEN];
    }
    return undefined;
  }

  async #note(records: Records, name: string, batch: readonly ReadRow[]): Promise<void> {
    const claim = (key: Json[], row: number): void => {
      if (this.#notes.get(key) === undefined) this.#notes.add(key, row);
    };
    const numbered = batch.filter(({ values }) => (values.get(name) ?? '') !== '');
    const where = { [name]: { $in: numbered.map(({ values }) => values.get(name) ?? null) } };
    const query = { where, fields: [name, 'organization_id'], limit: batch.length, count: false };
    let cursor: string | undefined;
    while (numbered.length > 0 && this.#object.allows.includes('read')) {
      const page = await records.find(this.#object.name, { ...query, cursor });
      for (const record of page.records) {
        claim(this.#key(name, own(record, name), record.organization_id), 0);
      }
      if (page.nextCursor === null) break;
      cursor = page.nextCursor;
    }
    for (const { row, values } of numbered) {
      claim(this.#key(name, values.get(name), values.get('organization_id')), row.row);
    }
  }

  #key(name: string, number: Json | undefined, home: Json | undefined): Json[] {
    return ['number', name, number ?? null, home ?? this.#object.organizationId ?? null];
  }
}
