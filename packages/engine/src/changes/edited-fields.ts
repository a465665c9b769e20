import type { RowChange } from './change-observer.js';

/** The ids of the fields that an update has changed, without those that every write sets. */
export function editedFields({ after }: RowChange): string[] {
  return [...after.keys()].filter((id) => id !== 'updated_at' && id !== 'updated_by');
}
