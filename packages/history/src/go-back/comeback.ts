import { isOverLimit, isRefusal, ObjectsmithError, type Access } from '@objectsmith/core';
import type { SqlValue, Transaction } from '@objectsmith/driver-sql';
import {
  encodeValue,
  isBlank,
  typeOfColumn,
  type Cause,
  type Engine,
  type Records,
} from '@objectsmith/engine';
import { fillOf } from '@objectsmith/metadata-protocol';
import { own, type ChangeConflict, type JsonObject } from '@objectsmith/spec';
import type { LoggedTable } from '../log/logged-table.js';
import type { Reading } from '../parts.js';
import type { Entry } from '../tables.js';
import type { Outcome, Write } from './outcome.js';
import { Retries } from './retries.js';

/** How many conflicts, and how many warnings, a plan names. */
const NAMED = 20;

/** One caller's transaction that takes records back. */
export interface Writing extends Reading {
  store: Transaction;
  records: Records;
  access: Access;
  cause: Cause & { changeId: string };
  /** The deleted records that are about to come back. */
  promised: Set<string>;
}

/** Makes the writes of an undo, a restore or a rewind, and keeps what its plan has to say. */
export class Comeback {
  readonly #conflicts = new Map<string, ChangeConflict>();
  readonly #warnings = new Map<string, ChangeConflict>();
  readonly retries = new Retries();

  constructor(
    private readonly engine: Engine,
    readonly writing: Writing,
  ) {}

  get remarks(): { conflicts: ChangeConflict[]; warnings: ChangeConflict[] } {
    return { conflicts: [...this.#conflicts.values()], warnings: [...this.#warnings.values()] };
  }

  /** `deletion` is the entry that a record is revived from. */
  async write(table: LoggedTable, id: string, write: Write, deletion?: Entry): Promise<void> {
    const { records } = this.writing;
    const target = { object: table.name, id };
    const key = `${table.name} ${id}`;
    this.retries.offer(key, undefined);
    try {
      if (write.kind === 'remove') {
        await records.delete(target);
        return;
      }
      const values = withDefaults(table, write.values);
      const cleared = await (write.kind === 'revive'
        ? this.#revive(table, values, deletion)
        : records[write.kind](target, values));
      if (cleared.length > 0 && write.kind !== 'relink') {
        this.#note(
          this.#warnings,
          table,
          id,
          cleared,
          (names) => `comes back without ${names}, whose record is gone`,
        );
      }
    } catch (error) {
      if (!isRefusal(error) || isOverLimit(error)) throw error;
      if (write.kind === 'putBack' && error.code === 'UNIQUE_VIOLATION') {
        const blamed = (error.details?.fields ?? []) as { field: string }[];
        const fields = blamed
          .map(({ field }) => field)
          .filter((name) => Object.hasOwn(write.values, name));
        if (fields.length > 0) this.retries.offer(key, () => records.vacate(target, fields));
      }
      const place = write.kind === 'relink' ? { object: table.name } : target;
      const verb =
        write.kind === 'remove'
          ? 'be deleted'
          : write.kind === 'revive'
            ? 'come back'
            : 'get its old values';
      const message = `${subjectOf(place)} cannot ${verb}. ${error.message}`;
      throw new ObjectsmithError(
        error.code,
        message,
        { ...error.details, ...place },
        { cause: error },
      );
    }
  }

  /** `id` is absent where the caller may not know of the record. */
  conflict(table: LoggedTable, id: string | undefined, conflict: Outcome['conflict']): void {
    if (!conflict) return;
    const { reason, fields } = conflict;
    const clauses = {
      edited: (names: string) => `has been edited since, in ${names}`,
      unfit: (names: string) => `had a value in ${names} that today's type cannot hold`,
      deleted: () => 'has been deleted since',
      replaced: () => 'has been deleted since, and another has its id',
    };
    this.#note(this.#conflicts, table, id, fields, clauses[reason]);
  }

  /** Notes a conflict that is not of a record's own values. */
  stands(object: string, id: string | undefined, clause: string): void {
    if (this.#conflicts.size >= NAMED) return;
    const message = `${subjectOf({ object, id })} ${clause}.`;
    this.#conflicts.set(message, { object, id, fields: [], message });
  }

  async #revive(
    table: LoggedTable,
    values: JsonObject,
    deletion: Entry | undefined,
  ): Promise<string[]> {
    const { store, records, access, cause } = this.writing;
    const organization_id = values.organization_id ?? deletion?.organizationId ?? null;
    if (!table.object.tenanted && (values.organization_id ?? null) !== null) {
      throw new ObjectsmithError(
        'RESOURCE_CONFLICT',
        "It was one organization's, and its object is now shared by all.",
      );
    }
    const cleared = await records.revive(table.name, { ...values, organization_id });
    // A retired field may return, and a conversion may be undone, so their columns get their values too.
    const dormant = deletion ? table.dormantOf(deletion) : new Map<never, never>();
    if (dormant.size === 0) return cleared;
    const stored = new Map<string, SqlValue>();
    for (const [entry, value] of dormant) {
      stored.set(entry.column, encodeValue(value, typeOfColumn(entry)));
    }
    const change = {
      table: table.entry,
      columns: [...dormant.keys()],
      actor: access.user?.id ?? null,
      cause,
    };
    await this.engine.rewrite(store, change, [[[values.id as string, stored]]]);
    return cleared;
  }

  #note(
    notes: Map<string, ChangeConflict>,
    { name: object }: LoggedTable,
    id: string | undefined,
    concerned: readonly string[],
    clause: (names: string) => string,
  ): void {
    if (notes.size >= NAMED) return;
    const hidden = this.writing.records.hiddenFields(object);
    const fields = concerned.filter((name) => !hidden.has(name));
    const names = fields.length > 0 ? `"${fields.join('" and "')}"` : 'a hidden field';
    const message = `${subjectOf({ object, id })} ${clause(names)}.`;
    notes.set(message, { object, id, fields, message });
  }
}

function subjectOf({ object, id }: { object: string; id?: string | undefined }): string {
  return id === undefined ? `A record of "${object}"` : `The record ${id} of "${object}"`;
}

/** A field that has become required gives its default to a value that comes back empty, as it did to the stored ones. */
function withDefaults(table: LoggedTable, values: JsonObject): JsonObject {
  const filled = { ...values };
  for (const field of table.object.fields.values()) {
    const value = field.required ? own(values, field.name) : undefined;
    if (value !== undefined && isBlank(value)) {
      filled[field.name] = fillOf(field, new Date()) ?? value;
    }
  }
  return filled;
}
