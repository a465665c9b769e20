import { hash } from 'node:crypto';
import { keyOf } from '@objectsmith/registry';
import type { Proposal } from './propose.js';

// A digest is 32 hex digits: a hash of the change, and then the count of the values that it hides.
const [HASH_DIGITS, COUNT_DIGITS] = [22, 10];

/** What a confirmed plan may come to hide besides, so that a table in use can still be changed. */
const SLACK = { values: 10, share: 0.1 };

/** Stands for the items and drafts that a change finds and leaves, and for how much it hides. Both change without a new revision. */
export function digestOf(proposal: Proposal, hidden: number): string {
  return hashOf(proposal) + hidden.toString(16).padStart(COUNT_DIGITS, '0');
}

/** Whether a digest was made for this change, whatever its rows were then. */
export function isDigestOf(digest: string, proposal: Proposal): boolean {
  return new RegExp(`^${hashOf(proposal)}[\\da-f]{${COUNT_DIGITS}}$`).test(digest);
}

/** What a digest's plan hid, if `hidden` is more than confirming that plan can have meant. */
export function outgrownCount(digest: string, hidden: number): number | undefined {
  const confirmed = Number.parseInt(digest.slice(HASH_DIGITS), 16);
  return hidden - confirmed > Math.max(SLACK.values, confirmed * SLACK.share)
    ? confirmed
    : undefined;
}

function hashOf({ items, drafts }: Proposal): string {
  const sides = [...items, ...drafts].map(
    (change) => `${keyOf(change)} ${change.before?.hash ?? ''} ${change.after?.hash ?? ''}`,
  );
  return hash('sha256', sides.sort().join('\n')).slice(0, HASH_DIGITS);
}
