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
import { Expiry } from './expiry.js';

export function KeysScreen(): ReactNode {
  const query = useQuery({ queryKey: ['keys'], queryFn: () => api.listKeys() });
  return (
    <Section
      title="Your API keys"
      description="A key acts as you, in this organization."
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <KeyDialog onClose={close} />}
        >
          New key
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {({ keys }) => (
          <Table
            label="API keys"
            rows={keys}
            keyOf={({ id }) => id}
            empty={
              <Empty icon={KeyRound} title="No keys">
                Make one for a script or another system.
              </Empty>
            }
            columns={[
              { title: 'Name', cell: ({ name }) => <strong>{name}</strong> },
              { title: 'Key', cell: ({ prefix }) => <code>{prefix}…</code> },
              { title: 'Made', cell: ({ created_at }) => <Timestamp at={created_at} /> },
              { title: 'Ends', cell: ({ expires_at }) => <Expiry at={expires_at} /> },
              {
                title: 'Actions',
                kind: 'actions',
                cell: ({ id, name }) => (
                  <ConfirmButton
                    variant="quiet"
                    label="Revoke"
                    subject={name}
                    act={() => api.deleteKey({ id })}
                  >
                    Whatever uses this key stops working at once.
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
        title="Your new key"
        description="Send it as a bearer token. It is not shown again."
        secret={create.data.key}
        onClose={onClose}
      />
    );
  }
  return (
    <ActionDialog title="New API key" submitLabel="Create" action={create} onClose={onClose}>
      <TextField label="Name" autoFocus required {...bind('name')} />
      <TextField
        label="Ends"
        type="datetime-local"
        hint="Leave it empty for a key that lasts."
        {...bind('ends')}
      />
    </ActionDialog>
  );
}
