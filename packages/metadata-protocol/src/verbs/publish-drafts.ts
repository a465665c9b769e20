import { itemRow, merge, type DraftRow } from '@objectsmith/registry';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';
import { environmentChange } from './requests.js';

/** The changes that publish drafts. What was published since a draft began is kept, by a three-way merge. */
export function publishDrafts(
  context: ChangeContext,
  drafts: readonly DraftRow[],
): Pick<ChangeSet, 'items' | 'drafts' | 'conflicts'> {
  const merged = drafts.map((draft) => {
    const key = { type: draft.type, name: draft.name };
    return {
      key,
      draft,
      ...merge(draft.base ?? undefined, context.snapshot.registry.served(key)?.body, draft.body),
    };
  });
  return {
    items: merged.map(({ key, draft, value }) =>
      environmentChange(context, key, value && itemRow(key, draft.packageId, value)),
    ),
    drafts: merged.map(({ key, draft }) => ({ ...key, before: draft })),
    conflicts: merged.flatMap(({ key, conflicts }) =>
      conflicts.length > 0 ? [{ ...key, paths: conflicts }] : [],
    ),
  };
}
