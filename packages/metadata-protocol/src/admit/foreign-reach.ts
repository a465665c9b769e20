import type { JudgedItem } from '@objectsmith/core';
import { sameRow, type DraftChange, type ItemChange } from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { Proposal } from '../write-path/propose.js';
import { foreignAmong, packageKey } from './ownership.js';

/** Of something that the operator or another tenant made. */
export const NOT_YOURS = 'was not made by your organization';

/** What a tenant's change would touch of the items and packages that are not its own. */
export async function foreignReach(
  context: ChangeContext,
  { changeSet, requested, drafts, packages }: Proposal,
): Promise<JudgedItem[]> {
  const { registry } = context.snapshot;
  const isEdit = changeSet.origin.kind === 'edit' || changeSet.origin.kind === 'package';
  /** Anyone may add a field that others can ignore. `objectReach` sees to it that an edit does no more. */
  const editsObject = ({ type, name, after }: ItemChange | DraftChange): boolean =>
    isEdit && type === 'object' && !!after && after.packageId === registry.object(name)?.packageId;
  const isOwnObjectDraft = (draft: DraftChange): boolean =>
    (!draft.before || draft.before.updatedBy === context.actor) &&
    editsObject({ ...draft, after: draft.after ?? draft.before });

  const rows = [
    ...requested
      .filter((change) => !sameRow(change.before, change.after) && !editsObject(change))
      .flatMap(({ before, after }) => [before, after]),
    ...drafts
      .filter((draft) => !isOwnObjectDraft(draft))
      .flatMap(({ before, after }) => [before, after]),
    ...packages
      .filter(({ before, after }) => before?.enabled !== after?.enabled)
      .flatMap(({ id }) => registry.rowsOf(id).map(({ row }) => row)),
  ].filter((row) => row !== undefined);
  const amended = (changeSet.packages ?? []).map(({ id }) => packageKey(id));
  const holderOf = (row: { packageId: string | null }): ItemKey[] =>
    row.packageId === null ? [] : [packageKey(row.packageId)];
  const isForeign = await foreignAmong(context, [...amended, ...rows, ...rows.flatMap(holderOf)]);

  return [
    ...amended.filter(isForeign).map((key) => ({ ...key, reach: NOT_YOURS })),
    ...rows.flatMap((row) => {
      const key = { type: row.type, name: row.name };
      if (isForeign(key)) return [{ ...key, reach: NOT_YOURS }];
      const reach = `is in the package "${String(row.packageId)}", which ${NOT_YOURS}`;
      return holderOf(row).some(isForeign) ? [{ ...key, reach }] : [];
    }),
  ];
}
