import type { WebhookTrigger } from '@objectsmith/spec';
import { t } from '../words/t.js';

const LABELS = { create: t('Create'), update: t('Update'), delete: t('Delete') };

/** What to call a write that a webhook tells of. */
export function triggerLabel(trigger: WebhookTrigger): string {
  return LABELS[trigger];
}
