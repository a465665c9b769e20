import type { Operation } from '@objectsmith/core';
import { and, column, type Predicate, type Store } from '@objectsmith/driver-sql';
import { parentField } from '@objectsmith/registry';
import type { Opener } from '@objectsmith/spec';
import { knownField, type ObjectModel } from '../model/object-model.js';
import { storedTerm } from '../query/term.js';
import { byId } from '../read/get-record.js';
import type { ReadContext } from '../record-context.js';
import { isOn } from './narrow-openings.js';
import { rowsOf } from './openings.js';
import { wallOf } from './policy.js';
import type { Opening } from './share-source.js';
import type { Standing } from './standing.js';

/** What opens a record to a caller who need not own it, or its parent if that decides. Without a record, what may open some. */
export async function explainOpenings(
  context: ReadContext,
  model: ObjectModel,
  standing: Standing,
  operation: Operation,
  id: string | undefined,
): Promise<Opener[]> {
  const { store, schema, policies } = context;
  const openings = standing.openings(operation);
  const master = model.sharingModel === 'controlled_by_parent' ? parentField(model) : undefined;
  const columns = [
    column('organization_id'),
    column('owner_id'),
    master ? storedTerm(knownField(model, master.name)).operand : column('id'),
    ...openings.map((each) => test(rowsOf(each))),
  ];
  if (openings.length === 0 && (!master || standing.sharing(operation) === true)) return [];
  const source = { table: model.table, columns, guard: true };
  const [row] = id === undefined ? [] : await store.records.select(source, byId(id));
  const [organizationId = null, ownerId = null, parentId, ...passed] = (row ?? []) as Cells;

  if (master) {
    const parent = schema.known(master.reference);
    const above = policies.of(parent).standingIn(organizationId ?? standing.organizationIds?.[0]);
    if (!above || parentId === null) return [];
    const needed = operation === 'read' ? 'read' : 'edit';
    return explainOpenings(context, parent, above, needed, parentId);
  }
  const home = organizationId ?? context.access.active?.organizationId ?? '';
  const record = id === undefined ? undefined : { id, organizationId: home, ownerId };
  const openers: Opener[] = [];
  for (const [at, opening] of openings.entries()) {
    const opens = record ? passed[at] === 1 : await mayOpen(store, opening, standing);
    const opener = opens && (await opening.describe(store, record));
    if (opener) openers.push(opener);
  }
  return openers;
}

/** A link from the organization asks about the user alone, so it can fail without a record. */
async function mayOpen(store: Store, { link }: Opening, standing: Standing): Promise<boolean> {
  if (link === true || !isOn(link, 'organization_id')) return true;
  return store.records.exists(link.table, and(wallOf(standing), link.where));
}

type Cells = [(string | null)?, (string | null)?, (string | null)?, ...number[]];

function test(predicate: Predicate): { kind: 'test'; predicate: Predicate } {
  return { kind: 'test', predicate };
}
