import { memberOf } from '../text/json.js';
import { humanize } from '../text/words.js';
import { t } from '../words/t.js';

const LABELS = { create: t('Create'), update: t('Update'), delete: t('Delete') };

/** What to call a write that a webhook tells of. */
export function triggerLabel(trigger: string): string {
  return memberOf(LABELS, trigger) ?? humanize(trigger);
}
