import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Badge } from '../ui/badge.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { Loaded } from '../ui/loaded.js';
import { Pager, usePage } from '../ui/pager.js';
import { Table } from '../ui/table.js';
import { t } from '../words/t.js';

/** Which members have a second factor. */
export function MemberFactors(): ReactNode {
  const [workspace, page] = [useWorkspace(), usePage()];
  const query = useQuery({
    queryKey: ['members', page],
    queryFn: () => api.listMembers({ query: page }),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ members, total }) => (
        <>
          <Table
            label={t('Members')}
            rows={members}
            keyOf={({ id }) => id}
            columns={[
              {
                title: t('Member'),
                cell: ({ user }) => (
                  <>
                    <strong>{user.name}</strong>
                    <small>{user.email}</small>
                  </>
                ),
              },
              {
                title: t('Second factor'),
                cell: ({ twoFactorEnabled: isOn }) => (
                  <Badge tone={isOn ? 'good' : 'warning'}>{isOn ? t('On') : t('Off')}</Badge>
                ),
              },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: ({ user, twoFactorEnabled }) =>
                  twoFactorEnabled &&
                  user.id !== workspace.user.id && (
                    <ConfirmButton
                      variant="quiet"
                      label={t('Reset')}
                      phrase={t('Reset the second factor of {name}', { name: user.name })}
                      act={() => api.resetTwoFactor({ body: { user: user.id } })}
                    >
                      {t(
                        'They are signed out everywhere, and their password alone signs them in. Make sure that it is really they who ask.',
                      )}
                    </ConfirmButton>
                  ),
              },
            ]}
          />
          <Pager total={total} />
        </>
      )}
    </Loaded>
  );
}
