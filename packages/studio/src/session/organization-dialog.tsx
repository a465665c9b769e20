import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { nameFor } from '../text/words.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { useRestart } from './use-restart.js';
import { useWorkspace } from './workspace.js';

export function OrganizationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [{ name, slug }, bind] = useValues({ name: '', slug: '' });
  const taken = useWorkspace().organizations.map((each) => each.slug.replaceAll('-', '_'));
  const suggested = (name && nameFor(name, 'organization', taken)).replaceAll('_', '-');
  const create = useRestart(
    async () => (await api.createOrganization({ body: { name, slug: slug || suggested } })).id,
    '/access/members',
  );
  return (
    <ActionDialog
      title={t('New organization')}
      description={t('You become its owner, and switch to it.')}
      submitLabel={t('Create')}
      action={create}
      onClose={onClose}
    >
      <TextField label={t('Name')} autoFocus required {...bind('name')} />
      <TextField
        label={t('Slug')}
        code
        placeholder={suggested}
        hint={t('It names the organization in the links of public forms.')}
        {...bind('slug')}
      />
    </ActionDialog>
  );
}
