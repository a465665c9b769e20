import { useQuery } from '@tanstack/react-query';
import { Archive } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Change } from '../plan/change.js';
import { describeRows } from '../plan/describe-step.js';
import { usePlanDialog } from '../plan/use-plan-dialog.js';
import { api } from '../server/client.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';

export function RetiredScreen(): ReactNode {
  const query = useQuery({
    queryKey: ['retired'],
    queryFn: async () => (await api.listRetired()).items,
  });
  const [planDialog, plan] = usePlanDialog();
  const ids = query.data?.map(({ id }) => id) ?? [];
  return (
    <Page
      title="Retired storage"
      parent={{ label: 'Packages', to: '/packages' }}
      subtitle="Tables and columns that are hidden and kept, so that an undo brings their data back."
      actions={
        ids.length > 1 && (
          <Button onClick={() => plan(purge('all retired storage', ids))}>Purge all</Button>
        )
      }
    >
      <Loaded query={query}>
        {(items) => (
          <Table
            label="Retired storage"
            rows={items.map((item) => ({
              ...item,
              name: [item.object, item.field].filter(Boolean).join('.'),
            }))}
            keyOf={({ id }) => id}
            empty={
              <Empty icon={Archive} title="Nothing is retired">
                When a field or an object is removed, its data waits here.
              </Empty>
            }
            columns={[
              { title: 'Storage', cell: ({ name }) => <code>{name}</code> },
              {
                title: 'Why',
                cell: ({ reason, type = '' }) =>
                  reason === 'removed' ? 'Removed' : `Converted from ${type}`,
              },
              { title: 'Retired', cell: ({ retiredAt }) => <Timestamp at={retiredAt} /> },
              { title: 'Holds', kind: 'number', cell: describeRows },
              {
                title: 'Actions',
                kind: 'actions',
                cell: ({ id, name }) => (
                  <Button
                    variant="quiet"
                    aria-label={`Purge ${name}`}
                    onClick={() => plan(purge(name, [id]))}
                  >
                    Purge
                  </Button>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {planDialog}
    </Page>
  );
}

function purge(what: string, ids: string[]): Change {
  return {
    title: `Purge ${what}`,
    description:
      'This is the one step that destroys data. A later undo brings the field or object back empty.',
    verb: 'Purge',
    outcome: 'Purged',
    isFinal: true,
    write: (verbs, { query }) => verbs.purgeRetired({ query, body: { ids } }),
  };
}
