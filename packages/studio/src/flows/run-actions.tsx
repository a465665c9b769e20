import type { FlowRun } from '@objectsmith/spec';
import { useQueryClient } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { Failure } from '../ui/failure.js';
import { isRepeat } from '../ui/is-repeat.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';

/** What an admin can do about a run: retry or dismiss one that has failed, and signal or cancel one that is open. */
export function RunActions({ run }: { run: FlowRun }): ReactNode {
  const [queries, toast] = [useQueryClient(), useToast()];
  const address = { name: run.flow, runId: run.id };
  const retry = useAction(
    async () => {
      try {
        return await api.retryRun(address);
      } catch (error) {
        // It may have come further this time.
        await queries.invalidateQueries({ queryKey: ['runs'] });
        throw error;
      }
    },
    ({ status }) => toast(status === 'paused' ? t('The run is waiting') : t('The run completed')),
  );
  const signals = [...new Set(run.waits?.flatMap(({ signal }) => signal ?? []))];
  const isOpen = run.finishedAt === undefined;
  if (!isOpen && !run.mayRetry && run.status !== 'failed') return null;
  return (
    <>
      <Failure error={retry.error} />
      <div className="row">
        {run.mayRetry && (
          <Button
            icon={RotateCw}
            busy={retry.isPending}
            onClick={(event) => isRepeat(event) || retry.mutate()}
          >
            {t('Retry')}
          </Button>
        )}
        {signals.map((signalName) => (
          <ConfirmButton
            key={signalName}
            label={signalName ? t('Send “{name}”', { name: signalName }) : t('Send the signal')}
            phrase={signalName ? t('Send “{name}”', { name: signalName }) : t('Send the signal')}
            act={() => api.resumeRun({ ...address, body: { signalName } })}
          >
            {t('The run goes on as if its signal had come, without any values.')}
          </ConfirmButton>
        ))}
        {isOpen && (
          <ConfirmButton
            label={t('Cancel the run')}
            phrase={t('Cancel the run')}
            act={() => api.cancelRun(address)}
          >
            {t('It ends for good, and what it waits for is withdrawn. What it has written stays.')}
          </ConfirmButton>
        )}
        {run.status === 'failed' && (
          <ConfirmButton
            label={t('Dismiss')}
            phrase={t('Dismiss the failure')}
            act={() => api.cancelRun(address)}
          >
            {t('The run counts as cancelled, and can no longer be retried.')}
          </ConfirmButton>
        )}
      </div>
    </>
  );
}
