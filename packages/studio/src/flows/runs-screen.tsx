import type { FlowDefinition } from '@objectsmith/spec';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Play, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { labelOf } from '../text/words.js';
import { Button } from '../ui/button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { LinkButton } from '../ui/link-button.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Tabs } from '../ui/tabs.js';
import { useParameter } from '../ui/use-parameter.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { FLOWS_QUERY, TRIGGERS } from './flows-query.js';
import { RunDetails } from './run-details.js';
import { RunDialog } from './run-dialog.js';

const POLL_MS = 2000;

export function RunsScreen(): ReactNode {
  const name = useParameter('name');
  const isAuthor = useWorkspace().holds('manage_metadata');
  const flow = useQuery(FLOWS_QUERY).data?.find((each) => each.name === name);
  // Someone who may not read the flow still gets its steps.
  const { data: definition } = useQuery({
    queryKey: ['flow', name],
    queryFn: async () =>
      (await api.getPublishedItem({ type: 'flow', name })) as unknown as FlowDefinition,
  });
  const status = useSearchValues()[0].has('failed') ? 'failed' : undefined;
  const query = useInfiniteQuery({
    queryKey: ['runs', name, status],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam }) => api.listFlowRuns({ name, query: { status, cursor: pageParam } }),
    getNextPageParam: ({ hasMore, nextCursor }) => (hasMore ? nextCursor : undefined),
    refetchInterval: ({ state }) =>
      state.data?.pages[0]?.runs.some((run) => run.finishedAt === undefined) === true && POLL_MS,
  });
  return (
    <Page
      title={labelOf(flow ?? { name })}
      parent={{ label: 'Flows', to: '/flows' }}
      subtitle={flow?.trigger && TRIGGERS[flow.trigger]}
      actions={
        <>
          {isAuthor && flow?.packageId && (
            <LinkButton to={addressOf.item(flow.packageId, { type: 'flow', name })}>
              Definition
            </LinkButton>
          )}
          {flow?.mayStart && flow.trigger === 'manual' && (
            <DialogButton
              variant="primary"
              icon={Play}
              dialog={(close) => <RunDialog name={name} onClose={close} />}
            >
              Run
            </DialogButton>
          )}
        </>
      }
    >
      <Tabs
        label="Runs"
        tabs={[
          { label: 'All runs', to: addressOf.flow(name), isCurrent: !status },
          { label: 'Failed', to: '?failed', isCurrent: status !== undefined },
        ]}
      />
      <Loaded query={query}>
        {({ pages }) => {
          const runs = pages.flatMap((page) => page.runs);
          return runs.length === 0 ? (
            <Empty icon={Workflow} title={status ? 'No run has failed' : 'No runs yet'} />
          ) : (
            <ul className="lines card" aria-label="Runs">
              {runs.map((run, at) => (
                <li key={run.id}>
                  <RunDetails
                    flow={name}
                    object={flow?.object}
                    definition={definition}
                    run={run}
                    isOpen={at === 0}
                  />
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          Show older runs
        </Button>
      )}
    </Page>
  );
}
