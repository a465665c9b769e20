import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { parseObject, pretty } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { Field } from '../ui/field.js';

/** Starts a flow, and shows its output. */
export function RunDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const queries = useQueryClient();
  const [text, setText] = useState('{}');
  const run = useAction(async () => {
    try {
      return await api.triggerFlow({
        name,
        body: { params: parseObject(text, 'The input', 'values') },
      });
    } catch (error) {
      // A run that failed is listed too.
      await queries.invalidateQueries({ queryKey: ['runs', name] });
      throw error;
    }
  });
  if (run.data) {
    return (
      <Dialog title="The run completed" closeLabel="Done" onClose={onClose}>
        <pre className="block">{pretty(run.data.output)}</pre>
      </Dialog>
    );
  }
  return (
    <ActionDialog
      title={`Run ${name}`}
      description="It runs for real, in this organization."
      submitLabel="Run"
      action={run}
      onClose={onClose}
    >
      <Field label="Input" hint="Its input variables, as a JSON object.">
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
    </ActionDialog>
  );
}
