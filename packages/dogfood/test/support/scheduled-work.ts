import { expect } from 'vitest';
import { eventually, flow } from './flows.js';

/** Leaves an organization what a job and a `timeRelative` flow leave it, without waiting for their hour. */
export function leaveScheduledWork(app, organizationId, mark) {
  const now = new Date().toISOString();
  app.sql(`insert into sys_flow_date_mark (id, organization_id, day)
    values ('mark-${organizationId}', '${organizationId}', '${now.slice(0, 10)}')`);
  app.sql(`insert into sys_job_run (id, organization_id, job, status, attempts, error, started_at, finished_at)
    values ('run-${organizationId}', '${organizationId}', 'nightly', 'failed', 1, 'Ask member@${mark}.example', '${now}', '${now}')`);
}

/** For the fixture of a format: a job that has had its time, and a flow that has been started for today's parts. */
export async function fillScheduledWork(app) {
  const timeRelative = { object: 'part', dateField: 'created_at', withinDays: -1 };
  const schedule = { type: 'interval', intervalMs: 1000 };
  await app.operator.ok('POST', '/marketplace/install-local', {
    manifest: {
      id: 'com.test.scheduled',
      version: '1.0.0',
      jobs: [{ name: 'often', handler: 'absent', schedule }],
      flows: [flow('new_parts', { timeRelative }, [])],
    },
  });
  await eventually(() => {
    expect(app.sql('select id from sys_job_run')).toHaveLength(1);
    expect(app.sql('select id from sys_flow_date_mark')).not.toEqual([]);
  });
  // So that they are not swept, whenever the fixture is opened.
  app.sql(
    "update sys_job_run set finished_at = '9999'; update sys_flow_date_mark set day = '9999'",
  );
}
