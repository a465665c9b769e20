import { PHASE_LABELS, type ChangeProgress as Progress } from '@objectsmith/spec';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useSingleFlight } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Notice } from '../ui/notice.js';
import { t, translate } from '../words/t.js';

/** How far a change has come with its records, and the way to stop it. */
export function ChangeProgress({
  progress: { id, phase, done, total },
  title,
  giveUp,
}: {
  progress: Progress;
  title?: string;
  /** Stops a change that has no id yet. */
  giveUp?: () => void;
}): ReactNode {
  const stop = useSingleFlight(
    useMutation({ mutationFn: (running: string) => api.cancelRunningChange({ id: running }) }),
  );
  const label = stop.isSuccess ? t('Stopping') : translate(PHASE_LABELS[phase]);
  const isCounted = total > 0 && !stop.isSuccess;
  return (
    <>
      <Failure error={stop.error} />
      <Notice
        title={title}
        action={
          phase !== 'clearing' && (
            <Button
              busy={stop.isPending || stop.isSuccess}
              onClick={() => (id === undefined ? giveUp?.() : stop.mutate(id))}
            >
              {t('Stop the change')}
            </Button>
          )
        }
      >
        <div className="row">
          <progress aria-label={label} {...(isCounted && { value: done, max: total })} />
          <span>
            {isCounted ? t('{label}: {done} of {total}', { label, done, total }) : `${label}…`}
          </span>
        </div>
        <p className="muted">
          {t('People can go on working. They see nothing of it until it has landed.')}
        </p>
      </Notice>
    </>
  );
}
