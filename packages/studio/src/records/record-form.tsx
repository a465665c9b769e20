import type { JsonObject, RouteAnswer } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { addressOf } from '../addresses.js';
import { FieldControl } from '../fields/field-control.js';
import { FieldsForm, type FormSection } from '../fields/fields-form.js';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { LinkButton } from '../ui/link-button.js';
import { useToast } from '../ui/toasts.js';
import { UnsavedGuard } from '../ui/unsaved-guard.js';
import { useLeave } from '../ui/use-leave.js';

interface Props {
  sections: FormSection[];
  initial: JsonObject;
  /** It gets only the values that the user touched. */
  write: (edits: JsonObject) => Promise<RouteAnswer<'createRecord'>>;
  submitLabel: string;
  cancelTo: string;
  /** Something to offer beside the buttons when the write was refused. */
  remedy?: (error: Error, retry: () => void) => ReactNode;
}

/** The form of a record, new or stored. */
export function RecordForm({
  sections,
  initial,
  write,
  submitLabel,
  cancelTo,
  remedy,
}: Props): ReactNode {
  const [leave, toast] = [useLeave(), useToast()];
  const [edits, setEdits] = useState<JsonObject>({});
  const save = useAction(
    () => write(edits),
    ({ object, id, warnings = [] }) => {
      toast(['Saved.', ...warnings].join(' '));
      void leave(addressOf.record(object, id));
    },
  );
  return (
    <FieldsForm
      sections={sections.filter(({ fields }) => fields.some(({ isEditable }) => isEditable))}
      values={{ ...initial, ...edits }}
      onChange={(name, value) => setEdits((before) => ({ ...before, [name]: value }))}
      Control={FieldControl}
      error={save.error}
      onSubmit={save.mutate}
    >
      {save.error && remedy?.(save.error, save.reset)}
      <div className="row end form-actions">
        <LinkButton to={cancelTo}>Cancel</LinkButton>
        <Button type="submit" variant="primary" busy={save.isPending}>
          {submitLabel}
        </Button>
      </div>
      {Object.keys(edits).length > 0 && <UnsavedGuard />}
    </FieldsForm>
  );
}
