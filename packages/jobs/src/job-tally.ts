/** This node's tries at one kind of job, since it started. One that another node won ends uncounted. */
export interface JobTally {
  running: number;
  done: number;
  /** It failed, and the job is to be tried again. */
  retried: number;
  /** It failed, and the job is given up. */
  failed: number;
}
