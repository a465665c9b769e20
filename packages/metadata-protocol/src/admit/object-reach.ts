import type { JudgedItem } from '@objectsmith/core';
import { column, compare, or, type TableEntry } from '@objectsmith/driver-sql';
import {
  definitionOf,
  objectsShapedBy,
  resolveObject,
  type Registry,
  type ResolvedField,
  type ResolvedObject,
} from '@objectsmith/registry';
import { formerNamesOf, type ItemKey, type SharingModel } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { HISTORY } from '../tables.js';
import type { Proposal } from '../write-path/propose.js';
import { NOT_YOURS } from './foreign-reach.js';
import { onlyAddsOptionalFields } from './optional-fields.js';
import { foreignAmong } from './ownership.js';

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

  const names = [...objectsShapedBy(touched, before, after)];
  const formerOf = (name: string): ResolvedObject | undefined =>
    [...formerNamesOf(after.object(name)?.definition ?? {}), name]
      .flatMap((each) => before.object(each) ?? [])
      .at(-1);
  const objectKey = (name: string): ItemKey => ({ type: 'object', name });
  const isForeign = await foreignAmong(
    context,
    [
      ...names.flatMap((name) => formerOf(name)?.name ?? []),
      ...proposal.binding.tables.flatMap(({ source }) => source?.object ?? []),
    ].map(objectKey),
  );

  for (const name of names) {
    const [former, is] = [formerOf(name), after.object(name)];
    const earlier = [
      former?.sharingModel,
      proposal.binding.tables.find(({ object }) => object.name === name)?.previous?.sharingModel,
      before.object(name) ? undefined : await lastSharing(context, name),
    ];
    if (is && earlier.some((model) => model && isWider(model, is.sharingModel))) {
      judged.push({ ...objectKey(name), reach: 'would share its records more widely' });
    }
    if (!former || onlyAddsOptionalFields(name, before, after, () => false)) continue;
    // Others may begin to use an object that is still empty, so only its maker may change it. An
    // extension that is changed here is the tenant's own, or is refused for that.
    if (
      isForeign(objectKey(former.name)) &&
      !onlyAddsOptionalFields(name, before, after, isExtension)
    ) {
      const reach = `${NOT_YOURS}, and can only be given fields that others can ignore`;
      judged.push({ ...objectKey(former.name), reach });
    } else await judge(former.name, storage.tableOf(former.name), is ? 'changed' : 'removed');
  }
  for (const { object, source, columns } of proposal.binding.tables) {
    const moved = columns.some(
      ({ restored, source: from, entry }) =>
        restored || (from && (from.id !== entry.id || from.field !== entry.field)),
    );
    if (source?.retired && isForeign(objectKey(source.object))) {
      judged.push({ ...objectKey(source.object), reach: NOT_YOURS });
    } else if (source?.retired ?? (moved || source?.object !== object.name)) {
      await judge(object.name, source, 'given other storage');
    }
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

function isExtension({ declaredIn }: ResolvedField): boolean {
  return declaredIn.type === 'object_extension';
}

function isWider(from: SharingModel, to: SharingModel): boolean {
  return OPENNESS[to].read > OPENNESS[from].read || OPENNESS[to].edit > OPENNESS[from].edit;
}

/** The sharing model that a name had before its object was removed. Making it again must not get round the wall. */
async function lastSharing(
  { store }: ChangeContext,
  name: string,
): Promise<SharingModel | undefined> {
  const versions = await store
    .table(HISTORY)
    .find(
      { type: 'object', name, organizationId: null },
      { only: ['metadata'], orderBy: ['version'], descending: true, limit: 2 },
    );
  const body = versions.find(({ metadata }) => metadata)?.metadata;
  const definition = body && definitionOf({ type: 'object', body }, 'object');
  return definition ? resolveObject(definition, null).sharingModel : undefined;
}
