import { remember, resolveAccess, type Access, type Caller, type Tenancy } from '@objectsmith/core';
import {
  REVISION_AND_WATCHES,
  type Database,
  type Store,
  type Transaction,
  type TransactionOptions,
  type ViewOptions,
  type Watch,
} from '@objectsmith/driver-sql';
import type { Party } from '@objectsmith/turns';
import { advanceSnapshot, loadSnapshot, type Snapshot } from './snapshot.js';
import { TimeZones } from './time-zones.js';

/** One node's view of a database: the current snapshot, and the way to write against it. */
export class Environment {
  /** Is asked as each write begins, with the identity revision that it sees. It refuses by throwing. */
  onWrite: ((transaction: Transaction, identityRevision: number) => Promise<void>) | undefined;
  #resolved = new WeakMap<Snapshot, WeakMap<Caller, Access>>();
  readonly #watches = new WeakMap<Store, readonly Watch[]>();
  #current: Snapshot;
  #timeZones: TimeZones;

  private constructor(
    readonly database: Database,
    readonly tenancy: Tenancy,
    snapshot: Snapshot,
  ) {
    this.#current = snapshot;
    this.#timeZones = new TimeZones(tenancy.defaultOrganizationId);
  }

  static async open(database: Database, tenancy: Tenancy): Promise<Environment> {
    return new Environment(database, tenancy, await database.inspect(loadSnapshot));
  }

  get current(): Snapshot {
    return this.#current;
  }

  get timeZones(): TimeZones {
    return this.#timeZones;
  }

  /** Takes in some organizations' zones. What is kept with a caller's access may rest on the old ones, and goes. */
  learnTimeZones(choices: Iterable<readonly [organizationId: string, timeZone: string]>): void {
    this.#timeZones = this.#timeZones.with(choices);
    this.#resolved = new WeakMap();
  }

  /** Serves a snapshot from now on, unless a newer one is served already. */
  swap(snapshot: Snapshot): void {
    if (snapshot.revision > this.#current.revision) this.#current = snapshot;
  }

  /**
   * Runs work in a write transaction, against the schema that the database has at that moment.
   * Only an exclusive transaction changes the schema, so it holds until this one ends.
   */
  write<Result>(
    work: (transaction: Transaction, snapshot: Snapshot) => Promise<Result>,
    options?: TransactionOptions,
  ): Promise<Result> {
    return this.database.transaction(
      async (transaction) => {
        const { snapshot, identityRevision } = await this.#catchUp(transaction);
        await this.onWrite?.(transaction, identityRevision);
        return work(transaction, snapshot);
      },
      { opening: REVISION_AND_WATCHES, ...options },
    );
  }

  /** Runs long reads on one unchanging view of the data, with the snapshot that belongs to it. */
  inspect<Result>(
    work: (store: Store, snapshot: Snapshot) => Promise<Result>,
    options?: Partial<ViewOptions>,
  ): Promise<Result> {
    return this.database.inspect(
      async (store) => work(store, (await this.#catchUp(store)).snapshot),
      options,
    );
  }

  /**
   * What a caller may do under a snapshot. It is kept with the snapshot, so that permissions never
   * outlive the names they speak of, and only until a grant starts or ends.
   */
  accessOf(caller: Caller, snapshot: Snapshot = this.#current): Access {
    const known = remember(this.#resolved, snapshot, () => new WeakMap());
    const now = Date.now();
    let access = known.get(caller);
    if (!access || access.validUntil <= now) {
      access = resolveAccess(caller, snapshot.registry.catalog, this.tenancy, now);
      known.set(caller, access);
    }
    return access;
  }

  /** The writes that a transaction has to take note of, if a change of metadata is running beside it. */
  watchesIn(transaction: Transaction): readonly Watch[] | undefined {
    return this.#watches.get(transaction);
  }

  /** Whose share of connections and threads a caller's work takes. Someone in no organization has their own. */
  partyOf(caller: Caller): Party {
    const { active, user } = this.accessOf(caller);
    return active?.organizationId ?? user?.id;
  }

  async #catchUp(store: Store): Promise<{ snapshot: Snapshot; identityRevision: number }> {
    // Taken before the database is asked, so that it cannot be newer than what the store sees.
    const known = this.#current;
    const { revision, identityRevision, watches } = await store.revisionAndWatches();
    if (watches) this.#watches.set(store, watches);
    if (revision === known.revision) return { snapshot: known, identityRevision };
    const snapshot = await advanceSnapshot(known, store, revision);
    this.swap(snapshot);
    return { snapshot, identityRevision };
  }
}
