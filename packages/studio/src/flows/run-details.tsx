import type { FlowDefinition, FlowRun, FlowStep, RunStatus } from '@objectsmith/spec';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { RecordReference } from '../fields/record-reference.js';
import { counted, humanize } from '../text/words.js';
import { Badge, type Tone } from '../ui/badge.js';
import { Notice } from '../ui/notice.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';

const TONES: Record<RunStatus | FlowStep['status'], Tone> = {
  pending: 'neutral',
  running: 'accent',
  retrying: 'warning',
  completed: 'good',
  failed: 'danger',
  cancelled: 'neutral',
  success: 'good',
  failure: 'danger',
  undone: 'warning',
  waiting: 'accent',
};

const RunGraph = lazy(async () => ({ default: (await import('./run-graph.js')).RunGraph }));

/** One run, which unfolds into its steps. */
export function RunDetails({
  flow,
  object,
  definition,
  run,
  isOpen,
}: {
  flow: string;
  /** The object whose writes start it. */
  object: string | undefined;
  definition: FlowDefinition | undefined;
  run: FlowRun;
  isOpen: boolean;
}): ReactNode {
  const { status, startedAt, finishedAt, retries, recordId, steps, error } = run;
  const [isShown, setShown] = useState(isOpen);
  const facts = [
    counted(steps.length, 'step'),
    retries > 0 && `tried ${retries + 1} times`,
    finishedAt && `${(Date.parse(finishedAt) - Date.parse(startedAt)).toLocaleString()} ms`,
  ];
  return (
    <details open={isShown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary className="line">
        <Badge tone={TONES[status]}>{humanize(status)}</Badge>
        <span className="grow">
          <Timestamp at={startedAt} />
        </span>
        <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
      </summary>
      <div className="line-details stack tight">
        {error && <Notice tone="warning">{error}</Notice>}
        {isShown && object && recordId && (
          <p>
            For <RecordReference object={object} id={recordId} />
          </p>
        )}
        {isShown && definition && (
          <Suspense>
            <RunGraph flow={definition} steps={steps} />
          </Suspense>
        )}
        <Table
          label="Steps"
          rows={[...steps.entries()]}
          keyOf={([at]) => at}
          columns={[
            { title: 'Step', kind: 'center', cell: ([at]) => at + 1 },
            {
              title: 'Node',
              cell: ([, step]) => (
                <code>{step.flow === flow ? step.nodeId : `${step.flow} › ${step.nodeId}`}</code>
              ),
            },
            { title: 'Type', cell: ([, step]) => humanize(step.nodeType) },
            {
              title: 'Outcome',
              cell: ([, step]) => (
                <>
                  <Badge tone={TONES[step.status]}>{humanize(step.status)}</Badge> {step.error}
                </>
              ),
            },
          ]}
        />
        <small>Run {run.id}</small>
      </div>
    </details>
  );
}
