import type { Package } from '@objectsmith/spec';
import { useMutation } from '@tanstack/react-query';
import { Copy, Download, FolderInput, Pause, Pencil, Play, Trash2, Undo2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { usePlanDialog } from '../plan/use-plan-dialog.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { pretty } from '../text/json.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { download } from '../ui/download.js';
import { Failure } from '../ui/failure.js';
import { Menu } from '../ui/menu.js';
import { plural, t } from '../words/t.js';
import { DetailsDialog } from './details-dialog.js';
import { DuplicateDialog } from './duplicate-dialog.js';
import { adoptOrphans, nameOf, revertToPublished, toggle } from './package-changes.js';
import type { PackageDialogProps } from './package-dialog-props.js';
import { UninstallDialog } from './uninstall-dialog.js';

interface Props {
  target: Package;
  draftCount: number;
  className?: string;
}

/** What can be done to a package as a whole. */
export function PackageMenu({ target, draftCount, className }: Props): ReactNode {
  const isAuthor = useWorkspace().holds('manage_metadata');
  const [planDialog, plan] = usePlanDialog();
  const [open, setOpen] = useState<{ Form: ComponentType<PackageDialogProps> }>();
  const [isAsking, setAsking] = useState(false);
  const { id, version } = target.manifest;
  const save = useMutation({
    mutationFn: () => api.exportPackage({ id }),
    onSuccess: (manifest) =>
      download(
        `${id}-${version}.json`,
        new Blob([`${pretty(manifest)}\n`], { type: 'application/json' }),
      ),
  });
  const isEditable = isAuthor && target.writable;
  return (
    <>
      <Menu
        label={t('Actions for {name}', { name: nameOf(target) })}
        className={className}
        entries={[
          isEditable && {
            label: t('Edit details'),
            icon: Pencil,
            onAction: () => setOpen({ Form: DetailsDialog }),
          },
          {
            label: t('Export'),
            icon: Download,
            onAction: () => (draftCount > 0 ? setAsking(true) : save.mutate()),
          },
          isAuthor && {
            label: t('Duplicate'),
            icon: Copy,
            onAction: () => setOpen({ Form: DuplicateDialog }),
          },
          isEditable && {
            label: t('Adopt items without a package'),
            icon: FolderInput,
            onAction: () => plan(adoptOrphans(target)),
          },
          draftCount > 0 && {
            label: t('Revert to published'),
            icon: Undo2,
            onAction: () => plan(revertToPublished(target)),
          },
          isAuthor && {
            label: toggle(target).verb,
            icon: target.enabled ? Pause : Play,
            onAction: () => plan(toggle(target)),
          },
          isAuthor && {
            label: t('Uninstall'),
            icon: Trash2,
            danger: true,
            onAction: () => setOpen({ Form: UninstallDialog }),
          },
        ]}
      />
      {planDialog}
      {open && <open.Form target={target} onClose={() => setOpen(undefined)} />}
      {isAsking && (
        <Dialog
          title={t('The export leaves out drafts')}
          description={plural(
            draftCount,
            'It holds only what is published, and this package has {count} draft. Publish first to include every change.',
            'It holds only what is published, and this package has {count} drafts. Publish first to include every change.',
          )}
          onClose={() => setAsking(false)}
          onSubmit={() => {
            setAsking(false);
            save.mutate();
          }}
          actions={
            <Button type="submit" variant="primary">
              {t('Export what is published')}
            </Button>
          }
        />
      )}
      {save.error && (
        <Dialog title={t('The export failed')} closeLabel={t('Close')} onClose={save.reset}>
          <Failure error={save.error} />
        </Dialog>
      )}
    </>
  );
}
