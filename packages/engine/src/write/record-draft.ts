import {
  evaluate,
  ExpressionError,
  present,
  type Expression,
  type Scope,
  type Value,
} from '@objectsmith/core';
import { own, sameJson, type Json, type JsonObject } from '@objectsmith/spec';
import type { ObjectModel } from '../model/object-model.js';
import { recordScope, userIn } from '../model/record-scope.js';
import type { WriteContext } from '../record-context.js';
import { validationFailed, type FieldError } from './validation-failed.js';

/** The transaction's tally of the updates that hooks have made. */
export const HOOK_WRITES = 'hook writes';

/** Its tally of the statements that have updated or deleted records. */
export const ROW_CHANGES = 'row changes';

/** A record on its way to being stored, with all that is found wrong with it. */
export class RecordDraft {
  readonly values: Map<string, Json>;
  readonly errors: FieldError[] = [];
  readonly warnings: string[] = [];
  /** The fields whose values are not the caller's, so that what binds callers does not bind them. */
  readonly setByHooks = new Set<string>();
  /** Whether it may be in any state of a state machine. */
  isHistorical: boolean;
  /** Whether all of it returns to a state that it once had, which hooks have had their say in. */
  isAsItWas = false;
  /** The lookups whose targets are known to exist. */
  settled: readonly string[] | undefined;
  readonly #hookWrites: number | undefined;
  readonly #rowChanges: number | undefined;
  #scope: Scope | undefined;
  #linked: Map<string, ReadonlyMap<string, Json>> | undefined;

  constructor(
    readonly model: ObjectModel,
    readonly context: WriteContext,
    /** Absent for a new record. */
    readonly previous?: JsonObject,
  ) {
    this.values = new Map(Object.entries(previous ?? {}));
    this.isHistorical = context.load !== undefined || context.historical === model.name;
    this.#hookWrites = context.store.tallies.get(HOOK_WRITES);
    this.#rowChanges = context.store.tallies.get(ROW_CHANGES);
  }

  /** Of a stored draft: whether nothing else has been updated or deleted since it began. Its row then holds just its values. */
  get isUntouched(): boolean {
    const changes = (this.context.store.tallies.get(ROW_CHANGES) ?? 0) - (this.#rowChanges ?? 0);
    return changes === (this.previous ? 1 : 0);
  }

  /** Whether a hook has written anything since `previous` was read, which may have been this record. */
  get mayBeStale(): boolean {
    return this.#hookWrites !== this.context.store.tallies.get(HOOK_WRITES);
  }

  get(field: string): Json {
    return this.values.get(field) ?? null;
  }

  set(field: string, value: Json): void {
    this.values.set(field, value);
    this.#scope = undefined;
  }

  before(field: string): Json {
    return own(this.previous, field) ?? null;
  }

  changed(field: string): boolean {
    return !sameJson(this.get(field), this.before(field));
  }

  /** The organization that it is written in: its own or, outside tenancy, its writer's. */
  get organizationId(): string | null {
    return (
      (this.get('organization_id') as string | null) ??
      this.context.access.active?.organizationId ??
      null
    );
  }

  get timeZone(): string {
    return this.context.policies.zoneIn(this.get('organization_id'));
  }

  /** Notes a field's first fault. The reason reads on from its name. */
  fail(field: string, { code, message }: { code: string; message: string }): void {
    if (!this.hasFailed(field)) {
      this.errors.push({ field, code, message: `"${field}" ${message}.` });
    }
  }

  hasFailed(field: string): boolean {
    return this.errors.some((error) => error.field === field);
  }

  refuseIfFailed(): void {
    if (this.errors.length > 0) throw validationFailed(this.errors);
  }

  /** The record as it stands now, for expressions. */
  get scope(): Scope {
    if (this.#scope) return this.#scope;
    const previous = this.previous && this.#scopeOver((name) => this.before(name)).record;
    return (this.#scope = { ...this.#scopeOver((name) => this.get(name)), previous });
  }

  #scopeOver(own: (field: string) => Json): Scope {
    const { access, now, schema } = this.context;
    const user = userIn(access, this.get('organization_id'));
    const viewpoint = { user, now, timeZone: this.timeZone };
    return recordScope(this.model, (name) => this.#stored(name, own), viewpoint, schema);
  }

  /** Keeps what has been read of a record that a lookup points at, beside what other expressions have read of it. */
  link(lookup: string, id: string, values: ReadonlyMap<string, Json>): void {
    const key = `${lookup} ${id}`;
    const known = this.#linked?.get(key);
    (this.#linked ??= new Map()).set(key, known ? new Map([...known, ...values]) : values);
    this.#scope = undefined;
  }

  #stored(name: string, own: (field: string) => Json): Json | undefined {
    const dot = name.indexOf('.');
    if (dot < 0) return own(name);
    const id = own(name.slice(0, dot)) as string | null;
    if (id === null) return null;
    const values = this.#linked?.get(`${name.slice(0, dot)} ${id}`);
    return present(values, `the record behind "${name}"`).get(name.slice(dot + 1));
  }

  /** Works out an expression. */
  evaluate(expression: Expression, field: string | null): Value {
    return this.attempt(field, () => evaluate(expression, this.scope));
  }

  /** Works out an expression on the record as it was before the write or, with `only`, with just those fields as they were. */
  evaluateBefore(expression: Expression, field: string, only?: readonly string[]): Value {
    const { record } = this.#scopeOver((name) =>
      (only?.includes(name) ?? true) ? this.before(name) : this.get(name),
    );
    return this.attempt(field, () => evaluate(expression, { ...this.scope, record }));
  }

  /** Runs a step that works out expressions. If one fails, the write is refused: a rule is never skipped. */
  attempt<Result>(field: string | null, step: () => Result): Result | null {
    try {
      return step();
    } catch (error) {
      return this.giveUp(field, error);
    }
  }

  /** Notes that an expression has failed. Any other error is thrown again. */
  giveUp(field: string | null, error: unknown): null {
    if (!(error instanceof ExpressionError)) throw error;
    const subject = field === null ? 'A rule' : `An expression of "${field}"`;
    this.errors.push({
      field,
      code: 'expression_failed',
      message: `${subject} cannot be worked out. ${error.message}`,
    });
    return null;
  }
}
