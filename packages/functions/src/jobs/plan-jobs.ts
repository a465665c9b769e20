import { chunks } from '@objectsmith/core';
import type { Snapshot } from '@objectsmith/engine';
import type { FunctionCaller } from '@objectsmith/feature';
import { JOBS, timingOf } from '@objectsmith/jobs';
import type { CommitParticipant } from '@objectsmith/metadata-protocol';
import { issueAt, LIMITS, type Issue } from '@objectsmith/spec';
import { armedJobs } from './armed-jobs.js';
import { ended, JOB_RUNS } from './tables.js';

/** Says in a plan which jobs begin to run, and ends the runs of those that a change removes or switches off. */
export function planJobs(functions: FunctionCaller): CommitParticipant {
  return {
    prepare({ snapshot, store }) {
      const before = armedJobs(snapshot.registry);
      const stopped = ({ registry }: Snapshot): string[] =>
        [...before.keys()].filter((name) => !armedJobs(registry).has(name));
      const note = (name: string, code: string, message: string): Issue =>
        issueAt({ type: 'job', name }, [], code, message);
      return {
        async plan(plan, { next }) {
          const warnings = [...plan.warnings];
          for (const [name, { handler, schedule }] of armedJobs(next.registry)) {
            if (before.get(name)?.handler === handler || !functions.has(handler)) continue;
            if (!timingOf(schedule).next(new Date())) continue;
            const message = `This job will call the function "${handler}" on its schedule, with every permission.`;
            warnings.push(note(name, 'runs_as_system', message));
          }
          for (const job of stopped(next)) {
            const rows = await store.table(JOB_RUNS).count({ job, finishedAt: null });
            const message = `Its runs that have not ended are cancelled: ${rows}.`;
            if (rows > 0) warnings.push({ ...note(job, 'runs_cancelled', message), rows });
          }
          return { ...plan, warnings };
        },
        async commit({ store: transaction }, { next }) {
          const runs = transaction.table(JOB_RUNS);
          for (const job of stopped(next)) {
            const open = { job, finishedAt: null };
            for (const batch of chunks(await runs.find(open, { only: ['id'] }), LIMITS.records)) {
              await transaction.table(JOBS).delete({ id: batch.map(({ id }) => id) });
            }
            await runs.update(open, ended('cancelled', 'Its job was switched off or removed.'));
          }
          return {};
        },
      };
    },
  };
}
