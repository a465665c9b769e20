import type { Json, JsonObject } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { FieldControl } from '../fields/field-control.js';
import { valueOf, type Field } from '../fields/model.js';
import { usePlainWords } from '../server/plain-words.js';
import { fieldErrorsOf } from '../server/refusals.js';
import { asText } from '../text/json.js';
import { Field as Labelled } from '../ui/field.js';

interface Props {
  fields: readonly Field[];
  values: JsonObject;
  onChange: (name: string, value: Json) => void;
  error: Error | null;
}

/** Fields in a dialog, each with what a refusal says of it. */
export function DialogFields({ fields, values, onChange, error }: Props): ReactNode {
  const [errors, plain] = [fieldErrorsOf(error), usePlainWords()];
  return fields.map((field) => {
    const message = errors.get(field.name)?.replaceAll(`"${field.name}"`, () => field.label);
    return (
      <Labelled
        key={field.name}
        label={field.label}
        required={field.required}
        hint={asText(field.helpText) || undefined}
        error={message && plain(message)}
      >
        {(control) => (
          <FieldControl
            field={field}
            value={valueOf(values, field)}
            onChange={(value) => onChange(field.name, value)}
            {...control}
          />
        )}
      </Labelled>
    );
  });
}

/** A refusal, unless all that it says is shown beside these fields. */
export function besideFields(error: Error | null, fields: readonly Field[]): Error | null {
  const named = [...fieldErrorsOf(error).keys()];
  const isShown = named.every((name) => fields.some((field) => field.name === name));
  return named.length > 0 && isShown ? null : error;
}
