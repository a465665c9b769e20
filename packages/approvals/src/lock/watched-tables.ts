import { armedFlows, nodesOf, subjectObject } from '@objectsmith/automation';
import { remember } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { Identity } from '@objectsmith/identity';
import type { Registry } from '@objectsmith/registry';
import { WATCHED } from '../tables.js';

const known = new WeakMap<Registry, Set<string | undefined>>();

/** The objects of the flows that ask for approval. `undefined` stands for one whose record is handed to it. */
function objectsIn(registry: Registry): Set<string | undefined> {
  return remember(known, registry, () => {
    const asking = [...armedFlows(registry).values()].filter((flow) =>
      nodesOf(flow).some(({ node }) => node.type === 'approval'),
    );
    return new Set(asking.map(subjectObject));
  });
}

/**
 * The tables whose records may have requests, so that no other pays for them. Today's flows do not tell all of those:
 * a request outlives its flow. So the first request for a table notes it, and moves the identity revision, which every
 * write reads anyway.
 */
export class WatchedTables {
  readonly #ids = new Set<string>();
  #identityRevision: number | undefined;

  has(registry: Registry, object: string, tableId: string): boolean {
    if (objectsIn(registry).has(object)) this.#ids.add(tableId);
    return this.#ids.has(tableId);
  }

  /** The same for reads, which do not catch up. */
  mayHave(registry: Registry, object: string, tableId: string): boolean {
    return this.has(registry, object, tableId) || objectsIn(registry).has(undefined);
  }

  /** Whether one of today's flows may ask about an object's records. */
  isAskedAbout(registry: Registry, object: string): boolean {
    return objectsIn(registry).has(object) || objectsIn(registry).has(undefined);
  }

  async add(transaction: Transaction, { authenticator }: Identity, id: string): Promise<void> {
    this.#ids.add(id);
    if (await transaction.table(WATCHED).first({ id })) return;
    await transaction.table(WATCHED).put({ id });
    authenticator.invalidate(transaction);
  }

  async catchUp(store: Store, identityRevision: number): Promise<void> {
    if (identityRevision === this.#identityRevision) return;
    for (const { id } of await store.table(WATCHED).find()) this.#ids.add(id);
    this.#identityRevision = identityRevision;
  }
}
