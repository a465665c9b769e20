import {
  holds,
  isWalled,
  remember,
  systemCaller,
  type Access,
  type Caller,
  type Logger,
} from '@objectsmith/core';
import type { RowUpdate, Store, Transaction } from '@objectsmith/driver-sql';
import type { ItemRow } from '@objectsmith/registry';
import type { ConfigHook, Issue, JsonObject, RouteAnswer, RouteBody } from '@objectsmith/spec';
import type { Load } from '@objectsmith/turns';
import { explainAccess, withinWalls } from './access/explain.js';
import { Policies } from './access/policies.js';
import type { ShareSource } from './access/share-source.js';
import { summarizePermissions, type PermissionSummary } from './access/summarize-permissions.js';
import type { Cause } from './changes/cause.js';
import type { ChangeObserver } from './changes/change-observer.js';
import { NoteTaker } from './changes/note-taker.js';
import { checkCompilation } from './check-compilation.js';
import type { Environment } from './environment/environment.js';
import type { Snapshot } from './environment/snapshot.js';
import { causeOfRun, type DeferredRun, type QueueHook } from './hooks/deferred-hook.js';
import { Hooks } from './hooks/hooks.js';
import { RequestedCode, type CodeTerms } from './hooks/requested-code.js';
import { runDeferred } from './hooks/run-deferred.js';
import { Schema } from './model/schema.js';
import type { SystemObject } from './model/system-object.js';
import { computedResults, type ComputedResults } from './query/computed-results.js';
import { valuesOf } from './read/values-of.js';
import type { ReadContext, WriteContext, WriteTerms } from './record-context.js';
import { Records, type Contexts, type RecordReader } from './records.js';
import type { FileKeeper } from './write/file-keeper.js';
import type { Sealer } from './secrets/sealer.js';
import { routineOf, type SoleWrite } from './write/routine-of.js';
import { storedRows, type StoredRows } from './write/stored-rows.js';
import { eraseRows, fillColumns, rewriteTable, type Rewrite } from './write/row-writer.js';

function request(caller: Caller, changeId: string | undefined): WriteTerms {
  const keyId = 'userId' in caller ? caller.key?.id : undefined;
  return { cause: { kind: 'request', changeId, keyId } };
}

/** The records inside an open transaction, which a write that fails takes with it. */
function recordsOn(context: () => WriteContext): Records {
  const within: Contexts['write'] = (work) => work(context());
  return new Records({ read: context, inspect: within, write: within });
}

export interface EngineOptions {
  systemObjects: readonly SystemObject[];
  /** The hooks of the app's config. */
  hooks: readonly ConfigHook[];
  queueHook: QueueHook;
  logger: Logger;
  observers: readonly ChangeObserver[];
  shares: readonly ShareSource[];
  sealer: Sealer;
  /** Without one, no field takes a file. */
  files?: FileKeeper | undefined;
}

/** The one way to records. What it compiles is kept with the snapshot and the caller's access. */
export class Engine {
  readonly #schemas = new WeakMap<Snapshot, Schema>();
  readonly #policies = new WeakMap<Access, Policies>();

  readonly #systemObjects: readonly SystemObject[];
  readonly #hooks: Hooks;
  readonly #observers: readonly ChangeObserver[];
  readonly #shares: readonly ShareSource[];
  readonly #sealer: Sealer;
  readonly #files: FileKeeper | undefined;

  constructor(
    private readonly environment: Environment,
    { systemObjects, hooks, queueHook, logger, sealer, observers, shares, files }: EngineOptions,
  ) {
    this.#systemObjects = systemObjects;
    this.#hooks = new Hooks(hooks, queueHook, logger);
    this.#observers = observers;
    this.#shares = shares;
    this.#sealer = sealer;
    this.#files = files;
  }

  /** The records as a caller may reach them. Each write is a transaction. */
  records(caller: Caller, changeId?: string): Records {
    const { environment } = this;
    return new Records({
      read: () => this.#read(caller),
      inspect: (work) =>
        environment.inspect((store, snapshot) => work(this.#read(caller, store, snapshot)), {
          view: 'bulk',
          party: environment.partyOf(caller),
        }),
      write: (work) =>
        environment.write(
          (transaction, snapshot) =>
            work(this.#write(caller, transaction, snapshot, request(caller, changeId))),
          { brief: true, party: environment.partyOf(caller) },
        ),
    });
  }

  /**
   * Runs a caller's writes, and whatever else has to land with them, as one transaction. Work that makes one `sole`
   * write, and fails if that does, is quicker for saying so.
   */
  transact<Result>(
    caller: Caller,
    work: (records: Records, transaction: Transaction) => Promise<Result>,
    changeId?: string,
    sole?: SoleWrite,
  ): Promise<Result> {
    const { environment } = this;
    const schema = this.#schemaOf(environment.current);
    const routine = sole && routineOf({ hooks: this.#hooks, schema }, sole);
    return environment.write(
      (transaction, snapshot) => {
        const terms = request(caller, changeId);
        const records = sole
          ? recordsOn(() => this.#write(caller, transaction, snapshot, terms))
          : this.recordsWithin(caller, transaction, snapshot, terms);
        return work(records, transaction);
      },
      { brief: true, routine, party: environment.partyOf(caller) },
    );
  }

  /** The records inside an open transaction, under a snapshot that need not be served yet. */
  recordsWithin(
    caller: Caller,
    transaction: Transaction,
    snapshot: Snapshot,
    terms: WriteTerms,
  ): Records {
    const context = (): WriteContext => this.#write(caller, transaction, snapshot, terms);
    return new Records({
      read: context,
      inspect: (work) => work(context()),
      write: (work, isBatch) => transaction[isBatch ? 'batch' : 'savepoint'](() => work(context())),
    });
  }

  /** Where code that a caller has asked for runs, inside their open transaction. */
  codeWithin(
    caller: Caller,
    transaction: Transaction,
    snapshot: Snapshot,
    cause: Cause,
    terms: CodeTerms,
  ): RequestedCode {
    const context = this.#write(caller, transaction, snapshot, { cause });
    return new RequestedCode(context, terms, (actor, writing) =>
      this.recordsWithin(actor, transaction, snapshot, writing),
    );
  }

  /** The records in an open view of the database, to be read. */
  recordsIn(caller: Caller, store: Store, snapshot: Snapshot): RecordReader {
    const read = (): ReadContext => this.#read(caller, store, snapshot);
    return new Records({
      read,
      inspect: (work) => work(read()),
      write: () => Promise.reject(new Error('A view takes no writes.')),
    });
  }

  /** For moving an organization between environments: stores its records as they stand, and checks nothing. */
  rowsAsStored(
    transaction: Transaction,
    snapshot: Snapshot,
    organizationId: string,
    cause: Cause,
  ): StoredRows {
    return storedRows(this.#write(systemCaller(organizationId), transaction, snapshot, { cause }));
  }

  /** For a change of metadata: stores new values of some fields in a table's rows, and checks nothing. */
  rewrite(
    transaction: Transaction,
    change: Rewrite,
    batches: AsyncIterable<Iterable<RowUpdate>> | Iterable<Iterable<RowUpdate>>,
  ): Promise<void> {
    return rewriteTable(transaction, this.#observers, change, batches);
  }

  /** For a change of metadata that has not landed: stores values in columns that nobody reads yet. */
  readonly fillColumns = fillColumns;

  /** For the erasure of an organization: deletes rows past every rule, hook and observer. */
  readonly eraseRows = eraseRows;

  /** For a change of metadata: the whole values of some fields in some records, as a snapshot works them out. */
  valuesOf(
    { store, snapshot }: { store: Store; snapshot: Snapshot },
    object: string,
    fields: readonly string[],
    ids: readonly string[],
  ): Promise<Map<string, JsonObject>> {
    return valuesOf(this.#read(systemCaller(), store, snapshot), object, fields, ids);
  }

  /** For a change of metadata: a value that becomes a secret, as that is stored. It can be worked out again. */
  sealConverted(text: string, organizationId: string | null): string {
    return this.#sealer.seal(text, organizationId ?? '');
  }

  /** For a change of metadata: what could not run in some items of the snapshot that it leads to. */
  checkCompilation(snapshot: Snapshot, rows: readonly ItemRow[], isSound: boolean): Issue[] {
    const schema = new Schema(snapshot, this.#systemObjects);
    return [...checkCompilation(schema, rows, isSound, this.#shares)];
  }

  /** The table that says in which organizations a system object's records are at home, if there is one. */
  homesOf(object: string): SystemObject['homes'] {
    return this.#systemObjects.find(({ definition }) => definition.name === object)?.homes;
  }

  /** The column of a system object's field. */
  columnOf(object: string, field: string): string {
    const system = this.#systemObjects.find(({ definition }) => definition.name === object);
    return system?.columns?.[field] ?? field;
  }

  /** The time zone of an organization's records. */
  zoneOf(organizationId: string | null): string {
    return this.environment.timeZones.of(organizationId);
  }

  /** Why `subject` may or may not do something, as far as `asker` may know. */
  async explain(
    asker: Caller,
    subject: Caller,
    question: RouteBody<'explainAccess'>,
  ): Promise<RouteAnswer<'explainAccess'>> {
    const { policies, schema, access } = this.#read(asker);
    const policy = policies.of(schema.serve(question.object));
    // Only those who manage users may learn that a record exists which they cannot read themselves.
    const manages = holds(access, 'manage_users') || holds(access, 'manage_org_users');
    return explainAccess(
      this.#read(subject),
      question,
      manages ? withinWalls(policy) : policy.rows('read'),
    );
  }

  /** What a caller may do in the active organization. */
  permissions(caller: Caller): PermissionSummary {
    return summarizePermissions(this.#read(caller).policies);
  }

  /** The type as which a caller can filter and sort by each formula and roll-up, or why they cannot. */
  computed(caller: Caller): ComputedResults {
    return computedResults(this.#read(caller));
  }

  /** Runs an `async` hook that was queued, for the one who made its write. */
  runDeferred(
    writer: Caller,
    transaction: Transaction,
    snapshot: Snapshot,
    run: DeferredRun,
  ): Promise<void> {
    const context = this.#write(writer, transaction, snapshot, { cause: causeOfRun(run) });
    return runDeferred(context, run);
  }

  /** How the threads that run hook bodies are used. */
  get hookLoad(): Load {
    return this.#hooks.sandbox.load;
  }

  /** Ends the threads that run hook bodies. */
  close(): Promise<void> {
    return this.#hooks.close();
  }

  #schemaOf(snapshot: Snapshot): Schema {
    return remember(this.#schemas, snapshot, () => new Schema(snapshot, this.#systemObjects));
  }

  #read(
    caller: Caller,
    store: Store = this.environment.database.readerFor(this.environment.partyOf(caller)),
    snapshot = this.environment.current,
  ): ReadContext {
    const schema = this.#schemaOf(snapshot);
    const access = this.environment.accessOf(caller, snapshot);
    let policies = this.#policies.get(access);
    const now = new Date();
    if (!policies || policies.readsClock || policies.validUntil <= +now) {
      const { timeZones, tenancy } = this.environment;
      const isOnlyTenant = !isWalled(tenancy.posture);
      policies = new Policies(schema, access, { timeZones, shares: this.#shares, isOnlyTenant });
      this.#policies.set(access, policies);
    }
    const wordOption = 'userId' in caller ? caller.wordOption : undefined;
    return { schema, access, policies, store, now, sealer: this.#sealer, wordOption };
  }

  #write(caller: Caller, store: Transaction, snapshot: Snapshot, terms: WriteTerms): WriteContext {
    const { schema, access, policies, now, wordOption } = this.#read(caller, store, snapshot);
    // V8 is slow to add keys after a spread, so the one spread comes last.
    const context: WriteContext = {
      caller,
      schema,
      access,
      policies,
      wordOption,
      now,
      store,
      sealer: this.#sealer,
      posture: this.environment.tenancy.posture,
      hooks: this.#hooks,
      files: this.#files,
      recordsForHook: this.#recordsForHook,
      observers: this.#observers,
      ...terms,
    };
    const watches = this.environment.watchesIn(store);
    // A hook's writes come with their writer's observers.
    if (watches && !context.observers.some((each) => each instanceof NoteTaker)) {
      context.observers = [...context.observers, new NoteTaker(watches)];
    }
    return context;
  }

  readonly #recordsForHook: WriteContext['recordsForHook'] = (
    { store, schema, load, cause, observers, allowance },
    caller,
    terms,
  ) =>
    this.recordsWithin(caller, store, schema.snapshot, {
      load,
      allowance,
      observers,
      wholePages: true,
      cause: { kind: 'hook', parent: cause },
      ...terms,
    });
}
