import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FieldControl } from '../fields/field-control.js';
import { defaultsOf, FieldsForm, unanswered } from '../fields/fields-form.js';
import { HomeContext } from '../fields/home.js';
import type { Model } from '../fields/model.js';
import { useFieldStates } from '../fields/use-field-states.js';
import { useRecordEdit } from '../records/edit/use-record-edit.js';
import { readRecord } from '../records/read-records.js';
import { sectionsOf } from '../records/views.js';
import { api } from '../server/client.js';
import { VocabularyContext, vocabularyOf } from '../server/plain-words.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import type { ScreenProps } from './screen-props.js';

/** A screen that is an object's form. The record is saved as the user, and then the run is given its id. */
export function RecordFormScreen(props: ScreenProps): ReactNode {
  const { screen, frame } = props;
  const model = useWorkspace().model(screen.objectName);
  const id = screen.mode === 'edit' ? screen.recordId : undefined;
  const stored = useQuery({
    queryKey: ['screen-record', screen.id],
    queryFn: async () => (model ? (id === undefined ? {} : readRecord(model, id)) : null),
    staleTime: 'static',
    gcTime: 0,
  });
  if (model && stored.data) return <Editing {...props} model={model} record={stored.data} />;
  return frame({
    onSubmit: () => undefined,
    children: (
      <Loaded query={stored}>
        {() => (
          <Notice tone="danger">
            {t('The record for this step is gone, or you may not work on it.')}
          </Notice>
        )}
      </Loaded>
    ),
  });
}

function Editing({
  screen: { defaults = {}, idVariable },
  resume,
  frame,
  model,
  record,
}: ScreenProps & { model: Model; record: JsonObject }): ReactNode {
  const workspace = useWorkspace();
  const all = sectionsOf(workspace, model)
    .map((section) => ({ ...section, fields: section.fields.filter((each) => each.isEditable) }))
    .filter(({ fields }) => fields.length > 0);
  const edit = useRecordEdit(
    model,
    record.id === undefined ? defaultsOf(all) : record,
    ({ id }) => resume.mutate(idVariable === undefined ? {} : { [idVariable]: id }),
    defaults,
  );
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
            error={missing ?? save.error ?? resume.error}
          />
        </HomeContext>
      </VocabularyContext>
    ),
  });
}
