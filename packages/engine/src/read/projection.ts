import { fieldReads, remember, toJsonValue, type Scope } from '@objectsmith/core';
import {
  BoundedRows,
  type Operand,
  type Predicate,
  type Source,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { LIMITS, toJson, fieldTraits, type Json, type JsonObject } from '@objectsmith/spec';
import type { Policies } from '../access/policies.js';
import type { Policy } from '../access/policy.js';
import { expressionOf, knownField, type FieldModel } from '../model/object-model.js';
import { recordScope, userIn } from '../model/record-scope.js';
import { fieldTerm } from '../query/field-term.js';
import type { Term } from '../query/term.js';

const NONE: ReadonlySet<string> = new Set();

/** No stored character or number takes more than so many times its place in JSON, and no name more bytes. */
const MOST = { growth: 8, nameBytes: 300 };

/** Some fields of an object: the columns to select, and how a row becomes a record. */
export class Projection {
  readonly source: Source;
  readonly #terms = new Map<string, Term & { at: number }>();
  readonly #blanks = new WeakMap<ReadonlySet<string>, JsonObject>();
  readonly #shown: { name: string; term: (Term & { at: number }) | undefined }[];

  /** `unshown` fields are selected too. The `extra` operands follow the fields' columns. */
  constructor(
    readonly policy: Policy,
    private readonly policies: Policies,
    shown: readonly FieldModel[],
    {
      guard = policy.rows('read'),
      unshown = [],
      extra = [],
    }: { guard?: Predicate; unshown?: readonly string[]; extra?: Operand[] } = {},
  ) {
    const { model } = policy;
    const always = ['id', 'organization_id', ...unshown].flatMap(
      (name) => model.allFields.get(name) ?? [],
    );
    const needed = new Set([...always, ...shown]);
    for (const field of needed) {
      const formula =
        fieldTraits(field).filledBy === 'expression'
          ? expressionOf(field, 'expression')
          : undefined;
      if (formula) for (const { name } of fieldReads(formula)) needed.add(knownField(model, name));
      else {
        this.#terms.set(field.name, {
          ...fieldTerm(field, model, policies, 'INVALID_FIELD'),
          at: this.#terms.size,
        });
      }
    }
    this.#shown = shown.map(({ name }) => ({ name, term: this.#terms.get(name) }));
    const columns = [...[...this.#terms.values()].map((term) => term.operand), ...extra];
    this.source = { table: model.table, columns, guard };
  }

  /** A selected field's value as the database gave it. */
  stored(row: readonly SqlValue[], field: string): SqlValue {
    return row[this.#terms.get(field)?.at ?? -1] ?? null;
  }

  /** Whether the records of some rows are sure to fit in a page, so that they need not be measured. Formulas can be of any size. */
  isSmall(rows: readonly SqlValue[][]): boolean {
    if (this.#shown.some(({ term }) => !term)) return false;
    const { bytes } = new BoundedRows(Infinity).addAll(rows);
    return (
      MOST.growth * bytes + MOST.nameBytes * rows.length * this.#shown.length < LIMITS.pageBytes
    );
  }

  /** The record as the caller may see it, judged by its own organization. */
  record(row: readonly SqlValue[], now: Date): JsonObject {
    const standing = this.policy.standingIn(this.stored(row, 'organization_id'));
    return this.#read(row, now, standing?.hidden ?? NONE);
  }

  /** The record with its hidden fields, for the engine's own rules. */
  whole(row: readonly SqlValue[], now: Date): JsonObject {
    return this.#read(row, now, NONE);
  }

  #read(row: readonly SqlValue[], now: Date, hidden: ReadonlySet<string>): JsonObject {
    const record = { ...this.#blank(hidden) };
    let scope: Scope | undefined;
    for (const { name, term } of this.#shown) {
      if (hidden.has(name)) continue;
      if (term) record[name] = term.decode(row[term.at] ?? null);
      else record[name] = toJsonValue((scope ??= this.#scope(row, now)).record(name));
    }
    return record;
  }

  /** V8 keeps a record that gains its keys one by one as a hash table, which is slow to turn into JSON. */
  #blank(hidden: ReadonlySet<string>): JsonObject {
    return remember(this.#blanks, hidden, () => {
      const names = this.#shown.map(({ name }) => name).filter((name) => !hidden.has(name));
      return toJson(Object.fromEntries(names.map((name) => [name, null])));
    });
  }

  #scope(row: readonly SqlValue[], now: Date): Scope {
    const value = (name: string): Json | undefined =>
      this.#terms.get(name)?.decode(this.stored(row, name));
    return recordScope(this.policy.model, value, {
      now,
      timeZone: this.policies.zoneIn(value('organization_id')),
      user: userIn(this.policies.access, value('organization_id')),
    });
  }
}

const kept = new WeakMap<Policy, Map<string, Projection>>();

/** A projection of all fields that is built once for a policy, under a name for its purpose. */
export function fullProjection(
  policy: Policy,
  policies: Policies,
  purpose: string,
  options?: () => ConstructorParameters<typeof Projection>[3],
): Projection {
  return remember(
    remember(kept, policy, () => new Map()),
    purpose,
    () => new Projection(policy, policies, [...policy.model.allFields.values()], options?.()),
  );
}
