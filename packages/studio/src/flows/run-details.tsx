import type { FlowDefinition, FlowRun, FlowStep, RunStatus } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { RecordReference } from '../fields/record-reference.js';
import { allNodes } from '../flow-designer/inner-regions.js';
import { api } from '../server/client.js';
import { asText } from '../text/json.js';
import { humanize, labelOf } from '../text/words.js';
import { Badge, type Tone } from '../ui/badge.js';
import { Notice } from '../ui/notice.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { rich } from '../words/rich.js';
import { plural, t, translate } from '../words/t.js';
import { FLOWS_QUERY } from './flows-query.js';
import { RunActions } from './run-actions.js';
import { RunWaits } from './run-waits.js';

const STATUSES: Record<RunStatus | FlowStep['status'], [label: string, tone: Tone]> = {
  pending: [t('Pending'), 'neutral'],
  running: [t('Running'), 'accent'],
  retrying: [t('Retrying'), 'warning'],
  paused: [t('Waiting'), 'accent'],
  completed: [t('Completed'), 'good'],
  failed: [t('Failed'), 'danger'],
  cancelled: [t('Cancelled'), 'neutral'],
  success: [t('Success'), 'good'],
  failure: [t('Failure'), 'danger'],
  undone: [t('Undone'), 'warning'],
  waiting: [t('Waiting'), 'accent'],
};

/** A run that took longer has waited, and its milliseconds would say nothing. */
const TIMED_MS = 60_000;

const RunGraph = lazy(async () => ({ default: (await import('./run-graph.js')).RunGraph }));

interface Props {
  run: FlowRun;
  isOpen: boolean;
  /** It stands among the runs of other flows, for one record. */
  namesFlow: boolean;
}

/** One run, which unfolds into its steps. */
export function RunDetails({ run, isOpen, namesFlow }: Props): ReactNode {
  const { flow: name, status, startedAt, finishedAt, retries, recordId, steps, error, waits } = run;
  const [isShown, setShown] = useState(isOpen);
  const flow = useQuery(FLOWS_QUERY).data?.find((each) => each.name === name);
  const { data: definition } = useQuery({
    queryKey: ['flow', name],
    queryFn: async () => (await api.getFlow({ name })) as unknown as FlowDefinition,
    enabled: isShown && flow !== undefined && !flow.removed,
  });
  const titleOf = ({ nodeId }: { nodeId: string }): string =>
    asText(definition && allNodes(definition).find(({ id }) => id === nodeId)?.label) || nodeId;
  const took = Date.parse(finishedAt ?? '') - Date.parse(startedAt);
  const facts = [
    plural(steps.length, '{count} step', '{count} steps'),
    retries > 0 && t('tried {count} times', { count: retries + 1 }),
    took < TIMED_MS && t('{count} ms', { count: took }),
  ];
  return (
    <details open={isShown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary className="line">
        <Status status={status} />
        <span className="grow">
          {namesFlow && <strong>{labelOf(flow ?? { name })} </strong>}
          <Timestamp at={startedAt} />
          <br />
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
      </summary>
      {isShown && (
        <div className="line-details stack tight">
          {error && <Notice tone="warning">{error}</Notice>}
          {!namesFlow && flow?.object && recordId && (
            <p>
              {rich('For {record}', {
                record: <RecordReference object={flow.object} id={recordId} />,
              })}
            </p>
          )}
          {waits && <RunWaits waits={waits} titleOf={titleOf} />}
          <RunActions run={run} />
          {definition && (
            <Suspense>
              <RunGraph flow={definition} steps={steps} />
            </Suspense>
          )}
          <Table
            label={t('Steps')}
            rows={[...steps.entries()]}
            keyOf={([at]) => at}
            columns={[
              { title: t('Step'), kind: 'center', cell: ([at]) => at + 1 },
              {
                title: t('Node'),
                cell: ([, step]) =>
                  step.flow === name ? titleOf(step) : `${step.flow} › ${step.nodeId}`,
              },
              { title: t('Type'), cell: ([, step]) => translate(humanize(step.nodeType)) },
              {
                title: t('Outcome'),
                cell: ([, step]) => (
                  <>
                    <Status status={step.status} /> {step.error}
                  </>
                ),
              },
            ]}
          />
          <small>{t('Run ID: {id}', { id: run.id })}</small>
        </div>
      )}
    </details>
  );
}

function Status({ status }: { status: keyof typeof STATUSES }): ReactNode {
  const [label, tone] = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}
