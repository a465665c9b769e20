import { useQuery } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { labelOf } from '../text/words.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { JOBS_QUERY, Outcome, WHY_OFF } from './job-outcome.js';

export function JobsScreen(): ReactNode {
  return (
    <Page title={t('Scheduled jobs')}>
      <Loaded query={useQuery(JOBS_QUERY)}>
        {(jobs) => (
          <Table
            label={t('Scheduled jobs')}
            rows={jobs}
            keyOf={({ name }) => name}
            empty={
              <Empty icon={CalendarClock} title={t('No scheduled jobs')}>
                {t('A job calls a function of the app on a schedule. It is an item of a package.')}
              </Empty>
            }
            columns={[
              {
                title: t('Job'),
                cell: (job) => <Link to={addressOf.job(job.name)}>{labelOf(job)}</Link>,
              },
              {
                title: t('Next time'),
                cell: ({ whyOff, nextAt }) =>
                  whyOff ? WHY_OFF[whyOff] : nextAt && <Timestamp at={nextAt} />,
              },
              {
                title: t('Last run'),
                cell: ({ lastRun }) => lastRun && <Timestamp at={lastRun.startedAt} />,
              },
              { title: t('Outcome'), cell: ({ lastRun }) => lastRun && <Outcome run={lastRun} /> },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
