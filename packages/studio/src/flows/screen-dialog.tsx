import type { FlowResult, JsonObject } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { isRepeat } from '../ui/is-repeat.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';
import { InputScreen } from './input-screen.js';
import { RecordFormScreen } from './record-form-screen.js';

interface Props {
  /** The flow's name. */
  flow: string;
  /** The title of the screens that have none. */
  label: string;
  /** What a trigger or an action answered. It has to have a `screen`. */
  result: Pick<FlowResult, 'runId' | 'screen'>;
  /** The user has left the run waiting or discarded it, or it has failed. */
  onClose: () => void;
  /** The run has ended, or waits for something other than this user. By default a toast says so, and the dialog closes. */
  onDone?: (result: FlowResult) => void;
}

/** Carries a paused run through its screens, one after the other. */
export function ScreenDialog({ flow: name, label, result, onClose, onDone }: Props): ReactNode {
  const [{ runId }, toast] = [result, useToast()];
  const [screen, setScreen] = useState(result.screen);
  const resume = useAction(
    (inputs: JsonObject) => api.resumeRun({ name, runId, body: { inputs, screenId: screen?.id } }),
    (next) => {
      if (next.screen) setScreen(next.screen);
      else if (onDone) onDone(next);
      else {
        toast(outcomeOf(label, next));
        onClose();
      }
    },
  );
  const discard = useAction(() => api.cancelRun({ name, runId }), onClose);
  if (!screen) return null;

  const isStale = hasCode(resume.error, 'RESOURCE_CONFLICT');
  if (isStale || hasCode(resume.error, 'FLOW_FAILED')) {
    return (
      <Dialog title={label} closeLabel={t('Close')} onClose={onClose}>
        {isStale ? (
          <p>{t('This step has been answered in another window, or the task was cancelled.')}</p>
        ) : (
          <Failure error={resume.error} />
        )}
      </Dialog>
    );
  }
  const Shown = screen.kind === 'object-form' ? RecordFormScreen : InputScreen;
  return (
    <Shown
      key={screen.id}
      run={{ name, runId }}
      screen={screen}
      resume={resume}
      frame={({ onSubmit, isSaving = false, children }) => {
        const isBusy = isSaving || resume.isPending;
        return (
          <Dialog
            title={screen.title ?? label}
            description={screen.description}
            wide={screen.kind === 'object-form'}
            closeLabel={t('Finish later')}
            isHeld={isBusy}
            onClose={() => isBusy || onClose()}
            onSubmit={() => isBusy || onSubmit()}
            footer={<Failure error={discard.error} />}
            actions={
              <>
                {screen.mayCancel && (
                  <Button
                    disabled={isBusy}
                    busy={discard.isPending}
                    onClick={(event) => isRepeat(event) || discard.mutate()}
                  >
                    {t('Discard')}
                  </Button>
                )}
                <Button
                  type="submit"
                  variant="primary"
                  busy={isBusy}
                  onClick={(event) => isRepeat(event) && event.preventDefault()}
                >
                  {t('Continue')}
                </Button>
              </>
            }
          >
            {children}
          </Dialog>
        );
      }}
    />
  );
}

/** What to tell a user of a run that has no screen for them. */
export function outcomeOf(label: string, { status }: FlowResult): string {
  return status === 'paused'
    ? t('“{name}” is waiting, and goes on by itself.', { name: label })
    : t('“{name}” is done.', { name: label });
}
