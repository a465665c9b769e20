import { own, type Json } from '@objectsmith/spec';
import type { ChangeSet } from './change-set.js';
import { undoneBy } from './origin.js';

/** What the commits that a change undoes have kept under a name, newest first. */
export function keptBy({ origin }: ChangeSet, name: string): Json[] {
  return undoneBy(origin)
    .map(({ cleanups }) => own(cleanups, name))
    .filter((kept) => kept !== undefined);
}
