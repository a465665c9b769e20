import type { RemovedOrganization } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { Building2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api, client } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Failure } from '../ui/failure.js';
import { isRepeat } from '../ui/is-repeat.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { FinalDialog, PLAN_QUERY } from './final-dialog.js';
import { RemovalPlanView } from './removal-plan-view.js';

/** The operator's list. */
export function RemovedOrganizations(): ReactNode {
  const query = useQuery({
    queryKey: ['removed'],
    queryFn: () => api.listRemovedOrganizations(),
    refetchInterval: ({ state }) =>
      state.data?.some((each) => each.state === 'erasing') ? 1000 : false,
  });
  const restore = useAction((organizationId: string) =>
    api.restoreOrganization({ body: { organizationId } }),
  );
  const [erasing, setErasing] = useState<RemovedOrganization>();
  return (
    <Section
      title={t('Removed organizations')}
      description={t('Each can be restored whole until its erasure begins.')}
    >
      <Failure error={restore.error} />
      <Loaded query={query}>
        {(rows) => (
          <Table
            label={t('Removed organizations')}
            rows={rows}
            keyOf={({ id }) => id}
            empty={<Empty icon={Building2} title={t('No organization is removed')} />}
            columns={[
              {
                title: t('Organization'),
                cell: ({ name, slug }) => (
                  <>
                    <strong>{name}</strong> <small>{slug}</small>
                  </>
                ),
              },
              { title: t('Removed'), cell: ({ removedAt }) => <Timestamp at={removedAt} /> },
              {
                title: t('Erasure'),
                cell: ({ state, eraseAt, failure }) =>
                  state === 'removed' ? (
                    <Timestamp at={eraseAt} />
                  ) : (
                    <>
                      <Badge tone="warning">{t('Being erased')}</Badge>
                      {failure && <small>{t('{failure} It is tried again.', { failure })}</small>}
                    </>
                  ),
              },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: (row) =>
                  row.state === 'removed' && (
                    <>
                      <Button
                        variant="quiet"
                        aria-label={t('Restore {name}', { name: row.name })}
                        busy={restore.isPending}
                        // The next row moves up under the pointer, and must not get a second click.
                        onClick={(event) => isRepeat(event) || restore.mutate(row.id)}
                      >
                        {t('Restore')}
                      </Button>
                      <Button
                        variant="quiet"
                        aria-label={t('Erase {name}', { name: row.name })}
                        onClick={() => setErasing(row)}
                      >
                        {t('Erase now')}
                      </Button>
                    </>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
      {erasing && <EraseDialog organization={erasing} onClose={() => setErasing(undefined)} />}
    </Section>
  );
}

interface DialogProps {
  organization: RemovedOrganization;
  onClose: () => void;
}

function EraseDialog({ organization: { id, name }, onClose }: DialogProps): ReactNode {
  const body = { organizationId: id };
  const plan = useQuery({
    ...PLAN_QUERY,
    queryKey: ['erasure', id],
    queryFn: () => client.plan.eraseOrganization({ body }),
  });
  const erase = useAction(() => api.eraseOrganization({ body, query: { force: true } }), onClose);
  return (
    <FinalDialog
      verb={t('Erase')}
      title={t('Erase {name}?', { name })}
      description={t('This destroys its data now. Nothing brings it back.')}
      action={erase}
      {...{ name, plan, onClose }}
    >
      {(shown) => <RemovalPlanView plan={shown} />}
    </FinalDialog>
  );
}
