import type { FlowResult } from '@objectsmith/spec';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { parseObject, pretty } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { Field } from '../ui/field.js';
import { t } from '../words/t.js';
import { ScreenDialog } from './screen-dialog.js';

interface Props {
  name: string;
  label: string;
  takesInput: boolean;
  onClose: () => void;
}

/** Starts a flow, carries it through its screens, and shows its output. */
export function RunDialog({ name, label, takesInput, onClose }: Props): ReactNode {
  const queries = useQueryClient();
  const [text, setText] = useState('{}');
  const [result, setResult] = useState<FlowResult>();
  const run = useAction(async () => {
    try {
      const params = parseObject(text, t('The input'), 'values');
      return await api.triggerFlow({ name, body: { params } });
    } catch (error) {
      // A run that failed is listed too.
      await queries.invalidateQueries({ queryKey: ['runs', name] });
      throw error;
    }
  }, setResult);
  if (result?.screen) {
    return <ScreenDialog flow={name} {...{ label, result, onClose }} onDone={setResult} />;
  }
  if (result) {
    const title = result.status === 'paused' ? t('The run is waiting') : t('The run completed');
    return (
      <Dialog title={title} closeLabel={t('Done')} onClose={onClose}>
        {Object.keys(result.output).length > 0 && (
          <pre className="block">{pretty(result.output)}</pre>
        )}
      </Dialog>
    );
  }
  return (
    <ActionDialog
      title={t('Run {name}', { name: label })}
      description={t('It runs for real, in this organization.')}
      submitLabel={t('verb::Run')}
      action={run}
      onClose={onClose}
    >
      {takesInput && (
        <Field label={t('Input')} hint={t('Its input variables, as a JSON object.')}>
          {(control) => (
            <textarea
              className="mono"
              rows={5}
              value={text}
              onChange={(event) => setText(event.target.value)}
              {...control}
            />
          )}
        </Field>
      )}
    </ActionDialog>
  );
}
