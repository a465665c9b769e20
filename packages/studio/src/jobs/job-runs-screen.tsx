import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { CalendarClock, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { labelOf } from '../text/words.js';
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
import { JOBS_QUERY, Outcome, WHY_OFF } from './job-outcome.js';

const POLL_MS = 2000;

export function JobRunsScreen(): ReactNode {
  const name = useParameter('name');
  const job = useQuery(JOBS_QUERY).data?.find((each) => each.name === name);
  const status = useSearchValues()[0].has('failed') ? 'failed' : undefined;
  const query = useInfiniteQuery({
    queryKey: ['job runs', name, status],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam }) =>
      api.listJobRuns({ name, query: { status, limit: 50, cursor: pageParam } }),
    getNextPageParam: ({ nextCursor }) => nextCursor,
    refetchInterval: ({ state }) =>
      state.data?.pages[0]?.runs.some(({ finishedAt }) => !finishedAt) === true && POLL_MS,
  });
  const start = useAction(() => api.runJob({ name }));
  return (
    <Page
      title={labelOf(job ?? { name })}
      parent={{ label: t('Scheduled jobs'), to: '/jobs' }}
      subtitle={job?.whyOff && WHY_OFF[job.whyOff]}
      actions={
        job &&
        !job.whyOff && (
          <Button icon={Play} busy={start.isPending} onClick={() => start.mutate(undefined)}>
            {t('Run now')}
          </Button>
        )
      }
    >
      <Tabs
        label={t('Runs')}
        tabs={[
          { label: t('All runs'), to: addressOf.job(name), isCurrent: !status },
          { label: t('Failed'), to: '?failed', isCurrent: status !== undefined },
        ]}
      />
      <Failure error={start.error} />
      <Loaded query={query}>
        {({ pages }) => (
          <Table
            label={t('Runs')}
            rows={pages.flatMap(({ runs }) => runs)}
            keyOf={({ id }) => id}
            empty={
              <Empty
                icon={CalendarClock}
                title={status ? t('None has failed') : t('No runs yet')}
              />
            }
            columns={[
              { title: t('Started'), cell: ({ startedAt }) => <Timestamp at={startedAt} exact /> },
              { title: t('Tries'), kind: 'center', cell: ({ attempts }) => attempts },
              { title: t('Outcome'), cell: (run) => <Outcome run={run} /> },
            ]}
          />
        )}
      </Loaded>
      <NextPageButton query={query}>{t('Show older runs')}</NextPageButton>
    </Page>
  );
}
