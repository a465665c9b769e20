import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { idOf, type Model } from '../fields/model.js';
import { DialogForm } from '../records/edit/dialog-form.js';
import { readRecord } from '../records/read-records.js';
import { resolveSections, sectionsOf } from '../records/views.js';
import { useWorkspace } from '../session/workspace.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { Loading } from '../ui/loading.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';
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
  const [workspace, toast] = [useWorkspace(), useToast()];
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
  return (
    <DialogForm
      model={model}
      sections={view ? resolveSections(model, view) : sectionsOf(workspace, model)}
      record={stored.data ?? linkTo(placed, model)}
      onSaved={({ warnings = [] }) => {
        toast([textOf(action.successMessage) || t('Saved.'), ...warnings].join(' '));
        onClose();
      }}
      frame={({ onSubmit, isSaving, children }) => (
        <ActionDialog
          wide
          title={label}
          description={textOf(action.confirmText)}
          submitLabel={id === undefined ? t('Create') : t('Save')}
          action={{ isPending: isSaving, error: null, mutate: onSubmit }}
          onClose={onClose}
        >
          {children}
        </ActionDialog>
      )}
    />
  );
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
