import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { StandingActions, StandingBadge } from '../removal/member-standing.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Badge } from '../ui/badge.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Pager, usePage } from '../ui/pager.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { NewUserDialog, RoleDialog } from './member-dialogs.js';
import { roleLabel } from './roles.js';
import { ViewAsButton } from './view-as-button.js';

export function MembersScreen(): ReactNode {
  const [workspace, page] = [useWorkspace(), usePage()];
  const isManager = workspace.holds('manage_users', 'manage_org_users');
  const query = useQuery({
    queryKey: ['members', page],
    queryFn: () => api.listMembers({ query: page }),
    placeholderData: keepPreviousData,
  });
  return (
    <Section
      title={t('Members')}
      description={t('Who can sign in to this organization.')}
      actions={
        isManager && (
          <DialogButton
            variant="primary"
            icon={UserPlus}
            dialog={(close) => <NewUserDialog onClose={close} />}
          >
            {t('Add member')}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ members, total }) => (
          <>
            <Table
              label={t('Members')}
              rows={members}
              keyOf={({ id }) => id}
              empty={<Empty icon={Users} title={t('No members here')} />}
              columns={[
                {
                  title: t('Member'),
                  cell: ({ user }) => (
                    <>
                      <strong>{user.name}</strong>{' '}
                      {user.id === workspace.user.id && <Badge>{t('You')}</Badge>}
                      <small>{user.email}</small>
                    </>
                  ),
                },
                {
                  title: t('Role'),
                  cell: (member) => (
                    <>
                      <Badge tone={member.role === 'member' ? 'neutral' : 'accent'}>
                        {roleLabel(member.role)}
                      </Badge>{' '}
                      <StandingBadge member={member} />
                    </>
                  ),
                },
                { title: t('Joined'), cell: ({ createdAt }) => <Timestamp at={createdAt} /> },
                isManager && {
                  title: t('Actions'),
                  kind: 'actions',
                  cell: (member) => (
                    <>
                      {!member.state && <ViewAsButton user={member.user} />}
                      <LinkButton
                        variant="quiet"
                        aria-label={t('Explain the access of {name}', { name: member.user.name })}
                        to={`/access/explain?user=${member.userId}`}
                      >
                        {t('Explain')}
                      </LinkButton>
                      <DialogButton
                        variant="quiet"
                        aria-label={t('Change the role of {name}', { name: member.user.name })}
                        dialog={(close) => <RoleDialog member={member} onClose={close} />}
                      >
                        {t('Change role')}
                      </DialogButton>
                      <ConfirmButton
                        variant="quiet"
                        label={t('Remove')}
                        phrase={t('Remove {name}', { name: member.user.name })}
                        act={() => api.removeMember({ body: { memberIdOrEmail: member.id } })}
                      >
                        {t(
                          'Their grants and API keys in this organization end. Their records stay.',
                        )}
                      </ConfirmButton>
                      <StandingActions member={member} />
                    </>
                  ),
                },
              ]}
            />
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
