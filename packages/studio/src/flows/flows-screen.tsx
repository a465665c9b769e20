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
import { plural, t } from '../words/t.js';
import { FLOWS_QUERY, TRIGGERS } from './flows-query.js';

export function FlowsScreen(): ReactNode {
  return (
    <Page title={t('Flows')} subtitle={t('Open one to see its runs in this organization.')}>
      <Loaded query={useQuery(FLOWS_QUERY)}>
        {(flows) => (
          <Table
            label={t('Flows')}
            rows={flows}
            keyOf={({ name }) => name}
            empty={
              <Empty icon={Workflow} title={t('No flows')}>
                {t('A flow is an item of a package. It is listed here once it is published.')}
              </Empty>
            }
            columns={[
              {
                title: t('Flow'),
                cell: (flow) => <Link to={addressOf.flow(flow.name)}>{labelOf(flow)}</Link>,
              },
              {
                title: t('Runs'),
                cell: ({ name, failed, paused }) => (
                  <span className="row">
                    {failed > 0 && (
                      <Link to={`${addressOf.flow(name)}?failed`}>
                        <Badge tone="danger">
                          {plural(failed, '{count} has failed', '{count} have failed')}
                        </Badge>
                      </Link>
                    )}
                    {paused > 0 && (
                      <Link to={`${addressOf.flow(name)}?paused`}>
                        <Badge tone="accent">
                          {plural(paused, '{count} is waiting', '{count} are waiting')}
                        </Badge>
                      </Link>
                    )}
                  </span>
                ),
              },
              { title: t('Name'), cell: ({ name }) => <code>{name}</code> },
              { title: t('Starts'), cell: ({ trigger }) => trigger && TRIGGERS[trigger] },
              {
                title: t('Status'),
                cell: ({ armed, removed }) => (
                  <Badge tone={armed ? 'good' : 'neutral'}>
                    {removed ? t('Removed') : armed ? t('Armed') : t('Not armed')}
                  </Badge>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
