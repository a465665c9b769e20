import type { RunStatus } from '@objectsmith/spec';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { NextPageButton } from '../ui/next-page-button.js';
import { t } from '../words/t.js';
import { RunDetails } from './run-details.js';

/** How often the list is read again while a run is under way, and while one is paused. */
const POLL_MS = { busy: 2000, paused: 15_000 };

type Props = { status?: RunStatus | undefined; empty?: string } & (
  { flow: string; recordId: string | undefined } | { flow?: undefined; recordId: string }
);

/** The runs of one flow, of one record, or of both. */
export function RunList(props: Props): ReactNode {
  const { flow, recordId, status, empty = t('No runs yet') } = props;
  const query = useInfiniteQuery({
    queryKey: ['runs', flow, status, recordId],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: cursor }) =>
      props.flow === undefined
        ? api.listRecordRuns({ query: { recordId: props.recordId, cursor } })
        : api.listFlowRuns({ name: props.flow, query: { status, recordId, cursor } }),
    getNextPageParam: ({ hasMore, nextCursor }) => (hasMore ? nextCursor : undefined),
    refetchInterval: ({ state }) => {
      const open = state.data?.pages[0]?.runs.filter((run) => run.finishedAt === undefined) ?? [];
      return open.length > 0 && POLL_MS[open.every((run) => run.waits) ? 'paused' : 'busy'];
    },
  });
  return (
    <>
      <Loaded query={query}>
        {({ pages }) => {
          const runs = pages.flatMap((page) => page.runs);
          return runs.length === 0 ? (
            <Empty icon={Workflow} title={empty} />
          ) : (
            <ul className="lines card" aria-label={t('Runs')}>
              {runs.map((run, at) => (
                <li key={run.id}>
                  <RunDetails run={run} isOpen={at === 0} namesFlow={flow === undefined} />
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
      <NextPageButton query={query}>{t('Show older runs')}</NextPageButton>
    </>
  );
}
