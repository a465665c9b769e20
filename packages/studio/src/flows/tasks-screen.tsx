import type { FlowResult } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { ListChecks, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { labelOf } from '../text/words.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { Section } from '../ui/section.js';
import { Timestamp } from '../ui/timestamp.js';
import { useToast } from '../ui/toasts.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { SCREENS_QUERY } from './flows-query.js';
import { outcomeOf, ScreenDialog } from './screen-dialog.js';

/** The screens that wait for the user, and the flows with screens that they may start. `?flow=…&run=…` opens one. */
export function TasksScreen(): ReactNode {
  const [query, toast] = [useQuery(SCREENS_QUERY), useToast()];
  const [search, setSearch] = useSearchValues();
  const [flow, runId] = [search.get('flow'), search.get('run')];
  const labelFor = (name: string): string => {
    const { flows = [], waiting = [] } = query.data ?? {};
    const known =
      flows.find((each) => each.name === name) ?? waiting.find((each) => each.flow === name);
    return labelOf({ name, label: known?.label });
  };
  const start = useAction(
    (name: string) => api.triggerFlow({ name, body: {} }),
    (result: FlowResult, name) =>
      result.screen
        ? setSearch({ flow: name, run: result.runId })
        : toast(outcomeOf(labelFor(name), result)),
  );
  return (
    <Page narrow title={t('Tasks')} subtitle={t('Flows that ask for your input, step by step.')}>
      <Failure error={start.error} />
      {flow && runId && (
        <OpenRun
          key={runId}
          {...{ flow, runId }}
          label={labelFor(flow)}
          onClose={() => setSearch({ flow: undefined, run: undefined }, { replace: true })}
        />
      )}
      <Loaded query={query}>
        {({ flows, waiting }) => (
          <>
            {waiting.length > 0 && (
              <Section title={t('Waiting for your input')}>
                <ul className="lines card">
                  {waiting.map((each, at) => (
                    <li key={`${each.runId} ${at}`} className="line">
                      <span className="grow">
                        <strong>{labelFor(each.flow)}</strong> {each.title}
                        <br />
                        <small>
                          <Timestamp at={each.since} />
                        </small>
                      </span>
                      <Button
                        aria-label={t('Continue {name}', { name: labelFor(each.flow) })}
                        onClick={() => setSearch({ flow: each.flow, run: each.runId })}
                      >
                        {t('Continue')}
                      </Button>
                    </li>
                  ))}
                </ul>
              </Section>
            )}
            {flows.length > 0 && (
              <Section title={t('Start a task')}>
                <ul className="lines card">
                  {flows.map((each) => (
                    <li key={each.name} className="line">
                      <span className="grow">
                        <strong>{labelOf(each)}</strong>{' '}
                        <span className="muted">{each.description}</span>
                      </span>
                      <Button
                        icon={Play}
                        aria-label={t('Start {name}', { name: labelOf(each) })}
                        busy={start.isPending && start.variables === each.name}
                        onClick={() => start.mutate(each.name)}
                      >
                        {t('verb::Start')}
                      </Button>
                    </li>
                  ))}
                </ul>
              </Section>
            )}
            {flows.length + waiting.length === 0 && (
              <Empty icon={ListChecks} title={t('No task is waiting for you')} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function OpenRun({
  runId,
  ...dialog
}: {
  flow: string;
  runId: string;
  label: string;
  onClose: () => void;
}): ReactNode {
  const { data, error } = useQuery({
    queryKey: ['screen', runId],
    queryFn: () => api.getScreen({ name: dialog.flow, runId }),
    staleTime: 'static',
    gcTime: 0,
  });
  if (data) return <ScreenDialog result={data} {...dialog} />;
  return hasCode(error, 'RESOURCE_NOT_FOUND') ? (
    <Notice tone="warning">{t('That task no longer waits for you.')}</Notice>
  ) : (
    <Failure error={error} />
  );
}
