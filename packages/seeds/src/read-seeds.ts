import { chunks, isWalled, present } from '@objectsmith/core';
import { newId, type Snapshot } from '@objectsmith/engine';
import { organizationNamed, REMOVED_ORGANIZATIONS } from '@objectsmith/identity';
import type { ChangeContext } from '@objectsmith/metadata-protocol';
import { definitionOf, type ItemRow, type ResolvedObject } from '@objectsmith/registry';
import { issueAt, LIMITS, own, seedKeyFields, type Findings, type Json } from '@objectsmith/spec';
import { ledgerPlaceOf, type SeedRow } from './seed-row.js';
import { EXTERNAL_ID, keepsAuthoredId, seededObject } from './system-tables.js';
import { SEED_RECORDS } from './tables.js';

export interface ReadSeeds extends Findings {
  /** By their ids in the ledger. Those that it has are `seeded`, and the others `new`. */
  rows: Map<string, SeedRow>;
}

/** The records of some seeds, each with its organization and an id. No record is read, so this needs no lock. */
export async function readSeeds(
  context: ChangeContext,
  next: Snapshot,
  items: readonly ItemRow[],
): Promise<ReadSeeds> {
  const read: ReadSeeds = { rows: new Map(), problems: [], warnings: [] };
  for (const item of items) await readSeed(context, next, item, read);
  for (const id of chunks([...read.rows.keys()], LIMITS.records)) {
    for (const ledger of await context.store.table(SEED_RECORDS).find({ id })) {
      const row = present(read.rows.get(ledger.id), 'a seed record');
      [row.ledger, row.state] = [ledger, 'seeded'];
    }
  }
  return read;
}

async function readSeed(
  context: ChangeContext,
  next: Snapshot,
  item: ItemRow,
  { rows, problems, warnings }: ReadSeeds,
): Promise<void> {
  const seed = present(definitionOf(item, 'seed'), 'a checked seed');
  const object = seededObject(next.registry, seed.object);
  // Somebody else may have removed it from under a tenant's seed.
  if (!object) {
    const message = `There is no object "${seed.object}".`;
    problems.push(issueAt(item, ['object'], 'unknown_reference', message));
    return;
  }
  const mayChooseId = !isWalled(context.services.environment.tenancy.posture);
  const [homes, left] = [new Map<Json | undefined, string | undefined>(), new Set<unknown>()];
  for (const [at, { organization_id: owner, ...authored }] of seed.records.entries()) {
    const path = ['records', at];
    if (!homes.has(owner)) {
      homes.set(owner, await homeOf(context, object, owner));
      if (homes.get(owner) === undefined && (await hasLeft(context, item, owner))) {
        const message = `The organization ${JSON.stringify(owner)} is gone, so its records are left out.`;
        warnings.push(issueAt(item, path, 'seed_without_organization', message));
        left.add(owner);
      }
    }
    const organizationId = homes.get(owner);
    if (organizationId === undefined) {
      const reason = owner
        ? `There is no organization ${JSON.stringify(owner)}.`
        : 'Under a wall a seed record names its "organization_id", unless the package comes with "withSampleData": false.';
      if (!left.has(owner)) problems.push(issueAt(item, path, 'seed_without_organization', reason));
      continue;
    }
    if (keepsAuthoredId(object) && authored.id) authored[EXTERNAL_ID] ??= authored.id;
    const key = seedKeyFields(seed).map((field) => own(authored, field) ?? null);
    const ledger = {
      ...ledgerPlaceOf(next, object, organizationId, key),
      recordId: mayChooseId && typeof authored.id === 'string' ? authored.id : newId(),
      seeded: {},
    };
    if (rows.has(ledger.id)) {
      problems.push(issueAt(item, path, 'invalid_seed', 'Another seed record has the same key.'));
    } else {
      rows.set(ledger.id, {
        item,
        at,
        seed,
        object,
        authored,
        organizationId,
        ledger,
        state: 'new',
      });
    }
  }
}

/** Never the publisher's active organization. */
async function homeOf(
  { services, store }: ChangeContext,
  object: ResolvedObject,
  owner: Json | undefined,
): Promise<string | undefined> {
  const { posture, defaultOrganizationId } = services.environment.tenancy;
  if (!object.tenanted || (!owner && !isWalled(posture))) return defaultOrganizationId;
  return typeof owner === 'string' ? organizationNamed(store, owner) : undefined;
}

/** Whether an organization is removed, or the seed named it before. A tenant that leaves must not stop the next release. */
async function hasLeft(
  { store, snapshot }: ChangeContext,
  item: ItemRow,
  owner: Json | undefined,
): Promise<boolean> {
  if (typeof owner !== 'string') return false;
  const served = snapshot.registry.definition('seed', item.name);
  if (served?.records.some((record) => record.organization_id === owner)) return true;
  const removed = store.table(REMOVED_ORGANIZATIONS);
  return (await removed.count({ id: owner })) + (await removed.count({ slug: owner })) > 0;
}
