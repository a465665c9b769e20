import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { defaultsOf, unanswered, type FormSection } from '../fields/fields-form.js';
import { idOf, type Model } from '../fields/model.js';
import { useFieldStates } from '../fields/use-field-states.js';
import { useRecordEdit } from '../records/edit/use-record-edit.js';
import { readRecord } from '../records/read-records.js';
import { resolveSections, sectionsOf } from '../records/views.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { Loading } from '../ui/loading.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';
import { besideFields, DialogFields } from './dialog-fields.js';
import { textOf } from './looks.js';
import type { Placed } from './use-offers.js';

interface Props {
  placed: Placed;
  onClose: () => void;
}

/** The form that an action names. One of its record's own object edits that, and any other adds a record that points at it. */
export function FormDialog({ placed, onClose }: Props): ReactNode {
  const {
    action,
    label,
    model: home,
    on: [record],
  } = placed;
  const workspace = useWorkspace();
  const view = workspace.views.find(({ name }) => name === action.target);
  const model = workspace.model(view?.object ?? action.target);
  const id = record && model?.name === home?.name ? idOf(record) : undefined;
  const stored = useQuery({
    queryKey: ['form action', model?.name, id],
    queryFn: () => (model && id !== undefined ? readRecord(model, id) : null),
    gcTime: 0,
    staleTime: 'static',
  });
  if (!model || !stored.isSuccess || (id !== undefined && !stored.data)) {
    const error = stored.error ?? new Error(t('This form is not open to you.'));
    return (
      <Dialog title={label} onClose={onClose}>
        {stored.isPending ? <Loading /> : <Failure error={error} />}
      </Dialog>
    );
  }
  const sections = view ? resolveSections(model, view) : sectionsOf(workspace, model);
  const opened = stored.data ?? { ...defaultsOf(sections), ...linkTo(placed, model) };
  return <Fields {...{ placed, onClose, model, sections, opened }} />;
}

function linkTo({ model: home, on: [record] }: Placed, model: Model): JsonObject {
  const link = model.fields.find((field) => field.isEditable && field.reference === home?.name);
  if (!home || !record || !link) return {};
  const { organization_id } = record;
  return {
    [link.name]: link.isList ? [idOf(record)] : idOf(record),
    ...(organization_id && model.byName.has('organization_id') && { organization_id }),
  };
}

function Fields({
  placed: { action, label },
  onClose,
  model,
  sections: all,
  opened,
}: Props & { model: Model; sections: FormSection[]; opened: JsonObject }): ReactNode {
  const toast = useToast();
  const { base, edits, change, save } = useRecordEdit(
    model,
    opened,
    ({ warnings = [] }, hasMore) => {
      toast([textOf(action.successMessage) || t('Saved.'), ...warnings].join(' '));
      if (!hasMore) onClose();
    },
  );
  const [missing, setMissing] = useState<Error | null>(null);
  const [values, id] = [{ ...base, ...edits }, asText(base.id) || undefined];
  const editable = all.flatMap(({ fields }) => fields).filter(({ isEditable }) => isEditable);
  const sections = useFieldStates([{ fields: editable }], {
    values,
    sent: id === undefined ? values : edits,
    ask: (data) => api.getFieldStates({ object: model.name, body: { id, data } }),
  });
  const [fields, error] = [sections.flatMap((each) => each.fields), missing ?? save.error];
  function submit(): void {
    const refusal = unanswered(sections, values);
    setMissing(refusal);
    if (!refusal) save.mutate();
  }
  return (
    <ActionDialog
      title={label}
      description={textOf(action.confirmText)}
      submitLabel={id === undefined ? t('Create') : t('Save')}
      action={{ isPending: save.isPending, error: besideFields(error, fields), mutate: submit }}
      onClose={onClose}
    >
      <DialogFields {...{ fields, values, error }} onChange={change} />
    </ActionDialog>
  );
}
