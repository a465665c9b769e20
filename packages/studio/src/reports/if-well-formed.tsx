import type { ReactNode } from 'react';
import { Contained } from '../ui/contained.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';

/** A dataset, a report or a dashboard that was stored before these were checked may have any shape. */
export function IfWellFormed({ children }: { children: ReactNode }): ReactNode {
  const notice = (
    <Notice tone="warning">
      {t('This cannot be shown as it is written. Its author can mend it in the JSON tab.')}
    </Notice>
  );
  return <Contained fallback={notice}>{children}</Contained>;
}
