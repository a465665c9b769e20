import { inZone, onFirstUse, parseTimestamp, UTC } from '@objectsmith/core';
import { LIMITS, type Schedule } from '@objectsmith/spec';
import type * as Croner from 'croner';

/** A schedule in one form. */
export interface Timing {
  /** Tells it from every other timing. It is stored. */
  key: string;
  /** Its first time after `now`, if there is one. `last` is the one before. It throws for a malformed schedule. */
  next(now: Date, last?: Date): Date | undefined;
}

const croner = onFirstUse('croner', import.meta.url) as () => typeof Croner;

/** Later times would not sort as text. */
const LATEST = Date.UTC(9999, 0);

export function timingOf(schedule: Schedule): Timing {
  if (typeof schedule === 'string') return timingOf({ expression: schedule });
  if (schedule.type === 'interval') return every(Math.max(schedule.intervalMs, LIMITS.intervalMs));
  if (schedule.type === 'once') return once(schedule.at);
  const { expression, timezone = UTC } = schedule;
  const pattern = typeof expression === 'string' ? expression : expression.source;
  return {
    key: `${timezone} ${pattern}`,
    next: (now) => new (croner().Cron)(pattern, { timezone }).nextRun(now) ?? undefined,
  };
}

/** It keeps its beat, however late a time is noticed. */
function every(intervalMs: number): Timing {
  return {
    key: `every ${intervalMs}`,
    next(now, last = now) {
      const time = +last + (Math.floor((+now - +last) / intervalMs) + 1) * intervalMs;
      return time < LATEST ? new Date(time) : undefined;
    },
  };
}

function once(at: string): Timing {
  return {
    key: `once ${at}`,
    next(now) {
      const time = parseTimestamp(inZone(at, UTC));
      if (!time) throw new Error('"at" is a moment such as "2031-03-04T09:00:00Z".');
      return time > now ? new Date(+time) : undefined;
    },
  };
}

/** What an author is told of a schedule. With `isFault`, it cannot run. */
export function remarkOn(
  schedule: Schedule,
): { isFault: boolean; code: string; message: string } | undefined {
  const fault = { isFault: true, code: 'invalid_schedule' };
  const timed = typeof schedule === 'string' ? undefined : schedule;
  try {
    if (!timingOf(schedule).next(new Date())) {
      return timed?.type === 'once'
        ? {
            isFault: false,
            code: 'time_passed',
            message: 'This time has passed, so it starts nothing.',
          }
        : { ...fault, message: 'This schedule never comes.' };
    }
  } catch (error) {
    const reason = (error as Error).message.replace(/^\w+: /, '');
    return { ...fault, message: `The schedule is not valid. ${reason}` };
  }
  if (timed?.type !== 'interval' || timed.intervalMs >= LIMITS.intervalMs) return undefined;
  const message = `An interval counts as ${LIMITS.intervalMs} ms at least.`;
  return { isFault: false, code: 'capped', message };
}
