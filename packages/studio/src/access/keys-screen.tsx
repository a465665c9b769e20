import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { fromLocalInput } from '../text/moments.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { SecretDialog } from '../ui/secret-dialog.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { TextField } from '../ui/text-field.js';
import { Timestamp } from '../ui/timestamp.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { Expiry } from './expiry.js';

export function KeysScreen(): ReactNode {
  const query = useQuery({ queryKey: ['keys'], queryFn: () => api.listKeys() });
  return (
    <Section
      title={t('Your API keys')}
      description={t('A key acts as you, in this organization.')}
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <KeyDialog onClose={close} />}
        >
          {t('New key')}
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {({ keys }) => (
          <Table
            label={t('API keys')}
            rows={keys}
            keyOf={({ id }) => id}
            empty={
              <Empty icon={KeyRound} title={t('No keys')}>
                {t('Make one for a script or another system.')}
              </Empty>
            }
            columns={[
              { title: t('Name'), cell: ({ name }) => <strong>{name}</strong> },
              { title: t('Key'), cell: ({ prefix }) => <code>{prefix}…</code> },
              { title: t('Made'), cell: ({ created_at }) => <Timestamp at={created_at} /> },
              { title: t('Ends'), cell: ({ expires_at }) => <Expiry at={expires_at} /> },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: ({ id, name }) => (
                  <ConfirmButton
                    variant="quiet"
                    label={t('Revoke')}
                    phrase={t('Revoke {name}', { name })}
                    act={() => api.deleteKey({ id })}
                  >
                    {t('Whatever uses this key stops working at once.')}
                  </ConfirmButton>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

function KeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [{ name, ends }, bind] = useValues({ name: '', ends: '' });
  const create = useAction(() =>
    api.createKey({ body: { name, expires_at: fromLocalInput(ends) } }),
  );
  if (create.data) {
    return (
      <SecretDialog
        title={t('Your new key')}
        description={t('Send it as a bearer token. It is not shown again.')}
        secret={create.data.key}
        onClose={onClose}
      />
    );
  }
  return (
    <ActionDialog
      title={t('New API key')}
      submitLabel={t('Create')}
      action={create}
      onClose={onClose}
    >
      <TextField label={t('Name')} autoFocus required {...bind('name')} />
      <TextField
        label={t('Ends')}
        type="datetime-local"
        hint={t('Leave it empty for a key that lasts.')}
        {...bind('ends')}
      />
    </ActionDialog>
  );
}
