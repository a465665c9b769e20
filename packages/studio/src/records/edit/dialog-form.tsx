import type { JsonObject, RouteAnswer } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { FieldControl } from '../../fields/field-control.js';
import { defaultsOf, FieldsForm, unanswered, type FormSection } from '../../fields/fields-form.js';
import { HomeContext } from '../../fields/home.js';
import type { Model } from '../../fields/model.js';
import { useFieldStates } from '../../fields/use-field-states.js';
import { api } from '../../server/client.js';
import { VocabularyContext, vocabularyOf } from '../../server/plain-words.js';
import { useWorkspace } from '../../session/workspace.js';
import { asText } from '../../text/json.js';
import { useRecordEdit } from './use-record-edit.js';

interface Props {
  model: Model;
  sections: readonly FormSection[];
  /** The stored record or, without an id, what a new one holds beside its fields' defaults. */
  record: JsonObject;
  /** Values that count as typed. */
  defaults?: JsonObject;
  onSaved: (saved: RouteAnswer<'createRecord'>) => void;
  /** Why what follows a save has failed. */
  error?: Error | null;
  /** Puts the dialog around its fields. */
  frame: (content: { onSubmit: () => void; isSaving: boolean; children: ReactNode }) => ReactNode;
}

/** The form of a record, for a dialog. */
export function DialogForm(props: Props): ReactNode {
  const { model, record, defaults, onSaved, error = null, frame } = props;
  const workspace = useWorkspace();
  const all = props.sections
    .map((section) => ({ ...section, fields: section.fields.filter((each) => each.isEditable) }))
    .filter(({ fields }) => fields.length > 0);
  const opened = record.id === undefined ? { ...defaultsOf(all), ...record } : record;
  const edit = useRecordEdit(model, opened, onSaved, defaults);
  const { base, edits, save } = edit;
  const [missing, setMissing] = useState<Error | null>(null);
  const [values, id] = [{ ...base, ...edits }, asText(base.id) || undefined];
  const sections = useFieldStates(all, {
    values,
    sent: id === undefined ? values : edits,
    ask: (data) => api.getFieldStates({ object: model.name, body: { id, data } }),
  });
  return frame({
    isSaving: save.isPending,
    onSubmit() {
      const refusal = unanswered(sections, values);
      setMissing(refusal);
      if (!refusal) save.mutate();
    },
    children: (
      <VocabularyContext value={vocabularyOf(workspace.models, model)}>
        <HomeContext value={asText(base.organization_id) || workspace.organization?.id}>
          <FieldsForm
            sections={sections}
            values={values}
            onChange={edit.change}
            Control={FieldControl}
            error={missing ?? save.error ?? error}
          />
        </HomeContext>
      </VocabularyContext>
    ),
  });
}
