import { itemRow, merge, type DraftRow } from '@objectsmith/registry';
import type { ChangeSet, Run } from '../change-set.js';
import { environmentChange } from './requests.js';

/** The changes that publish drafts. What was published since a draft began is kept, by a three-way merge. */
export function publishDrafts(
  run: Run,
  drafts: readonly DraftRow[],
): Pick<ChangeSet, 'items' | 'drafts' | 'conflicts' | 'guardsValues'> {
  const merged = drafts.map((draft) => {
    const key = { type: draft.type, name: draft.name };
    return {
      key,
      draft,
      ...merge(draft.base ?? undefined, run.snapshot.registry.served(key)?.body, draft.body),
    };
  });
  return {
    items: merged.map(({ key, draft, value }) =>
      environmentChange(run, key, value && itemRow(key, draft.packageId, value)),
    ),
    drafts: merged.map(({ key, draft }) => ({ ...key, before: draft })),
    conflicts: merged.flatMap(({ key, conflicts }) =>
      conflicts.length > 0 ? [{ ...key, paths: conflicts }] : [],
    ),
    guardsValues: true,
  };
}
