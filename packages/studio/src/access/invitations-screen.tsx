import type { Role } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { Mail, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSendsMail } from '../mail/use-sends-mail.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { writeJoinLink } from '../session/join-link.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Checkbox } from '../ui/checkbox.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { SecretDialog } from '../ui/secret-dialog.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { Table } from '../ui/table.js';
import { TextField } from '../ui/text-field.js';
import { Timestamp } from '../ui/timestamp.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { Expiry } from './expiry.js';
import { ROLE_HINT, roleLabel, ROLES } from './roles.js';

export function InvitationsScreen(): ReactNode {
  const query = useQuery({ queryKey: ['invitations'], queryFn: () => api.listInvitations() });
  const sendsMail = useSendsMail() === true;
  return (
    <Section
      title={t('Invitations')}
      description={
        sendsMail
          ? t('Each gets a link by mail.')
          : t('No mail is sent: you get a link to pass on.')
      }
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <InviteDialog onClose={close} />}
        >
          {t('Invite')}
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {(invitations) => (
          <Table
            label={t('Invitations')}
            rows={invitations}
            keyOf={({ email, createdAt }) => email + createdAt}
            empty={<Empty icon={Mail} title={t('No open invitations')} />}
            columns={[
              { title: t('Email'), cell: ({ email }) => <strong>{email}</strong> },
              { title: t('Role'), cell: ({ role }) => roleLabel(role) },
              { title: t('Invited'), cell: ({ createdAt }) => <Timestamp at={createdAt} /> },
              { title: t('Ends'), cell: ({ expiresAt }) => <Expiry at={expiresAt} /> },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: ({ email }) => (
                  <ConfirmButton
                    variant="quiet"
                    label={t('Withdraw')}
                    phrase={t('Withdraw the invitation to {email}', { email })}
                    act={() => api.withdrawInvitation({ body: { email } })}
                  >
                    {t('Its link stops working.')}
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

function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [body, bind] = useValues<{ email: string; role: Role; sendEmail: boolean }>({
    email: '',
    role: 'member',
    sendEmail: true,
  });
  const sendsMail = useSendsMail() === true;
  const invite = useAction(() => api.inviteMember({ body }));
  if (invite.data) {
    const { id, email, isMailed } = invite.data;
    return (
      <SecretDialog
        title={t('Invitation link')}
        description={
          isMailed
            ? t('It is on its way to {email}. Give it to nobody else. It is not shown again.', {
                email,
              })
            : t('Send it to {email}, and to nobody else. It is not shown again.', { email })
        }
        secret={writeJoinLink({ invitationId: id, email })}
        onClose={onClose}
      />
    );
  }
  return (
    <ActionDialog
      title={t('Invite someone')}
      submitLabel={sendsMail && body.sendEmail ? t('Send the invitation') : t('Make the link')}
      action={invite}
      onClose={onClose}
    >
      <TextField label={t('Email')} type="email" autoFocus required {...bind('email')} />
      <SelectField label={t('Role')} hint={ROLE_HINT} choices={ROLES} {...bind('role')} />
      {sendsMail && (
        <Checkbox checked={body.sendEmail} onChange={bind('sendEmail').onChange}>
          {t('Send the link by mail')}
        </Checkbox>
      )}
    </ActionDialog>
  );
}
