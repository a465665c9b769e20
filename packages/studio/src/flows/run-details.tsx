import type { FlowRun, FlowStep, RunStatus } from '@objectsmith/spec';
import type { ReactNode } from 'react';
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

/** One run, which unfolds into its steps. */
export function RunDetails({
  flow,
  run,
  isOpen,
}: {
  flow: string;
  run: FlowRun;
  isOpen: boolean;
}): ReactNode {
  const { status, startedAt, finishedAt, retries, recordId, steps, error } = run;
  const facts = [
    counted(steps.length, 'step'),
    retries > 0 && `tried ${retries + 1} times`,
    finishedAt && `${(Date.parse(finishedAt) - Date.parse(startedAt)).toLocaleString()} ms`,
  ];
  return (
    <details open={isOpen}>
      <summary className="line">
        <Badge tone={TONES[status]}>{humanize(status)}</Badge>
        <span className="grow">
          <Timestamp at={startedAt} />
        </span>
        <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
      </summary>
      <div className="line-details stack tight">
        {error && <Notice tone="warning">{error}</Notice>}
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
        <small>
          Run {run.id}
          {recordId && `, for the record ${recordId}`}
        </small>
      </div>
    </details>
  );
}
