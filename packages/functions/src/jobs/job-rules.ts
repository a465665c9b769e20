import { remarkOn } from '@objectsmith/jobs';
import { RUNS_EVERYWHERE, type TypeRules } from '@objectsmith/registry';
import { issueAt, LIMITS, type Findings, type JobDefinition } from '@objectsmith/spec';
import { isWhole } from './armed-jobs.js';

export const jobRules: TypeRules<JobDefinition> = {
  references: () => [],
  check(job, { row, isWalled }) {
    if (!isWhole(job)) {
      const message = 'This job is kept and does not run: it needs a "schedule" and a "handler".';
      return { problems: [], warnings: [issueAt(row, [], 'not_armed', message)] };
    }
    const { schedule, timeout = 0, perOrganization } = job;
    const { problems, warnings }: Findings = { problems: [], warnings: [] };
    const remark = remarkOn(schedule);
    if (remark) {
      const { isFault, code, message } = remark;
      (isFault ? problems : warnings).push(issueAt(row, ['schedule'], code, message));
    }
    if (timeout > LIMITS.jobMs.most) {
      const message = `A try is given up after ${LIMITS.jobMs.most} ms at the latest.`;
      warnings.push(issueAt(row, ['timeout'], 'capped', message));
    }
    if (isWalled && perOrganization === undefined) {
      const message = `This job runs in no organization, so it reaches no tenant's records. Set "perOrganization" to true to run it in each, or to false if that is meant.`;
      warnings.push(issueAt(row, [], 'no_organization', message));
    }
    return { problems, warnings };
  },
  isIdle: ({ enabled }) => enabled === false,
  reach: () => RUNS_EVERYWHERE,
  ownRecords: null,
};
