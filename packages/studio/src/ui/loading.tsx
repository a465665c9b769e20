import type { ReactNode } from 'react';
import { t } from '../words/t.js';

/** Stands where content will be. It fades in, so that a quick answer shows no flash. */
export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label={t('Loading')}>
      <span />
      <span />
      <span />
    </div>
  );
}
