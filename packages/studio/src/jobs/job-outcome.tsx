import type { JobRun } from '@objectsmith/spec';
import { queryOptions } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { Badge, type Tone } from '../ui/badge.js';
import { t } from '../words/t.js';

export const JOBS_QUERY = queryOptions({
  queryKey: ['jobs'],
  queryFn: async () => (await api.listJobs()).jobs,
});

export const WHY_OFF = {
  invalid: t('It is not valid, so it does not run.'),
  dormant: t('It is off until you disable and enable its package.'),
  disabled: t('It is switched off.'),
  package_disabled: t('Its package is disabled.'),
  missing_function: t('The app lacks the function that it calls.'),
};

const STATUSES: Record<JobRun['status'], { label: string; tone: Tone }> = {
  pending: { label: t('Pending'), tone: 'neutral' },
  running: { label: t('Running'), tone: 'neutral' },
  retrying: { label: t('Retrying'), tone: 'warning' },
  completed: { label: t('Completed'), tone: 'good' },
  failed: { label: t('Failed'), tone: 'danger' },
  cancelled: { label: t('Cancelled'), tone: 'neutral' },
};

export function Outcome({ run: { status, error } }: { run: JobRun }): ReactNode {
  return (
    <>
      <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge> {error}
    </>
  );
}
