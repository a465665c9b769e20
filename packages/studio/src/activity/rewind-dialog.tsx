import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { WayBackDialog } from '../changes/way-back-dialog.js';
import { rewind, type WayBack } from '../changes/ways-back.js';
import { SomeObjects } from '../records/some-objects.js';
import { useWorkspace } from '../session/workspace.js';
import { formatExactMoment, fromLocalInput } from '../text/moments.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';

interface Props {
  /** The moment of a change to go back before. Without it, the user chooses a time. */
  before?: string;
  /** The earliest moment that the history covers. */
  since: string;
  onClose: () => void;
}

/** Asks how far back to go and for which objects, and then shows the plan. */
export function RewindDialog({ before, since, onClose }: Props): ReactNode {
  const { models } = useWorkspace();
  const [time, setTime] = useState('');
  const [objects, setObjects] = useState<string[]>();
  function prepare(): WayBack {
    // A rewind keeps what was written at its very moment.
    const to = before ? new Date(Date.parse(before) - 1).toISOString() : fromLocalInput(time);
    if (to === null || to < since || (!before && Date.parse(to) > Date.now())) {
      throw new Error(
        t('Choose a time between {time} and now.', { time: formatExactMoment(since) }),
      );
    }
    return rewind(to, objects);
  }
  const action = useMutation({ mutationFn: () => Promise.resolve(prepare()) });
  if (action.data) return <WayBackDialog way={action.data} onClose={onClose} />;
  return (
    <ActionDialog
      title={t('Rewind')}
      description={
        before
          ? t('Takes back the change of {time}, and every later one.', {
              time: formatExactMoment(before),
            })
          : t('Takes back every change to your organization’s records after a moment.')
      }
      submitLabel={t('Review the plan')}
      isBlocked={objects?.length === 0}
      action={action}
      onClose={onClose}
    >
      {!before && (
        <TextField
          label={t('Back to')}
          type="datetime-local"
          step={1}
          required
          hint={t('In your time zone. The history begins on {time}.', {
            time: formatExactMoment(since),
          })}
          value={time}
          onChange={setTime}
        />
      )}
      <SomeObjects models={models} value={objects} onChange={setObjects} />
    </ActionDialog>
  );
}
