import { column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { by, own, type Json, type JsonObject } from '@objectsmith/spec';
import { takeTurnForHooks } from '../hooks/hooks-at.js';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import { isRollup } from '../model/paths.js';
import { rollupRulesOf, ruledLinksOf } from '../model/ruled-rollups.js';
import { storedTerm } from '../query/term.js';
import { byId } from '../read/get-record.js';
import type { WriteContext } from '../record-context.js';
import { parseValue } from '../values/field-values.js';

/** A write that is about to be made, as its caller gave it. A create has no `id`. */
interface Intended {
  object: string;
  id?: Json;
  data?: JsonObject;
}

/** A record whose rules read its roll-ups. */
export interface Parent {
  model: ObjectModel;
  id: string;
}

/**
 * Locks the records whose rules on roll-ups some writes will meet. This comes before any other lock of
 * theirs, so that they wait in turn and do not deadlock, and so that what is read next has the last figures.
 */
export async function lockParents(
  context: WriteContext,
  writes: readonly Intended[],
): Promise<void> {
  const { schema, store } = context;
  const parents: Parent[] = [];
  const add = (model: ObjectModel, id: unknown): void => {
    if (typeof id === 'string') parents.push({ model, id });
  };
  for (const { object, id, data } of writes) {
    const model = schema.find(object);
    if (!model) continue;
    const action = id === undefined ? 'create' : data ? 'update' : 'delete';
    if (store.hasRowLocks) await takeTurnForHooks(context, model, action);
    if (rollupRulesOf(model).rollups.length > 0) add(model, id);
    for (const { link, parent } of ruledLinksOf(model, schema)) {
      add(parent, parseValue(own(data, link.name) ?? null, link));
      if (typeof id === 'string') add(parent, await storedLink(context, { model, id }, link));
    }
  }
  if (parents.length > 0) await lockInOrder(context, await withAncestors(context, parents));
}

/** Some parents, and those whose roll-ups add up theirs. Each of these is otherwise as the one that led to it. */
export async function withAncestors<Each extends Parent>(
  context: WriteContext,
  parents: readonly Each[],
): Promise<Each[]> {
  const found = new Map(parents.map((each) => [keyOf(each), each]));
  for (const each of found.values()) {
    for (const { link, parent, inputs } of ruledLinksOf(each.model, context.schema)) {
      const id = inputs.some(isRollup) ? await storedLink(context, each, link) : null;
      const next = typeof id === 'string' && { ...each, model: parent, id };
      if (next && !found.has(keyOf(next))) found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}

async function storedLink(
  context: WriteContext,
  { model, id }: Parent,
  link: FieldModel,
): Promise<unknown> {
  const columns = [storedTerm(link).operand];
  const source = { table: model.table, columns, guard: withinScope(context, model) };
  return (await context.store.records.select(source, byId(id)))[0]?.[0];
}

function keyOf({ model, id }: Parent): string {
  return `${model.tableId} ${id}`;
}

/** Locks records in the one order that every writer keeps. Gives those that exist, once each. */
export async function lockInOrder<Each extends Parent>(
  context: WriteContext,
  parents: readonly Each[],
  lock: 'change' | 'hold' = 'change',
): Promise<Each[]> {
  const locked: Each[] = [];
  for (const parent of [...new Map(parents.map((each) => [keyOf(each), each])).values()].sort(
    by(keyOf),
  )) {
    const { model, id } = parent;
    const source = {
      table: model.table,
      columns: [column('id')],
      guard: withinScope(context, model),
    };
    const rows = await context.store.records.select(source, { ...byId(id), lock });
    if (rows.length > 0) locked.push(parent);
  }
  return locked;
}

/** Naming another tenant's id must not lock its record. */
function withinScope({ access }: WriteContext, { tenanted }: ObjectModel): Predicate {
  const organizationIds = access.scope.map((part) => part.organizationId);
  return !tenanted || oneOf(column('organization_id'), organizationIds);
}
