import { useQuery } from '@tanstack/react-query';
import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { labelOf } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { FLOWS_QUERY, TRIGGERS } from './flows-query.js';

export function FlowsScreen(): ReactNode {
  return (
    <Page title="Flows" subtitle="Open one to see its runs in this organization.">
      <Loaded query={useQuery(FLOWS_QUERY)}>
        {(flows) => (
          <Table
            label="Flows"
            rows={flows}
            keyOf={({ name }) => name}
            empty={
              <Empty icon={Workflow} title="No flows">
                A flow is an item of a package. It is listed here once it is published.
              </Empty>
            }
            columns={[
              {
                title: 'Flow',
                cell: (flow) => <Link to={addressOf.flow(flow.name)}>{labelOf(flow)}</Link>,
              },
              { title: 'Name', cell: ({ name }) => <code>{name}</code> },
              { title: 'Starts', cell: ({ trigger }) => trigger && TRIGGERS[trigger] },
              {
                title: 'Status',
                cell: ({ armed }) => (
                  <Badge tone={armed ? 'good' : 'neutral'}>{armed ? 'Armed' : 'Not armed'}</Badge>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
