import { useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { useWorkspace } from '../session/workspace.js';
import { humanize, labelOf } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { WEBHOOKS_QUERY } from './webhooks-query.js';

export function WebhooksScreen(): ReactNode {
  const workspace = useWorkspace();
  return (
    <Page title="Webhooks" subtitle="Open one to see what it has sent for this organization.">
      <Loaded query={useQuery(WEBHOOKS_QUERY)}>
        {(webhooks) => (
          <Table
            label="Webhooks"
            rows={webhooks}
            keyOf={({ name }) => name}
            empty={
              <Empty icon={Send} title="No webhooks">
                A webhook tells another system when a record is written. It is an item of a package.
              </Empty>
            }
            columns={[
              {
                title: 'Webhook',
                cell: (each) => <Link to={addressOf.webhook(each.name)}>{labelOf(each)}</Link>,
              },
              {
                title: 'Records',
                cell: ({ object }) => workspace.model(object)?.pluralLabel ?? object,
              },
              { title: 'On', cell: ({ triggers }) => triggers.map(humanize).join(', ') },
              {
                title: 'Status',
                cell: ({ whyOff }) => (
                  <>
                    <Badge tone={whyOff ? 'neutral' : 'good'}>{whyOff ? 'Off' : 'On'}</Badge>{' '}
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
