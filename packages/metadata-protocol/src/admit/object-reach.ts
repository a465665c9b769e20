import type { JudgedItem } from '@objectsmith/core';
import { column, compare, or, type TableEntry } from '@objectsmith/driver-sql';
import { hasDefault } from '@objectsmith/engine';
import {
  objectsShapedBy,
  type Registry,
  type ResolvedField,
  type ResolvedObject,
} from '@objectsmith/registry';
import {
  fieldTraits,
  isComputed,
  isVirtual,
  sameJson,
  toJson,
  type ItemKey,
  type SharingModel,
} from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { Proposal } from '../write-path/propose.js';

/** How much of others' records each sharing model opens to reading and to writing. */
export const OPENNESS: Record<SharingModel, { read: number; edit: number }> = {
  private: { read: 0, edit: 0 },
  controlled_by_parent: { read: 1, edit: 1 },
  public_read: { read: 2, edit: 0 },
  public_read_write: { read: 2, edit: 2 },
};

/** The objects that a change would alter under other tenants. `after` has its drafts as if they were published. */
export async function objectReach(
  context: ChangeContext,
  proposal: Proposal,
  after: Registry,
  touched: readonly ItemKey[],
): Promise<JudgedItem[]> {
  const { registry: before, storage } = context.snapshot;
  const judged: JudgedItem[] = [];
  async function judge(name: string, table: TableEntry | undefined, verb: string): Promise<void> {
    const organization = column('organization_id');
    // Two ranges, which the index can seek, in place of "not equal".
    const foreign = or(
      ...(['<', '>'] as const).map((side) => compare(organization, side, context.confinedTo ?? '')),
      { kind: 'null', subject: organization },
    );
    if (table && (await context.store.records.exists(table.table, foreign))) {
      judged.push({
        type: 'object',
        name,
        reach: `would be ${verb}, and another organization holds records in it`,
      });
    }
  }

  for (const name of objectsShapedBy(touched, before, after)) {
    const [was, is] = [before.object(name), after.object(name)];
    const former = was ?? before.object(is?.definition.renamedFrom ?? '');
    if (former && is && isWider(former.sharingModel, is.sharingModel)) {
      judged.push({ type: 'object', name, reach: 'would share its records more widely' });
    }
    if (former && !(was && is && onlyAddsOptionalFields(was, is))) {
      await judge(former.name, storage.tableOf(former.name), is ? 'changed' : 'removed');
    }
  }
  for (const { object, source, columns } of proposal.binding.tables) {
    const moved = columns.some(
      ({ restored, source: from, entry }) => restored || (from && from.id !== entry.id),
    );
    if (source?.retired ?? moved) await judge(object.name, source, 'given other storage');
  }
  for (const table of proposal.binding.retiredTables) await judge(table.object, table, 'removed');
  for (const { id, before: was, after: is } of proposal.packages) {
    if (!was || !is || was.enabled === is.enabled) continue;
    for (const { row } of before.rowsOf(id)) {
      if (row.type === 'object') {
        await judge(row.name, storage.tableOf(row.name), is.enabled ? 'enabled' : 'disabled');
      }
    }
  }
  return judged;
}

function isWider(from: SharingModel, to: SharingModel): boolean {
  return OPENNESS[to].read > OPENNESS[from].read || OPENNESS[to].edit > OPENNESS[from].edit;
}

function onlyAddsOptionalFields(was: ResolvedObject, is: ResolvedObject): boolean {
  const same = (a: object, b: object | undefined): boolean =>
    b !== undefined && sameJson(toJson(a), toJson(b));
  const bare = (field: ResolvedField | undefined): object | undefined =>
    field && { ...field, packageId: null };
  return (
    same({ ...was.definition, fields: null }, { ...is.definition, fields: null }) &&
    [...was.fields.values()].every((field) =>
      same({ ...field, packageId: null }, bare(is.fields.get(field.name))),
    ) &&
    [...is.fields.values()].every((field) => was.fields.has(field.name) || isOptional(field, was))
  );
}

/** A field that others can ignore: it cannot refuse their writes, and takes over none of their values. */
function isOptional(field: ResolvedField, object: ResolvedObject): boolean {
  const mayRefuse =
    hasDefault(field) &&
    (Boolean(field.unique) ||
      field.reference !== undefined ||
      typeof field.defaultValue === 'object');
  const conditional = field.requiredWhen ?? field.readonlyWhen;
  // A master can take over roll-ups and access; the first searchable field takes search from all the others.
  const takesOver =
    fieldTraits(field).isOwned ||
    (field.searchable === true &&
      ![...object.fields.values()].some(({ searchable }) => searchable));
  if (object.fields.has(field.renamedFrom ?? '') || takesOver) return false;
  return (
    isVirtual(field) ||
    !(field.required === true || conditional !== undefined || isComputed(field) || mayRefuse)
  );
}
