import { holds, remember, systemCaller, type Access, type Caller } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { ConfigHook, RouteAnswer, RouteBody } from '@objectsmith/spec';
import { explainAccess, withinWalls } from './access/explain.js';
import { Policies } from './access/policies.js';
import { summarizePermissions, type PermissionSummary } from './access/summarize-permissions.js';
import type { Environment } from './environment/environment.js';
import type { Snapshot } from './environment/snapshot.js';
import { Hooks } from './hooks/hooks.js';
import type { ListenerSource, Reactions } from './hooks/reactions.js';
import { Schema } from './model/schema.js';
import type { SystemObject } from './model/system-object.js';
import type { ReadContext, WriteContext } from './record-context.js';
import { Records } from './records.js';

export interface EngineOptions {
  systemObjects: readonly SystemObject[];
  /** The hooks of the app's config. */
  hooks: readonly ConfigHook[];
  listenerFor: ListenerSource;
}

/** The one way to records. What it compiles is kept with the snapshot and the caller's access. */
export class Engine {
  readonly #schemas = new WeakMap<Snapshot, Schema>();
  readonly #policies = new WeakMap<Access, Policies>();

  readonly #systemObjects: readonly SystemObject[];
  readonly #reactions: Reactions;

  constructor(
    private readonly environment: Environment,
    { systemObjects, hooks, listenerFor }: EngineOptions,
  ) {
    this.#systemObjects = systemObjects;
    this.#reactions = {
      hooks: new Hooks(hooks),
      listenerFor,
      recordsFor: ({ store, schema, seeding, chain, hookDepth }, organizationId) =>
        this.recordsWithin(systemCaller(organizationId), store, schema.snapshot, {
          seeding,
          chain,
          hookDepth: hookDepth + 1,
        }),
    };
  }

  /** The records as a caller may reach them. Each write is a transaction. */
  records(caller: Caller): Records {
    const { environment } = this;
    return new Records({
      read: () => this.#read(caller),
      write: (work) =>
        environment.write(
          (transaction, snapshot) => work(this.#write(caller, transaction, snapshot)),
          { brief: true },
        ),
    });
  }

  /** The records inside an open transaction, under a snapshot that need not be served yet. */
  recordsWithin(
    caller: Caller,
    transaction: Transaction,
    snapshot: Snapshot,
    cause?: Partial<Pick<WriteContext, 'seeding' | 'historical' | 'chain' | 'hookDepth'>>,
  ): Records {
    const context = (): WriteContext => ({
      ...this.#write(caller, transaction, snapshot),
      ...cause,
    });
    return new Records({
      read: context,
      write: (work) => transaction.savepoint(() => work(context())),
    });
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

  #read(
    caller: Caller,
    store: Store = this.environment.database.reader,
    snapshot = this.environment.current,
  ): ReadContext {
    const schema = remember(
      this.#schemas,
      snapshot,
      () => new Schema(snapshot, this.#systemObjects),
    );
    const access = this.environment.accessOf(caller, snapshot);
    let policies = this.#policies.get(access);
    if (!policies || policies.readsClock) {
      this.#policies.set(access, (policies = new Policies(schema, access)));
    }
    return { schema, access, policies, store, now: new Date() };
  }

  #write(caller: Caller, store: Transaction, snapshot: Snapshot): WriteContext {
    return {
      ...this.#read(caller, store, snapshot),
      store,
      posture: this.environment.tenancy.posture,
      reactions: this.#reactions,
      hookDepth: 0,
    };
  }
}
