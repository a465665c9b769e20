import type { ReactNode } from 'react';
import { useSendsMail } from '../mail/use-sends-mail.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import type { Status } from './status-query.js';

/** What weakens the user's second factor, and what to do about it. */
export function FactorWarnings({ isEnabled, isLocked, endsWithReset }: Status): ReactNode {
  const sendsMail = useSendsMail() === true;
  return (
    <>
      {isLocked && (
        <Notice tone="warning">
          {t(
            'Someone gave your password, and then too many wrong codes. If that was not you, change your password in the menu under your name.',
          )}
        </Notice>
      )}
      {isEnabled && endsWithReset && sendsMail && (
        <Notice tone="warning">
          {t(
            'Verify your address in the menu under your name. Until then, whoever can read your mail can remove your second factor by resetting your password.',
          )}
        </Notice>
      )}
    </>
  );
}
