import { useEffect, type ReactNode } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { t } from '../words/t.js';
import { Button } from './button.js';
import { Dialog } from './dialog.js';
import { holdUnsavedWork } from './unsaved-work.js';

/** While it is rendered, leaving the screen takes a confirmation. `useLeave` passes it. */
export function UnsavedGuard(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      currentLocation.pathname !== nextLocation.pathname &&
      (historyAction === NavigationType.Pop ||
        !(nextLocation.state as { saved?: true } | null)?.saved),
  );
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);

  useEffect(holdUnsavedWork, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <Dialog
      title={t('You have unsaved edits')}
      description={t('They are lost if you go on without saving.')}
      onClose={() => blocker.reset()}
      closeLabel={t('Keep editing')}
      actions={
        <Button variant="danger" onClick={() => blocker.proceed()}>
          {t('Discard edits')}
        </Button>
      }
    />
  );
}
