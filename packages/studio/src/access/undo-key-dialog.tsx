import type { KeyName } from '@objectsmith/spec';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { WayBackDialog } from '../changes/way-back-dialog.js';
import { undoKey, type WayBack } from '../changes/ways-back.js';
import { fromLocalInput } from '../text/moments.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';

/** Asks since when a key's changes should be taken back, and then shows the plan. */
export function UndoKeyDialog({ of, onClose }: { of: KeyName; onClose: () => void }): ReactNode {
  const [time, setTime] = useState('');
  function prepare(): WayBack {
    const since = fromLocalInput(time) ?? undefined;
    if (since !== undefined && Date.parse(since) > Date.now()) {
      throw new Error(t('Choose a time that has passed.'));
    }
    return undoKey(of, since);
  }
  const action = useMutation({ mutationFn: () => Promise.resolve(prepare()) });
  if (action.data) return <WayBackDialog way={action.data} onClose={onClose} />;
  return (
    <ActionDialog
      title={t('Undo the changes of “{name}”', { name: of.name })}
      submitLabel={t('Review the plan')}
      action={action}
      onClose={onClose}
    >
      <TextField
        label={t('Since')}
        type="datetime-local"
        step={1}
        hint={t('In your time zone. Leave it empty for all that the history holds.')}
        value={time}
        onChange={setTime}
      />
    </ActionDialog>
  );
}
