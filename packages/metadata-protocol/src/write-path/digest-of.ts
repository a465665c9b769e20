import { hash } from 'node:crypto';
import { keyOf } from '@objectsmith/registry';
import type { Proposal } from './propose.js';

/** Stands for the items and drafts that a change finds and leaves. A draft changes without a new revision. */
export function digestOf({ items, drafts }: Proposal): string {
  const sides = [...items, ...drafts].map(
    (change) => `${keyOf(change)} ${change.before?.hash ?? ''} ${change.after?.hash ?? ''}`,
  );
  return hash('sha256', sides.sort().join('\n')).slice(0, 32);
}
