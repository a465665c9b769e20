import { isRefusal, remember } from '@objectsmith/core';
import { membersOf, type RecordReader } from '@objectsmith/engine';
import { fieldTraits, isJsonObject, sameJson, type Json, type Sample } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ColumnBinding, TableBinding } from '../storage/table-binding.js';
import type { Cell, FutureRow } from './future-row.js';
import { leavesSecrecy } from './secret-values.js';

/** For each field: how many rows are shown, and how many are tried for whether the caller can read them. */
const ROWS = { shown: 3, tried: 12 };

const LONGEST = 200;

/** Picks a few rows whose values change, for a plan to show. Managing metadata opens no record, so only readable ones are. */
export class Samples {
  readonly #found = new Map<ColumnBinding, Sample[]>();
  readonly #homes: ReadonlySet<string | null>;

  constructor(
    private readonly context: ChangeContext,
    private readonly table: TableBinding,
  ) {
    this.#homes = new Set([null, ...context.access.scope.map((each) => each.organizationId)]);
  }

  offer(binding: ColumnBinding, { id, organizationId }: FutureRow, cell: Cell): void {
    if (fieldTraits(binding.field).isSecret || leavesSecrecy(binding)) return;
    const found = remember(this.#found, binding, () => []);
    if (found.length >= ROWS.tried || !this.#homes.has(organizationId)) return;
    const { was: before, value: after } = cell;
    if (cell.fault || sameJson(before, after) || (cell.backfilled && after === null)) return;
    // What a field held while it was retired is nobody's to read yet.
    if (binding.restored && !cell.backfilled) return;
    found.push({
      object: this.table.object.name,
      field: binding.field.name,
      id,
      before,
      after,
      reference: binding.field.reference,
    });
  }

  async readable(): Promise<Sample[]> {
    const { services, caller, store, snapshot } = this.context;
    const records = services.engine.recordsIn(caller, store, snapshot);
    const samples: Sample[] = [];
    for (const [{ previous }, found] of this.#found) {
      const end = samples.length + ROWS.shown;
      for (const sample of found) {
        if (samples.length === end) break;
        let mayShow = await seesAll(records, this.table.previous?.name ?? '', sample.id);
        // A lookup that becomes text shows the names of its records.
        for (const id of previous?.reference ? membersOf(sample.before, previous) : []) {
          mayShow &&= await seesAll(records, previous?.reference ?? '', id as string);
        }
        if (mayShow) {
          samples.push({ ...sample, before: cut(sample.before), after: cut(sample.after) });
        }
      }
    }
    return samples;
  }
}

/** A value may follow from any field of its record. */
async function seesAll(records: RecordReader, object: string, id: string): Promise<boolean> {
  try {
    await records.get(object, id);
    return records.describe(object).fields.every(({ hiddenIn }) => hiddenIn === 'none');
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

function cut(value: Json, isInner = false): Json {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (text.length <= LONGEST) return value;
  const entries = isJsonObject(value) && !isInner ? Object.entries(value) : undefined;
  return entries && entries.length < 10
    ? Object.fromEntries(entries.map(([key, member]) => [key, cut(member, true)]))
    : `${text.slice(0, LONGEST).toWellFormed()}…`;
}
