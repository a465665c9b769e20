import { once } from 'node:events';
import type { CoreParts } from '@objectsmith/feature';
import { readBacklog, type Backlog } from './backlog.js';
import { family } from './exposition.js';
import { backlogFamilies, triesFamilies } from './families/jobs.js';
import { lockFamilies } from './families/locks.js';
import { poolFamilies } from './families/pools.js';
import { processFamilies } from './families/process.js';
import { requestFamilies, streamFamilies } from './families/requests.js';
import type { LockTally } from './lock-tally.js';
import type { RequestTally } from './request-tally.js';

/** Well within the ten seconds for which Prometheus waits by default. */
const DATABASE_MS = 2000;

/** Puts a node's figures together. Only the queue's come from the database, and the others do not wait for it long. */
export class Scraper {
  /** Scrapes share a read, so that they do not pile up at a slow database. */
  #reading: Promise<Backlog | undefined> | undefined;
  #isFailing = false;

  constructor(
    private readonly parts: CoreParts,
    private readonly own: { requests: RequestTally; locks: LockTally; version: string },
  ) {}

  async scrape(): Promise<string> {
    const { environment, engine, jobs } = this.parts;
    const { requests, locks, version } = this.own;
    this.#reading ??= this.#read();
    const silence = once(AbortSignal.timeout(DATABASE_MS), 'abort').then(() => undefined);
    const backlog = await Promise.race([this.#reading, silence]);
    return [
      family('gauge', 'objectsmith_build_info', 'The version that runs.', [[{ version }, 1]]),
      family(
        'gauge',
        'objectsmith_metadata_revision',
        'The revision of the metadata that this node serves.',
        environment.current.revision,
      ),
      family(
        'gauge',
        'objectsmith_database_up',
        'Is 1 if the database answered this scrape within two seconds.',
        backlog ? 1 : 0,
      ),
      ...requestFamilies(requests),
      ...streamFamilies(requests),
      ...triesFamilies(jobs.tallies),
      ...(backlog ? backlogFamilies([...jobs.tallies.keys()], backlog) : []),
      ...poolFamilies({ ...environment.database.loads, hooks: engine.hookLoad }),
      ...lockFamilies(locks),
      ...processFamilies(),
    ].join('');
  }

  async #read(): Promise<Backlog | undefined> {
    const { environment, logger } = this.parts;
    try {
      const backlog = await readBacklog(environment.database.reader);
      this.#isFailing = false;
      return backlog;
    } catch (err) {
      if (!this.#isFailing) logger.error({ err }, 'Cannot read the job queue for the metrics.');
      this.#isFailing = true;
      return undefined;
    } finally {
      this.#reading = undefined;
    }
  }
}
