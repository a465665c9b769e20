import type { FieldDefinition, JsonObject } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { FieldControl } from '../fields/field-control.js';
import { defaultsOf, FieldsForm, unanswered } from '../fields/fields-form.js';
import { fieldOf, idOf, titleOf, type Field } from '../fields/model.js';
import { detailOf } from '../server/refusals.js';
import type { ActionState } from '../server/use-action.js';
import { asText } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { plural, t } from '../words/t.js';
import { textOf } from './looks.js';
import type { Placed } from './use-offers.js';

interface Props {
  placed: Placed;
  state: ActionState;
  onSubmit: (params: JsonObject) => void;
  onClose: () => void;
}

/** Asks for an action's params and its confirmation, and says why it failed. */
export function ParamsDialog({ placed, state, onSubmit, onClose }: Props): ReactNode {
  const { action, label, variant, model, on } = placed;
  const fields = fieldsOf(placed);
  const [values, setValues] = useState(() => defaultsOf([{ fields }]));
  const [missing, setMissing] = useState<Error | null>(null);
  const error = missing ?? state.error;
  function submit(): void {
    // The server never sees the params of a link. Unlike in a form view, a required box may stay unticked.
    const asked = fields.map((field) => ({ ...field, isAsked: values[field.name] !== false }));
    const refusal = unanswered([{ fields: asked }], values);
    setMissing(refusal);
    if (!refusal) onSubmit(values);
  }
  const [first] = on;
  const refused = on.find((record) => idOf(record) === detailOf(error, 'recordId'));
  const subject =
    on.length > 1
      ? plural(on.length, '{count} record', '{count} records')
      : model && first && titleOf(model, first);
  const confirmText = textOf(action.confirmText);
  return (
    <ActionDialog
      title={label}
      description={subject}
      submitLabel={label}
      danger={variant === 'danger'}
      action={{
        isPending: state.isPending,
        error: fields.length > 0 ? null : error,
        mutate: submit,
      }}
      onClose={onClose}
    >
      {(confirmText !== '' || fields.length > 0 || (refused && on.length > 1)) && (
        <>
          {confirmText && <p>{confirmText}</p>}
          {fields.length > 0 && (
            <FieldsForm
              sections={[{ fields }]}
              values={values}
              onChange={(name, value) => setValues((all) => ({ ...all, [name]: value }))}
              Control={FieldControl}
              error={error}
            />
          )}
          {model && refused && on.length > 1 && (
            <p>
              {t('It stopped at “{title}”, and nothing is changed.', {
                title: titleOf(model, refused),
              })}
            </p>
          )}
        </>
      )}
    </ActionDialog>
  );
}

/** A borrowed param has the label and the options that its field has on this user's screens. */
function fieldsOf({ params, action, model }: Placed): Field[] {
  return params.map((definition) => {
    const name = asText(definition.name);
    const own = action.params?.find((param) => (param.name ?? param.field) === name);
    const lender = model?.byName.get(own?.field ?? '');
    return fieldOf(model?.name ?? '', name, {
      ...(definition as unknown as FieldDefinition),
      label: textOf(own?.label) || lender?.label,
      options: own?.options ?? lender?.options ?? (definition.options as Field['options']),
    });
  });
}
