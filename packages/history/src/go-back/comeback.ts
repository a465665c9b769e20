import { createHash } from 'node:crypto';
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
import { own, type JsonObject } from '@objectsmith/spec';
import type { LoggedTable } from '../log/logged-table.js';
import type { Reading } from '../parts.js';
import type { Entry } from '../tables.js';
import type { Conflict, Write } from './outcome.js';
import { nameOf, Remarks, type Subject } from './remarks.js';
import { Retries } from './retries.js';

const CLAUSES: Record<Conflict['reason'], (names: string) => string> = {
  edited: (names) => `has been edited since, in ${names}`,
  unfit: (names) => `had a value in ${names} that today's type cannot hold`,
  deleted: () => 'has been deleted since',
  replaced: () => 'has been deleted since, and another has its id',
};

const VERBS: Record<Write['kind'], string> = {
  remove: 'be deleted',
  revive: 'come back',
  putBack: 'get its old values',
  relink: 'get its lookup back',
};

/** One caller's transaction that takes records back. */
export interface Writing extends Reading {
  store: Transaction;
  records: Records;
  /** The caller's too, for writes that are logged as hooks' are: an undo of this undo leaves them to the hooks. */
  recordsForHooks: Records;
  access: Access;
  cause: Cause & { changeId: string };
  /** The deleted records that are about to come back. */
  promised: Set<string>;
  /** Whether what hooks wrote is taken back from the log. Otherwise they answer these writes as any others. */
  coversHooks: boolean;
}

/** Makes the writes of an undo, a restore or a rewind, and keeps what its plan has to say. */
export class Comeback {
  readonly conflicts: Remarks;
  readonly warnings: Remarks;
  readonly retries = new Retries();
  /** Of the records that are written, each as it was found. */
  readonly digest = createHash('sha256');

  constructor(
    private readonly engine: Engine,
    readonly writing: Writing,
  ) {
    this.conflicts = new Remarks(writing.records);
    this.warnings = new Remarks(writing.records);
  }

  /** `deletion` is the entry that a record is revived from. */
  async write(table: LoggedTable, id: string, write: Write, deletion?: Entry): Promise<void> {
    const target = { object: table.name, id };
    const subject = { ...target, isKnown: write.kind !== 'relink' };
    const key = `${table.name} ${id}`;
    this.retries.offer(key, undefined);
    try {
      const cleared = await this.#carryOut(table, id, write, deletion);
      if (cleared.length === 0) return;
      this.warnings.add(
        subject,
        cleared,
        (names) => `comes back without ${names}, whose record is gone`,
      );
    } catch (error) {
      if (!isRefusal(error) || isOverLimit(error)) throw error;
      if (write.kind === 'putBack' && error.code === 'UNIQUE_VIOLATION') {
        const blamed = (error.details?.fields ?? []) as { field: string }[];
        const fields = blamed
          .map(({ field }) => field)
          .filter((name) => Object.hasOwn(write.values, name));
        if (fields.length > 0) {
          this.retries.offer(key, () => this.writing.records.vacate(target, fields));
        }
      }
      const message = `${nameOf(subject)} cannot ${VERBS[write.kind]}. ${error.message}`;
      const details = { ...error.details, ...(subject.isKnown && target) };
      throw new ObjectsmithError(error.code, message, details, { cause: error });
    }
  }

  conflict(subject: Subject, { reason, fields }: Conflict): void {
    this.conflicts.add(subject, fields, CLAUSES[reason]);
  }

  /** Gives the lookups that came back empty. */
  async #carryOut(
    table: LoggedTable,
    id: string,
    write: Write,
    deletion?: Entry,
  ): Promise<string[]> {
    const { records, access } = this.writing;
    const target = { object: table.name, id };
    if (write.kind === 'remove') return records.delete(target).then(() => []);
    const home = (write.values.organization_id ?? access.active?.organizationId) as
      string | undefined;
    const values = withDefaults(table, write.values, this.engine.zoneOf(home ?? null));
    if (write.kind === 'putBack') return records.putBack(target, values, write);
    return write.kind === 'relink'
      ? records.relink(target, values)
      : this.#revive(table, values, deletion);
  }

  async #revive(
    table: LoggedTable,
    values: JsonObject,
    deletion: Entry | undefined,
  ): Promise<string[]> {
    const { store, records, access, cause, clues } = this.writing;
    const organization_id = values.organization_id ?? deletion?.organizationId ?? null;
    if (!table.object.tenanted && (values.organization_id ?? null) !== null) {
      throw new ObjectsmithError(
        'RESOURCE_CONFLICT',
        "It was one organization's, and its object is now shared by all.",
      );
    }
    const cleared = await records.revive(table.name, { ...values, organization_id });
    // A retired field may return, and a conversion may be undone, so their columns get their values too.
    const dormant = deletion && (await clues.settle(store, () => table.dormantOf(deletion, clues)));
    if (!dormant?.size) return cleared;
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
}

/** A field that has become required gives its default to a value that comes back empty, as it did to the stored ones. */
function withDefaults(table: LoggedTable, values: JsonObject, timeZone: string): JsonObject {
  const filled = { ...values };
  for (const field of table.object.fields.values()) {
    const value = field.required ? own(values, field.name) : undefined;
    if (value !== undefined && isBlank(value)) {
      filled[field.name] = fillOf(field, { now: new Date(), timeZone }) ?? value;
    }
  }
  return filled;
}
