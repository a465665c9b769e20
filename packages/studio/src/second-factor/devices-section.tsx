import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { Badge } from '../ui/badge.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { rich } from '../words/rich.js';
import { t } from '../words/t.js';
import { deviceName } from './device-name.js';

const nameOf = (userAgent: string | null): string =>
  deviceName(userAgent ?? '') || t('Unknown device');

export function DevicesSection(): ReactNode {
  const query = useQuery({ queryKey: ['sessions'], queryFn: () => api.listSessions() });
  return (
    <Section
      title={t('Devices')}
      description={t('Where you are signed in.')}
      actions={
        query.data?.some(({ isCurrent }) => !isCurrent) && (
          <ConfirmButton
            label={t('Sign out all others')}
            phrase={t('Sign out all others')}
            act={() => api.revokeOtherSessions()}
          >
            {t('You stay signed in here. Your API keys keep working.')}
          </ConfirmButton>
        )
      }
    >
      <Loaded query={query}>
        {(sessions) => (
          <Table
            label={t('Devices')}
            rows={sessions}
            keyOf={({ id }) => id}
            columns={[
              {
                title: t('Device'),
                cell: ({ userAgent, ipAddress, isCurrent, createdAt }) => (
                  <>
                    <strong>{nameOf(userAgent)}</strong>{' '}
                    {isCurrent && <Badge tone="accent">{t('This device')}</Badge>}
                    <small>{ipAddress}</small>
                    <small>
                      {rich('Signed in on {time}', { time: <Timestamp at={createdAt} /> })}
                    </small>
                  </>
                ),
              },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: ({ token, userAgent, isCurrent }) =>
                  !isCurrent && (
                    <ConfirmButton
                      variant="quiet"
                      label={t('Sign out')}
                      phrase={t('Sign out {name}', { name: nameOf(userAgent) })}
                      act={() => api.revokeSession({ body: { token } })}
                    >
                      {t('If you do not know this device, change your password too.')}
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
