import { useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { useWorkspace } from '../session/workspace.js';
import { formatList } from '../text/lists.js';
import { labelOf } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { t } from '../words/t.js';
import { triggerLabel } from './trigger-label.js';
import { WEBHOOKS_QUERY } from './webhooks-query.js';

export function WebhooksScreen(): ReactNode {
  const workspace = useWorkspace();
  return (
    <Page
      title={t('Webhooks')}
      subtitle={t('Open one to see what it has sent for this organization.')}
    >
      <Loaded query={useQuery(WEBHOOKS_QUERY)}>
        {(webhooks) => (
          <Table
            label={t('Webhooks')}
            rows={webhooks}
            keyOf={({ name }) => name}
            empty={
              <Empty icon={Send} title={t('No webhooks')}>
                {t(
                  'A webhook tells another system when a record is written. It is an item of a package.',
                )}
              </Empty>
            }
            columns={[
              {
                title: t('Webhook'),
                cell: (each) => <Link to={addressOf.webhook(each.name)}>{labelOf(each)}</Link>,
              },
              {
                title: t('Records'),
                cell: ({ object }) => workspace.model(object)?.pluralLabel ?? object,
              },
              {
                title: t('event::On'),
                cell: ({ triggers }) => formatList(triggers.map(triggerLabel)),
              },
              {
                title: t('Status'),
                cell: ({ whyOff }) => (
                  <>
                    <Badge tone={whyOff ? 'neutral' : 'good'}>{whyOff ? t('Off') : t('On')}</Badge>{' '}
                    {whyOff}
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
