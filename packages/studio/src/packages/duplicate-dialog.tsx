import type { ReactNode } from 'react';
import { PrepareDialog } from '../plan/prepare-dialog.js';
import { useIdentityFields } from './identity-fields.js';
import { duplicate, nameOf } from './package-changes.js';
import type { PackageDialogProps } from './package-dialog-props.js';

export function DuplicateDialog({ target, onClose }: PackageDialogProps): ReactNode {
  const [fields, { id, name, namespace }] = useIdentityFields(`${nameOf(target)} copy`);
  return (
    <PrepareDialog
      title={`Duplicate ${nameOf(target)}`}
      description="Makes an editable copy under new names, without records."
      prepare={() =>
        duplicate(target, { targetPackageId: id, targetNamespace: namespace, targetName: name })
      }
      onClose={onClose}
    >
      {fields}
    </PrepareDialog>
  );
}
