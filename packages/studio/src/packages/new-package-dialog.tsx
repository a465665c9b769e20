import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { addressOf } from '../addresses.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { t } from '../words/t.js';
import { useIdentityFields } from './identity-fields.js';

export function NewPackageDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [fields, identity] = useIdentityFields();
  const create = useAction(
    () => api.createPackage({ body: { manifest: { ...identity, version: '0.1.0' } } }),
    ({ manifest }) => void navigate(addressOf.package(manifest.id)),
  );
  return (
    <ActionDialog
      title={t('New package')}
      description={t('It starts empty, and is edited here.')}
      submitLabel={t('Create')}
      action={create}
      onClose={onClose}
    >
      {fields}
    </ActionDialog>
  );
}
