import type { Delivery, DeliveryStatus } from '@objectsmith/spec';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { RecordReference } from '../fields/record-reference.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { labelOf } from '../text/words.js';
import { Badge, type Tone } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { NextPageButton } from '../ui/next-page-button.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Tabs } from '../ui/tabs.js';
import { Timestamp } from '../ui/timestamp.js';
import { useParameter } from '../ui/use-parameter.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { triggerLabel } from './trigger-label.js';
import { WEBHOOKS_QUERY } from './webhooks-query.js';

const POLL_MS = 2000;
const PAGE = 50;

const STATUSES: Record<DeliveryStatus, { label: string; tone: Tone }> = {
  pending: { label: t('Pending'), tone: 'neutral' },
  retrying: { label: t('Retrying'), tone: 'warning' },
  delivered: { label: t('Delivered'), tone: 'good' },
  failed: { label: t('Failed'), tone: 'danger' },
  cancelled: { label: t('Cancelled'), tone: 'neutral' },
};

export function DeliveriesScreen(): ReactNode {
  const name = useParameter('name');
  const webhook = useQuery(WEBHOOKS_QUERY).data?.find((each) => each.name === name);
  const status = useSearchValues()[0].has('failed') ? 'failed' : undefined;
  const query = useInfiniteQuery({
    queryKey: ['deliveries', name, status],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam }) =>
      api.listDeliveries({ name, query: { status, limit: PAGE, cursor: pageParam } }),
    getNextPageParam: ({ nextCursor }) => nextCursor,
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ deliveries }) => deliveries.some((each) => !each.finishedAt)) ===
        true && POLL_MS,
  });
  const pages = query.data?.pages.map(({ deliveries }) => deliveries) ?? [];
  const resend = useAction(async (batches: Delivery[][]) => {
    for (const batch of batches) {
      await api.resendDeliveries({ name, body: { ids: batch.map(({ id }) => id) } });
    }
  });
  const isOn = webhook !== undefined && webhook.whyOff === undefined;
  return (
    <Page
      title={labelOf(webhook ?? { name })}
      parent={{ label: t('Webhooks'), to: '/webhooks' }}
      subtitle={webhook?.whyOff ?? t('Its deliveries of the last 30 days.')}
      actions={
        isOn &&
        status &&
        pages.flat().length > 0 && (
          <Button icon={Send} busy={resend.isPending} onClick={() => resend.mutate(pages)}>
            {t('Send these again')}
          </Button>
        )
      }
    >
      <Tabs
        label={t('Deliveries')}
        tabs={[
          { label: t('All deliveries'), to: addressOf.webhook(name), isCurrent: !status },
          { label: t('Failed'), to: '?failed', isCurrent: status !== undefined },
        ]}
      />
      <Failure error={resend.error} />
      <Loaded query={query}>
        {() => (
          <Table
            label={t('Deliveries')}
            rows={pages.flat()}
            keyOf={({ id }) => id}
            empty={
              <Empty icon={Send} title={status ? t('None has failed') : t('No deliveries yet')} />
            }
            columns={[
              { title: t('Written'), cell: ({ createdAt }) => <Timestamp at={createdAt} exact /> },
              { title: t('Action'), cell: ({ action }) => triggerLabel(action) },
              {
                title: t('Record'),
                cell: ({ object, recordId, action }) =>
                  object && action !== 'delete' ? (
                    <RecordReference object={object} id={recordId} />
                  ) : (
                    <code>{recordId}</code>
                  ),
              },
              { title: t('Tries'), kind: 'center', cell: ({ attempts }) => attempts },
              {
                title: t('Outcome'),
                cell: (each) => (
                  <>
                    <Badge tone={STATUSES[each.status].tone}>{STATUSES[each.status].label}</Badge>{' '}
                    {each.error}
                  </>
                ),
              },
              {
                title: t('Resend'),
                cell: (each) =>
                  isOn &&
                  each.finishedAt && (
                    <Button variant="quiet" onClick={() => resend.mutate([[each]])}>
                      {t('Send again')}
                    </Button>
                  ),
              },
            ]}
          />
        )}
      </Loaded>
      <NextPageButton query={query}>{t('Show older deliveries')}</NextPageButton>
    </Page>
  );
}
