import type { KeyScope } from '@objectsmith/spec';
import { t } from '../words/t.js';

/** What each scope lets a key do. */
export const SCOPE_LABELS: Record<KeyScope, string> = {
  'records:read': t('Read records'),
  'records:write': t('Write records'),
  'metadata:read': t('Read the app’s design'),
  'metadata:plan': t('Plan changes to the app'),
  'metadata:draft': t('Draft changes to the app'),
  'metadata:publish': t('Publish changes to the app'),
};
