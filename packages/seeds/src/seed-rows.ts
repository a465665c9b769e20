import { isRefusal, present, remember } from '@objectsmith/core';
import type { Records, Snapshot } from '@objectsmith/engine';
import type { CommitContext } from '@objectsmith/metadata-protocol';
import type { ResolvedObject } from '@objectsmith/registry';
import {
  fieldTraits,
  issueAt,
  USER_OBJECT,
  type Issue,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import type { ReadSeeds } from './read-seeds.js';
import { reasonTold } from './reason-told.js';
import { ledgerPlaceOf, type SeedRow } from './seed-row.js';
import { seedWriter } from './seed-writer.js';
import { Siblings } from './siblings.js';
import { byEitherId, seededObject } from './system-tables.js';
import { SEED_RECORDS } from './tables.js';

/** What a lookup's key leads to: an id, a seeded record that has been deleted, or nothing. */
export type Target = { id: string } | 'gone' | undefined;

/** The records of the seeds in one change. All have their ids, so that they can name each other in any order. */
export class SeedRows {
  readonly all: SeedRow[];
  readonly problems: Issue[];
  readonly promisedIds = new Set<string>();
  readonly #refused = new Set<SeedRow>();
  readonly #records = new Map<string, Records>();
  readonly #siblings = new Map<string, Siblings>();
  /** What lookups have been found to name. */
  readonly #named = new Map<string, SeedRow | Target>();

  constructor(
    readonly context: CommitContext,
    private readonly next: Snapshot,
    private readonly read: ReadSeeds,
  ) {
    this.all = [...read.rows.values()];
    this.problems = read.problems;
  }

  /** The engine, as the runtime within one organization. */
  recordsIn(organizationId: string): Records {
    return remember(this.#records, organizationId, () =>
      seedWriter(this.context, this.next, organizationId, { load: this }),
    );
  }

  /** Runs a step for one record. A refusal becomes its one problem, and others may still point at it. */
  async attempt(row: SeedRow, step: () => Promise<void>): Promise<void> {
    if (this.#refused.has(row)) return;
    try {
      await step();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#refused.add(row);
      this.promisedIds.add(row.ledger.recordId);
      const reason = reasonTold(this.context, error, row.object);
      this.problems.push(issueAt(row.item, ['records', row.at], 'invalid_seed', reason));
    }
  }

  /** Runs one step for many records. If it is refused it gives nothing, and attempts of each have to tell why. */
  async together<Result>(
    batch: readonly SeedRow[],
    step: (first: SeedRow) => Promise<Result>,
  ): Promise<Result | undefined> {
    const [first] = batch;
    if (!first || batch.some((row) => this.#refused.has(row))) return undefined;
    try {
      return await step(first);
    } catch (error) {
      if (isRefusal(error)) return undefined;
      throw error;
    }
  }

  /** The record that a lookup's value names: by its seed's key, else by its name, else by its id. */
  async target(objectName: string, organizationId: string, value: Json): Promise<Target> {
    const key = JSON.stringify([objectName, organizationId, value]);
    const named = this.#named.get(key) ?? (await this.#search(objectName, organizationId, value));
    this.#named.set(key, named);
    if (typeof named !== 'object' || 'id' in named) return named;
    return named.state === 'gone' ? 'gone' : { id: named.ledger.recordId };
  }

  async find(
    object: string,
    organizationId: string,
    where: JsonObject,
  ): Promise<{ id: string } | undefined> {
    const { records } = await this.recordsIn(organizationId).find(object, {
      where,
      fields: ['id'],
      limit: 1,
      count: false,
    });
    return records[0] as { id: string } | undefined;
  }

  async #search(
    objectName: string,
    organizationId: string,
    value: Json,
  ): Promise<SeedRow | Target> {
    const find = (where: JsonObject): Promise<Target> =>
      this.find(objectName, organizationId, where);
    if (objectName === USER_OBJECT) return (await find({ email: value })) ?? find({ id: value });
    const object = present(seededObject(this.next.registry, objectName), "a lookup's object");
    const { id } = ledgerPlaceOf(this.next, object, organizationId, [value].flat());
    const pending = this.read.rows.get(id);
    if (pending) return pending;
    const known = await this.context.store.table(SEED_RECORDS).first({ id });
    if (known) return (await find({ id: known.recordId })) ?? 'gone';

    const sibling = this.#siblingsOf(object, organizationId).named(value);
    if (sibling) return sibling;
    const named = object.definition.nameField ?? 'name';
    const field = object.fields.get(named);
    const isSearchable = field && fieldTraits(field).filledBy !== 'expression';
    const byName = isSearchable ? await find({ [named]: value }) : undefined;
    return byName ?? find(byEitherId(object, { id: value }));
  }

  #siblingsOf(object: ResolvedObject, organizationId: string): Siblings {
    const isOne = (row: SeedRow): boolean =>
      row.object === object && row.organizationId === organizationId;
    const key = `${object.name} ${organizationId}`;
    return remember(this.#siblings, key, () => new Siblings(object, this.all.filter(isOne)));
  }
}
