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
import { t } from '../words/t.js';

export function RetiredScreen(): ReactNode {
  const query = useQuery({
    queryKey: ['retired'],
    queryFn: async () => (await api.listRetired()).items,
  });
  const [planDialog, plan] = usePlanDialog();
  const ids = query.data?.map(({ id }) => id) ?? [];
  return (
    <Page
      title={t('Retired storage')}
      parent={{ label: t('Packages'), to: '/packages' }}
      subtitle={t(
        'Tables and columns that are hidden and kept, so that an undo brings their data back.',
      )}
      actions={
        ids.length > 1 && (
          <Button onClick={() => plan(purge(t('Purge all retired storage'), ids))}>
            {t('Purge all')}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(items) => (
          <Table
            label={t('Retired storage')}
            rows={items.map((item) => ({
              ...item,
              name: [item.object, item.field].filter(Boolean).join('.'),
            }))}
            keyOf={({ id }) => id}
            empty={
              <Empty icon={Archive} title={t('Nothing is retired')}>
                {t('When a field or an object is removed, its data waits here.')}
              </Empty>
            }
            columns={[
              { title: t('Storage'), cell: ({ name }) => <code>{name}</code> },
              {
                title: t('Why'),
                cell: ({ reason, type = '' }) =>
                  reason === 'removed' ? t('Removed') : t('Converted from {type}', { type }),
              },
              { title: t('Retired'), cell: ({ retiredAt }) => <Timestamp at={retiredAt} /> },
              { title: t('Holds'), kind: 'number', cell: describeRows },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: ({ id, name }) => (
                  <Button
                    variant="quiet"
                    aria-label={t('Purge {name}', { name })}
                    onClick={() => plan(purge(t('Purge {name}', { name }), [id]))}
                  >
                    {t('Purge')}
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

function purge(title: string, ids: string[]): Change {
  return {
    title,
    description: t(
      'This is the one step that destroys data. A later undo brings the field or object back empty.',
    ),
    verb: t('Purge'),
    outcome: t('Purged'),
    isFinal: true,
    write: (verbs, { query }) => verbs.purgeRetired({ query, body: { ids } }),
  };
}
