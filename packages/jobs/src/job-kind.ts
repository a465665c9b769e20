import type { Transaction } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import type { z } from 'zod';

/** A job in the hands of its handler. */
export interface Job<Payload> {
  readonly id: string;
  readonly payload: Payload;
  /** Aborts when this node stops. */
  readonly stopping: AbortSignal;
  /** Whether a failure now would be followed by another try. */
  readonly mayRetry: boolean;
  /**
   * Runs work in a write transaction that also claims the job, so that it lands on one node only. The job
   * ends with it, unless the work calls `hold`: then this node keeps the job for that long, to go on outside.
   */
  step<Result>(
    work: (
      transaction: Transaction,
      snapshot: Snapshot,
      hold: (milliseconds: number) => void,
    ) => Promise<Result>,
  ): Promise<Result>;
  /** Lets go of a job that a step holds. It is taken up afresh when that hold ends, and no retry is spent. */
  putOff(): void;
  /** Says that what had failed is now behind the job, so that a later failure has all of its retries. */
  forgetFailures(): void;
}

/** The wait before the first retry doubles with each further one, up to an hour. */
export interface RetryRule {
  maxRetries: number;
  backoffMs: number;
}

/** A failed try. Its reason is fit to be shown to users. */
export interface FailedTry {
  id: string;
  reason: string;
  /** The retries that the job has been given for this failure, the next one included. */
  retries: number;
  isLast: boolean;
}

/** One kind of job. Nothing here is optional, so that nothing is forgotten. */
export interface JobKind<Payload extends Json = Json, Result = unknown> {
  /** It is stored with each job. */
  name: string;
  payload: z.ZodType<Payload>;
  /**
   * Does the work. Several nodes may begin, and the first `step` picks one: so begin with that, and call out only
   * under its `hold`. It fails by throwing: a `JobFailure` for what is expected, and anything else is logged.
   */
  run(job: Job<Payload>): Promise<Result>;
  /** Absent for a job that is never tried again, not even after a stop. */
  retry(payload: Payload): RetryRule | undefined;
  /** Notes a failed try, in the transaction that puts the job off or ends it. */
  failed(transaction: Transaction, failure: FailedTry): Promise<unknown>;
}

/** A try has failed, for a reason that is no defect. */
export class JobFailure extends Error {
  /** The next try comes no sooner than `waitMs` from now. */
  constructor(
    message: string,
    readonly waitMs = 0,
  ) {
    super(message);
  }
}
