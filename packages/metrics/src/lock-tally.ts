import type { LockWatcher } from '@objectsmith/driver-sql';
import { Durations } from './durations.js';

/** How this node's write transactions have fared, since it started. */
export class LockTally implements LockWatcher {
  readonly waits = { shared: new Durations(), exclusive: new Durations() };
  readonly holds = { shared: new Durations(), exclusive: new Durations() };
  retries = 0;

  waited(isExclusive: boolean, milliseconds: number): void {
    (isExclusive ? this.waits.exclusive : this.waits.shared).add(milliseconds);
  }

  held(isExclusive: boolean, milliseconds: number): void {
    (isExclusive ? this.holds.exclusive : this.holds.shared).add(milliseconds);
  }

  retried(): void {
    this.retries++;
  }
}
