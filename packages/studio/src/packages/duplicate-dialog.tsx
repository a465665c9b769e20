import type { ReactNode } from 'react';
import { PrepareDialog } from '../plan/prepare-dialog.js';
import { t } from '../words/t.js';
import { useIdentityFields } from './identity-fields.js';
import { duplicate, nameOf } from './package-changes.js';
import type { PackageDialogProps } from './package-dialog-props.js';

export function DuplicateDialog({ target, onClose }: PackageDialogProps): ReactNode {
  const [fields, { id, name, namespace }] = useIdentityFields(
    t('{name} copy', { name: nameOf(target) }),
  );
  return (
    <PrepareDialog
      title={t('Duplicate {name}', { name: nameOf(target) })}
      description={t('Makes an editable copy under new names, without records.')}
      prepare={() =>
        duplicate(target, { targetPackageId: id, targetNamespace: namespace, targetName: name })
      }
      onClose={onClose}
    >
      {fields}
    </PrepareDialog>
  );
}
