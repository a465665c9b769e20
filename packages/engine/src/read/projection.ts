import { remember, toJsonValue, type Scope } from '@objectsmith/core';
import {
  BoundedRows,
  type Operand,
  type Predicate,
  type Source,
  type SqlValue,
} from '@objectsmith/driver-sql';
import { fieldTraits, LIMITS, toJson, type Json, type JsonObject } from '@objectsmith/spec';
import type { Policies } from '../access/policies.js';
import type { Policy } from '../access/policy.js';
import { withinReach } from '../access/reach.js';
import type { FieldModel } from '../model/object-model.js';
import { endOf, isFormula, nameOf, ownPaths, pathsBehind, type FieldPath } from '../model/paths.js';
import { recordScope, userIn } from '../model/record-scope.js';
import type { Term } from '../query/term.js';

const NONE: ReadonlySet<string> = new Set();

/** No stored character or number takes more than so many times its place in JSON, and no name more bytes. */
const MOST = { growth: 8, nameBytes: 300 };

/** A term with the place of its column. */
type Selected = Term & { at: number };

interface Shown {
  name: string;
  /** Absent for a formula. */
  term: Selected | undefined;
  /** The column that says whether the caller may read the records that it comes from. */
  reachAt: number | undefined;
}

/** Some fields of an object, and of the records that it points at: the columns to select, and how a row becomes a record. */
export class Projection {
  readonly source: Source;
  /** The formulas that it works out. */
  readonly formulas: FieldModel[] = [];
  readonly #terms = new Map<string, Selected>();
  readonly #keys = new Map<string, Selected>();
  readonly #blanks = new WeakMap<ReadonlySet<string>, JsonObject>();
  readonly #shown: Shown[];

  /** The `keys` of a sort are selected too. The `extra` operands come last. */
  constructor(
    readonly policy: Policy,
    private readonly policies: Policies,
    shown: readonly FieldPath[],
    {
      guard = policy.rows('read'),
      keys = [],
      extra = [],
    }: { guard?: Predicate; keys?: readonly Term[]; extra?: Operand[] } = {},
  ) {
    const { model } = policy;
    const columns: Operand[] = [];
    const select = (term: Term): Selected => ({ ...term, at: columns.push(term.operand) - 1 });
    const always = ownPaths(
      model,
      ['id', 'organization_id'].filter((name) => model.allFields.has(name)),
    );
    for (const [name, path] of pathsBehind([...always, ...shown], policies.schema)) {
      const { field } = endOf(path);
      if (isFormula(field)) this.formulas.push(field);
      else this.#terms.set(name, select(policies.terms.of(path)));
    }
    this.#shown = shown.map((path) => {
      const [name, predicate] = [nameOf(path), withinReach(path, policies)];
      const reachAt =
        predicate === true ? undefined : columns.push({ kind: 'test', predicate }) - 1;
      return { name, term: this.#terms.get(name), reachAt };
    });
    for (const key of keys) {
      if (!this.holds(key)) this.#keys.set(key.name, select(key));
    }
    this.source = {
      table: model.table,
      columns: [...columns, ...extra],
      guard,
      version: policies.schema,
    };
  }

  /** Whether a term as the caller sees it is among the fields' own columns. */
  holds({ name }: Term): boolean {
    return this.#terms.has(name) && !name.includes('.');
  }

  /** The value of a selected field or key, as the database gave it. */
  stored(row: readonly SqlValue[], name: string): SqlValue {
    return row[(this.#keys.get(name) ?? this.#terms.get(name))?.at ?? -1] ?? null;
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
    return this.#read(row, now, standing?.hidden ?? NONE, false);
  }

  /** The record with its hidden fields, and its secrets as they are stored, for the engine's own use. */
  whole(row: readonly SqlValue[], now: Date): JsonObject {
    return this.#read(row, now, NONE, true);
  }

  #read(
    row: readonly SqlValue[],
    now: Date,
    hidden: ReadonlySet<string>,
    isWhole: boolean,
  ): JsonObject {
    const record = { ...this.#blank(hidden) };
    let scope: Scope | undefined;
    for (const { name, term, reachAt } of this.#shown) {
      if (hidden.has(name) || (reachAt !== undefined && row[reachAt] !== 1 && !isWhole)) continue;
      if (term) {
        const stored = row[term.at] ?? null;
        record[name] = isWhole && fieldTraits(term.rules).isSecret ? stored : term.decode(stored);
      } else record[name] = toJsonValue((scope ??= this.#scope(row, now)).record(name));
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
    const value = (name: string): Json | undefined => {
      const term = this.#terms.get(name);
      return term?.decode(row[term.at] ?? null);
    };
    const { access, schema } = this.policies;
    const home = value('organization_id');
    const viewpoint = { now, timeZone: this.policies.zoneIn(home), user: userIn(access, home) };
    return recordScope(this.policy.model, value, viewpoint, schema);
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
    () => new Projection(policy, policies, ownPaths(policy.model), options?.()),
  );
}

/** All fields of a record that has just been written, whether or not its writer can still reach it. */
export function writtenProjection(policy: Policy, policies: Policies): Projection {
  return fullProjection(policy, policies, 'written', () => ({ guard: true }));
}
