import type { ChangeCounts } from '@objectsmith/spec';

/** What was written of one object, as in "ticket: 2 created, 1 deleted". */
export function formatCounts({
  object,
  created,
  restored,
  updated,
  deleted,
}: ChangeCounts): string {
  const counts = Object.entries({ created, restored, updated, deleted })
    .filter(([, count]) => count > 0)
    .map(([word, count]) => `${count.toLocaleString('en-US')} ${word}`);
  return `${object}: ${counts.join(', ')}`;
}
