import { chunks, groupBy, remember } from '@objectsmith/core';
import { and, column, oneOf, type Predicate, type Transaction } from '@objectsmith/driver-sql';
import { isList, LIMITS, type Json } from '@objectsmith/spec';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import type { Referrer } from '../model/schema.js';
import { hasAny } from '../query/bind-filter.js';
import { storedTerm } from '../query/term.js';
import type { WriteContext } from '../record-context.js';

// No index finds the lists that hold an id. So a request that deletes many records scans each list once, for all of them.

const [ID, ORGANIZATION] = [column('id'), column('organization_id')];

/** For a list lookup and an id, the records whose lists may hold it. */
type ByLookup = Map<FieldModel, Map<string, string[]>>;

const known = new WeakMap<Transaction, ByLookup>();

/** Runs work that deletes these records, among others. */
export async function withListHolders<Result>(
  context: WriteContext,
  deletes: readonly { object: string; id?: Json }[],
  work: () => Promise<Result>,
): Promise<Result> {
  const holders: ByLookup = new Map();
  for (const [object, targets] of groupBy(deletes, (each) => each.object)) {
    const model = context.schema.find(object);
    const ids = targets.map(({ id }) => id).filter((id) => typeof id === 'string');
    if (!model || ids.length < 2) continue;
    for (const batch of chunks(ids, LIMITS.records)) await scan(context, model, batch, holders);
  }
  if (holders.size === 0) return work();
  known.set(context.store, holders);
  return work().finally(() => forgetListHolders(context.store));
}

/** To be called when any list gains an id. */
export function forgetListHolders(transaction: Transaction): void {
  known.delete(transaction);
}

/** The records that can hold any of these ids in a lookup, as far as that is known. */
export function amongHolders(
  transaction: Transaction,
  field: FieldModel,
  ids: readonly string[],
): Predicate {
  const byTarget = known.get(transaction)?.get(field);
  if (!byTarget || !ids.every((id) => byTarget.has(id))) return true;
  const holders = ids.flatMap((id) => byTarget.get(id) ?? []);
  return holders.length > LIMITS.records || oneOf(ID, holders);
}

async function scan(
  { schema, policies, store }: WriteContext,
  model: ObjectModel,
  named: string[],
  holders: ByLookup,
): Promise<void> {
  const lists = schema.referrersOf(model.name).filter(({ field }) => isList(field));
  if (lists.length === 0) return;
  // Locked, so that no other transaction puts one into a list from now on.
  const guard = and(policies.of(model).rows('delete'), oneOf(ID, named));
  const targets = await store.records.select(
    { table: model.table, columns: [ID, ORGANIZATION], guard },
    { lock: 'delete' },
  );
  const ids = targets.map(([id]) => String(id));
  const near = oneOf(ORGANIZATION, [...new Set(targets.map(([, home]) => home ?? null))]);
  for (const referrer of lists) {
    const byTarget = remember(holders, referrer.field, () => new Map());
    for (const id of ids) byTarget.set(id, []);
    const isNear = !model.tenanted || !referrer.model.tenanted || near;
    for (const [holder, list] of await listsWith(store, referrer, ids, isNear)) {
      for (const id of list) byTarget.get(id)?.push(holder);
    }
  }
}

async function listsWith(
  store: Transaction,
  { model, field }: Referrer,
  ids: string[],
  isNear: Predicate,
): Promise<[string, string[]][]> {
  const term = storedTerm(field, 'INVALID_FIELD');
  const guard = and(isNear, hasAny(term, ids));
  const rows = await store.records.select({
    table: model.table,
    columns: [ID, term.operand],
    guard,
  });
  return rows.map(([id, list]) => [String(id), term.decode(list ?? null) as string[]]);
}
