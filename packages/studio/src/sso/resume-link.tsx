import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../words/t.js';
import { CHOICES_QUERY } from './sso-queries.js';

/** A provider takes the browser away. In another window, that costs nothing of what is unsaved in this one. */
export function ResumeLink(): ReactNode {
  const { providers = [], hasOthers } = useQuery(CHOICES_QUERY).data ?? {};
  if (providers.length === 0 && !hasOthers) return null;
  return (
    <a href="/sign-in" target="_blank">
      {t('Use single sign-on in a new window, and come back here')}
    </a>
  );
}
