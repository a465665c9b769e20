import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { chunks, ObjectsmithError, remember } from '@objectsmith/core';
import { and, column, not, oneOf, type Predicate, type Source } from '@objectsmith/driver-sql';
import { LIMITS, fieldTraits, type Json } from '@objectsmith/spec';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import type { Hop } from '../model/schema.js';
import { hasAny } from '../query/bind-filter.js';
import { storedTerm } from '../query/term.js';
import type { WriteContext } from '../record-context.js';
import { holdersOf, listLookupsOf } from './list-members.js';
import type { Doomed } from './parent-rules.js';

const ORGANIZATION = column('organization_id');

/** The places of two tests in a row of `referringIds`. */
const [BEYOND_WALL, KEPT] = [1, 2];

/** Records that point, through one lookup, at some that go. */
export interface Holders extends Hop {
  ids: string[];
}

export function behaviorOf(field: FieldModel): NonNullable<FieldModel['deleteBehavior']> {
  const { required, deleteBehavior } = field;
  if (fieldTraits(field).isOwned) return deleteBehavior === 'restrict' ? 'restrict' : 'cascade';
  const behavior = deleteBehavior ?? 'set_null';
  return behavior === 'set_null' && required ? 'restrict' : behavior;
}

/** Follows lookups backwards from some records of one organization, to the `holders` that stay and the `cascades` that go. The caller must be allowed to delete all that cascades. */
export async function surveyDelete(
  context: WriteContext,
  root: ObjectModel,
  rootIds: string[],
  organizationId: Json,
): Promise<{ doomed: Doomed; holders: Holders[]; cascades: Holders[] }> {
  const doomed = new Map([[root, new Set(rootIds)]]);
  const [pointing, cascades]: [Holders[], Holders[]] = [[], []];
  const pending: [ObjectModel, string[]][] = [[root, rootIds]];
  for (const [parent, parentIds] of pending) {
    for (const referrer of context.schema.referrersOf(parent.name)) {
      const { model, field } = referrer;
      // Lookups between tenanted objects stay in one organization, and their indexes start with it.
      const near =
        !parent.tenanted ||
        !model.tenanted ||
        !root.tenanted ||
        oneOf(ORGANIZATION, [organizationId as string]);
      const points = hasAny(storedTerm(field), parentIds);
      const found: string[][] = [];
      for (const among of await candidates(context, referrer, parentIds, near)) {
        found.push(await referringIds(context, referrer, and(among, points)));
      }
      // Over many ids, `flat` holds up the event loop.
      const ids = ([] as string[]).concat(...found);
      const goes = behaviorOf(field) === 'cascade';
      (goes ? cascades : pointing).push({ model, field, ids });
      if (!goes) continue;
      const known = remember(doomed, model, () => new Set());
      for (const [at, batch] of [...chunks(ids, LIMITS.records)].entries()) {
        if (at > 0) await yieldToOthers();
        const fresh = batch.filter((id) => !known.has(id));
        for (const id of fresh) known.add(id);
        if (fresh.length > 0) pending.push([model, fresh]);
      }
    }
  }
  const holders = pointing
    .map((each) => {
      const gone = doomed.get(each.model);
      return gone ? { ...each, ids: each.ids.filter((id) => !gone.has(id)) } : each;
    })
    .filter(({ ids }) => ids.length > 0);
  return { doomed, holders, cascades };
}

/** Where to look for the records that point at some ids, so that an index finds them. */
async function candidates(
  { store, schema }: WriteContext,
  { model, field }: Hop,
  ids: readonly string[],
  near: Predicate,
): Promise<Predicate[]> {
  const list = listLookupsOf(schema, model).find((each) => each.field === field.name);
  if (!list) return [near];
  const holders = await holdersOf(store, list, ids);
  return [...chunks(holders, LIMITS.records)].map((batch) => and(near, oneOf(column('id'), batch)));
}

async function referringIds(
  { store, policies, access }: WriteContext,
  referrer: Hop,
  pointing: Predicate,
): Promise<string[]> {
  const { model, field } = referrer;
  const reached =
    !model.tenanted ||
    oneOf(
      ORGANIZATION,
      access.scope.map((part) => part.organizationId),
    );
  const deletable = behaviorOf(field) !== 'cascade' || policies.of(model).rows('delete');
  const source: Source = {
    table: model.table,
    columns: [
      column('id'),
      { kind: 'test', predicate: not(reached) },
      { kind: 'test', predicate: not(deletable) },
    ],
    guard: pointing,
  };
  // Locked, so that none moves to another parent, or gains a child, before this commits.
  const rows = await store.records.select(source, { lock: 'delete' });
  // Deleting a record that is outside tenancy must not change another tenant's records.
  if (rows.some((row) => row[BEYOND_WALL] === 1)) throw restricted(referrer);
  if (rows.some((row) => row[KEPT] === 1)) {
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `This would also delete records of "${model.name}" that you cannot delete.`,
    );
  }
  return rows.map((row) => String(row[0]));
}

export function restricted({ model, field }: Hop): ObjectsmithError {
  const message = `Records of "${model.name}" point at this one through "${field.name}". Change or delete them first.`;
  return new ObjectsmithError('DELETE_RESTRICTED', message, {
    object: model.name,
    field: field.name,
  });
}
