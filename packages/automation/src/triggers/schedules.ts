import { isOverLimit } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { Foundation } from '@objectsmith/feature';
import {
  homesOf,
  remarkOn,
  Timetable,
  timingOf,
  type Appointment,
  type JobClock,
} from '@objectsmith/jobs';
import { armedFlows } from '../armed-flows.js';
import type { ArmedFlow, ScheduleTrigger } from '../definition/armed-flow.js';
import { newRun, queueRuns } from '../queue/run-queue.js';
import { RUNS, SCHEDULES } from '../tables.js';
import { queueDateSearches } from './date-search.js';

/** Every hour begins a day somewhere, and a record may get its date in the course of one. */
const HOURLY = '0 * * * *';

/** The clock that queues scheduled runs, and the searches for records whose date has come. */
export function schedules(parts: Foundation): JobClock {
  function appointmentsIn({ registry }: Snapshot): Map<string, Appointment> {
    const appointments = new Map<string, Appointment>();
    for (const flow of armedFlows(registry).values()) {
      const { trigger } = flow;
      if (trigger.kind !== 'schedule') continue;
      const { schedule = HOURLY, dates } = trigger;
      // It may have been stored while schedules of its type did not run.
      if (remarkOn(schedule)?.isFault) continue;
      const isTenanted = dates && registry.object(dates.object)?.tenanted;
      appointments.set(flow.name, {
        timing: timingOf(schedule),
        beginsAtOnce: trigger.schedule === undefined,
        async keep(transaction) {
          const { perOrganization } = trigger;
          const homes = await homesOf(
            parts.environment,
            transaction,
            isTenanted ?? perOrganization,
          );
          if (dates) await queueDateSearches(transaction, flow, homes);
          else for (const home of homes) await queue(parts, transaction, { flow, trigger }, home);
        },
      });
    }
    return appointments;
  }
  return new Timetable(parts.environment, SCHEDULES, appointmentsIn).tick;
}

/** An organization whose queue is full misses this time. So does one whose last run of an interval has not begun. */
async function queue(
  { jobs, logger }: Foundation,
  transaction: Transaction,
  { flow, trigger: { schedule } }: { flow: ArmedFlow; trigger: ScheduleTrigger },
  organizationId: string | null,
): Promise<void> {
  const place = { flow: flow.name, organizationId };
  if (typeof schedule === 'object' && schedule.type === 'interval') {
    const last = await transaction
      .table(RUNS)
      .first(place, { only: ['status'], orderBy: ['id'], descending: true });
    if (last?.status === 'pending') return;
  }
  try {
    await queueRuns(jobs, transaction, [newRun(flow, { trigger: 'schedule', organizationId })]);
  } catch (error) {
    if (!isOverLimit(error)) throw error;
    logger.warn(place, 'A scheduled run is left out: the queue is full.');
  }
}
