import { Eraser, PencilLine, Rocket, Save, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { RenameDialog } from '../designer/rename-dialog.js';
import { deleteItem, discardDraft, publish } from '../packages/package-changes.js';
import { useContents, type Entry } from '../packages/package-contents.js';
import { usePlanDialog } from '../plan/use-plan-dialog.js';
import { Button } from '../ui/button.js';
import { Menu } from '../ui/menu.js';
import { t } from '../words/t.js';
import type { StoredItem } from './stored-item.js';
import type { Draft } from './use-draft.js';

/** Saving an item, publishing its package, and the ways to be rid of it. Ctrl+S saves too. */
export function ItemActions({
  entry,
  stored,
  draft,
}: {
  entry: Entry;
  stored: StoredItem;
  draft: Draft;
}): ReactNode {
  const { id, target, draftCount } = useContents();
  const [planDialog, plan] = usePlanDialog();
  const [isRenaming, setRenaming] = useState(false);
  const { edit, save, isInConflict } = draft;
  const key = { type: entry.type, name: entry.name };
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      save.mutate();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  // A draft is dealt with first: it would outlive the published item, and bring it back.
  const removal = entry.draftedAt
    ? {
        label: t('Discard draft'),
        icon: Eraser,
        onAction: () => plan(discardDraft(id, key, stored.version)),
      }
    : (target.writable || entry.overlaid) && {
        label: entry.overlaid ? t('Reset to the shipped version') : t('Delete'),
        icon: Trash2,
        onAction: () => plan(deleteItem(id, key, entry.overlaid)),
      };
  return (
    <>
      <Button
        variant="primary"
        icon={edit ? Save : Rocket}
        busy={save.isPending}
        disabled={edit ? isInConflict : draftCount === 0}
        onClick={() => (edit ? save.mutate() : plan(publish(target)))}
      >
        {edit ? t('Save draft') : t('Publish')}
        {!edit && draftCount > 0 && <span className="count">{draftCount}</span>}
      </Button>
      <Menu
        label={t('Actions for {name}', { name: entry.name })}
        entries={[
          edit !== undefined && {
            label: t('Undo unsaved edits'),
            icon: Undo2,
            onAction: draft.drop,
          },
          entry.type === 'object' &&
            target.writable && {
              label: t('Rename'),
              icon: PencilLine,
              onAction: () => setRenaming(true),
            },
          removal && { ...removal, danger: true },
        ]}
      />
      {planDialog}
      {isRenaming && (
        <RenameDialog
          stored={stored}
          hasChanges={edit !== undefined || (entry.isPublished && entry.draftedAt !== undefined)}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
