import { useState, type ReactNode } from 'react';
import { PrepareDialog } from '../plan/prepare-dialog.js';
import { Checkbox } from '../ui/checkbox.js';
import { t } from '../words/t.js';
import { nameOf, uninstall } from './package-changes.js';
import type { PackageDialogProps } from './package-dialog-props.js';

export function UninstallDialog({ target, onClose }: PackageDialogProps): ReactNode {
  const [keepData, setKeepData] = useState(true);
  return (
    <PrepareDialog
      title={t('Uninstall {name}', { name: nameOf(target) })}
      description={t(
        'Its records are hidden, not destroyed. Reverting the uninstall in its history brings everything back.',
      )}
      prepare={() => uninstall(target, keepData)}
      onClose={onClose}
    >
      <Checkbox checked={keepData} onChange={setKeepData}>
        {t('Let a reinstall find the records too')}
      </Checkbox>
    </PrepareDialog>
  );
}
