import type { HookRecords, Page, Query } from '@objectsmith/spec';

/** What bodies use of `Records`. */
export interface BodyRecords extends HookRecords {
  find(object: string, query?: Query): Promise<Page>;
  findLocked(object: string, query: Query): Promise<Page>;
}
