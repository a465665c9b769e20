import type { ChangeCounts, RecordAction } from '@objectsmith/spec';
import { Pencil, Plus, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import type { Workspace } from '../session/workspace.js';
import { labelOf } from '../text/words.js';
import type { Tone } from '../ui/badge.js';
import { t } from '../words/t.js';

/** How each way of writing a record is shown. */
export const RECORD_ACTIONS: Record<
  RecordAction,
  { label: string; tally: (count: number) => string; tone: Tone; Icon: LucideIcon }
> = {
  create: {
    label: t('Created'),
    tally: (count) => t('Created {count}', { count }),
    tone: 'good',
    Icon: Plus,
  },
  update: {
    label: t('Edited'),
    tally: (count) => t('Edited {count}', { count }),
    tone: 'accent',
    Icon: Pencil,
  },
  delete: {
    label: t('Deleted'),
    tally: (count) => t('Deleted {count}', { count }),
    tone: 'danger',
    Icon: Trash2,
  },
  restore: {
    label: t('Restored'),
    tally: (count) => t('Restored {count}', { count }),
    tone: 'good',
    Icon: Undo2,
  },
};

interface Tally {
  key: string;
  /** The object's. */
  label: string;
  action: RecordAction;
  count: number;
}

/** One line for each object and each way in which its records were written. */
export function talliesOf(objects: readonly ChangeCounts[], workspace: Workspace): Tally[] {
  return objects.flatMap(({ object, label, created, updated, deleted, restored }) => {
    const counts = [
      ['create', created],
      ['update', updated],
      ['delete', deleted],
      ['restore', restored],
    ] as const;
    return counts
      .filter(([, count]) => count > 0)
      .map(([action, count]) => ({
        key: `${object} ${action}`,
        label: workspace.model(object)?.label ?? labelOf({ name: object, label }),
        action,
        count,
      }));
  });
}
