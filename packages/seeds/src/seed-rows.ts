import { isRefusal, isWalled, present, remember } from '@objectsmith/core';
import { newId, type Records, type Snapshot } from '@objectsmith/engine';
import { organizationNamed, REMOVED_ORGANIZATIONS } from '@objectsmith/identity';
import type { CommitContext } from '@objectsmith/metadata-protocol';
import { definitionOf, type ItemRow, type ResolvedObject } from '@objectsmith/registry';
import {
  comparable,
  issueAt,
  own,
  seedKeyFields,
  fieldTraits,
  USER_OBJECT,
  type Issue,
  type Json,
  type JsonObject,
  type SeedDefinition,
} from '@objectsmith/spec';
import { ledgerIdOf } from './ledger-id.js';
import { reasonTold } from './reason-told.js';
import { seedWriter } from './seed-writer.js';
import { EXTERNAL_ID, keepsAuthoredId, seededObject } from './system-tables.js';
import { SEED_RECORDS, SEED_WRITES, type SeedRecordRow } from './tables.js';

/** One record of a seed, and where it stands in the database. */
export interface SeedRow {
  item: ItemRow;
  at: number;
  seed: SeedDefinition;
  object: ResolvedObject;
  authored: JsonObject;
  organizationId: string;
  ledger: SeedRecordRow;
  /** `found` was there without this seed; `gone` was deleted, or is not wanted, and stays away. */
  state: 'new' | 'seeded' | 'found' | 'gone';
}

/** What a lookup's key leads to: an id, a seeded record that has been deleted, or nothing. */
export type Target = { id: string } | 'gone' | undefined;

/** Whether a record is keyed by an email address, which a lookup gives in another case. */
function hasAddress({ seed, object, authored }: SeedRow, value: Json): boolean {
  const [key = '', other] = seedKeyFields(seed);
  const field = object.fields.get(key);
  return !other && comparable(own(authored, key), field) === comparable(value, field);
}

/** A unit or a team that someone made by hand is the seed's, if they gave it the seed's id. */
function byEitherId(object: ResolvedObject, { id, ...others }: JsonObject): JsonObject {
  if (id === undefined) return others;
  return {
    ...others,
    ...(keepsAuthoredId(object) ? { $or: [{ id }, { [EXTERNAL_ID]: id }] } : { id }),
  };
}

/** The records of the seeds in one change. All get their ids first, so that they can name each other in any order. */
export class SeedRows {
  readonly all: SeedRow[] = [];
  readonly problems: Issue[] = [];
  readonly warnings: Issue[] = [];
  readonly promisedIds = new Set<string>();
  readonly #byLedgerId = new Map<string, SeedRow>();
  readonly #refused = new Set<SeedRow>();
  readonly #records = new Map<string, Records>();

  constructor(
    private readonly context: CommitContext,
    private readonly next: Snapshot,
  ) {}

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

  async add(item: ItemRow): Promise<void> {
    const seed = present(definitionOf(item, 'seed'), 'a checked seed');
    const object = seededObject(this.next.registry, seed.object);
    // Somebody else may have removed it from under a tenant's seed.
    if (!object) {
      const message = `There is no object "${seed.object}".`;
      this.problems.push(issueAt(item, ['object'], 'unknown_reference', message));
      return;
    }
    for (const [at, { organization_id: owner, ...authored }] of seed.records.entries()) {
      const organizationId = await this.#organization(object, owner);
      if (organizationId === undefined && (await this.#hasLeft(item, owner))) {
        const message = `The organization ${JSON.stringify(owner)} is gone, so its records are left out.`;
        if (!this.warnings.some((known) => known.name === item.name && known.message === message)) {
          this.warnings.push(issueAt(item, ['records', at], 'seed_without_organization', message));
        }
        continue;
      }
      if (organizationId === undefined) {
        const reason = owner
          ? `There is no organization ${JSON.stringify(owner)}.`
          : 'Under a wall a seed record names its "organization_id", unless the package comes with "withSampleData": false.';
        this.problems.push(issueAt(item, ['records', at], 'seed_without_organization', reason));
        continue;
      }
      if (keepsAuthoredId(object) && authored.id) authored[EXTERNAL_ID] ??= authored.id;
      const key = seedKeyFields(seed).map((field) => own(authored, field) ?? null);
      const ledger = this.#blankLedger(object, organizationId, key, authored.id);
      const row: SeedRow = {
        item,
        at,
        seed,
        object,
        authored,
        organizationId,
        ledger,
        state: 'new',
      };
      if (this.#byLedgerId.has(ledger.id)) {
        this.problems.push(
          issueAt(item, ['records', at], 'invalid_seed', 'Another seed record has the same key.'),
        );
      } else this.all.push(row);
      this.#byLedgerId.set(ledger.id, row);
    }
  }

  /** Finds out whether a record exists already. */
  async locate(row: SeedRow): Promise<void> {
    const { object, organizationId, seed } = row;
    const known = await this.context.store.table(SEED_RECORDS).first({ id: row.ledger.id });
    if (known) {
      row.ledger = known;
      row.state = (await this.#find(object.name, organizationId, { id: known.recordId }))
        ? 'seeded'
        : 'gone';
      return;
    }
    const where: JsonObject = {};
    for (const field of seedKeyFields(seed)) {
      const [value, reference] = [
        own(row.authored, field) ?? null,
        object.fields.get(field)?.reference,
      ];
      const target =
        reference === undefined ? undefined : await this.target(reference, organizationId, value);
      where[field] = typeof target === 'object' ? target.id : value;
    }
    const existing = await this.#find(object.name, organizationId, byEitherId(object, where));
    if (existing) [row.state, row.ledger.recordId] = ['found', existing.id];
    else if (seed.mode === 'update') row.state = 'gone';
    else {
      if (row.authored.id !== row.ledger.recordId) await this.#reuseId(row);
      this.promisedIds.add(row.ledger.recordId);
    }
  }

  /** A record that an undo took away returns under its old id, so that undoing that undo does not make it twice. */
  async #reuseId({ ledger, object, organizationId }: SeedRow): Promise<void> {
    const last = await this.context.store
      .table(SEED_WRITES)
      .first({ ledgerId: ledger.id }, { orderBy: ['seq'], descending: true });
    if (!last || last.cellsAfter) return;
    const isTaken = await this.#find(object.name, organizationId, { id: last.recordId });
    if (!isTaken) ledger.recordId = last.recordId;
  }

  /** The record that a lookup's value names: by its seed's key, else by its name, else by its id. */
  async target(objectName: string, organizationId: string, value: Json): Promise<Target> {
    if (objectName === USER_OBJECT) {
      return (
        (await this.#find(objectName, organizationId, { email: value })) ??
        this.#find(objectName, organizationId, { id: value })
      );
    }
    const object = present(seededObject(this.next.registry, objectName), "a lookup's object");
    const { id } = this.#blankLedger(object, organizationId, [value].flat(), undefined);
    const pending = this.#byLedgerId.get(id);
    if (pending) return pending.state === 'gone' ? 'gone' : { id: pending.ledger.recordId };
    const known = await this.context.store.table(SEED_RECORDS).first({ id });
    if (known) {
      return (await this.#find(objectName, organizationId, { id: known.recordId })) ?? 'gone';
    }

    const named = object.definition.nameField ?? 'name';
    const sibling = this.all.find(
      (row) =>
        row.object === object &&
        row.organizationId === organizationId &&
        ([row.authored.id, own(row.authored, named)].includes(value) || hasAddress(row, value)),
    );
    if (sibling) return sibling.state === 'gone' ? 'gone' : { id: sibling.ledger.recordId };
    const field = object.fields.get(named);
    const byName =
      !field || fieldTraits(field).filledBy === 'expression'
        ? undefined
        : await this.#find(objectName, organizationId, { [named]: value });
    return byName ?? this.#find(objectName, organizationId, byEitherId(object, { id: value }));
  }

  async #find(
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

  #blankLedger(
    object: ResolvedObject,
    organizationId: string,
    key: Json[],
    chosenId: Json | undefined,
  ): SeedRecordRow {
    const tableId = present(this.next.storage.tableOf(object.name), 'a table').id;
    const id = ledgerIdOf(tableId, object.tenanted && organizationId, key);
    const mayChoose =
      typeof chosenId === 'string' && !isWalled(this.context.services.environment.tenancy.posture);
    return { id, tableId, recordId: mayChoose ? chosenId : newId(), seeded: {} };
  }

  /** Whether an organization is removed, or the seed named it before. A tenant that leaves must not stop the next release. */
  async #hasLeft(item: ItemRow, owner: Json | undefined): Promise<boolean> {
    if (typeof owner !== 'string') return false;
    const { store, snapshot } = this.context;
    const served = snapshot.registry.definition('seed', item.name);
    if (served?.records.some((record) => record.organization_id === owner)) return true;
    const removed = store.table(REMOVED_ORGANIZATIONS);
    return (await removed.count({ id: owner })) + (await removed.count({ slug: owner })) > 0;
  }

  /** Never the publisher's active organization. */
  async #organization(
    object: ResolvedObject,
    owner: Json | undefined,
  ): Promise<string | undefined> {
    const { posture, defaultOrganizationId } = this.context.services.environment.tenancy;
    if (!object.tenanted || (!owner && !isWalled(posture))) return defaultOrganizationId;
    return typeof owner === 'string' ? organizationNamed(this.context.store, owner) : undefined;
  }
}
