import type { FieldDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { Field, type FieldProps } from '../ui/field.js';
import { HomeContext } from './home.js';
import { LookupPicker } from './lookup-picker.js';
import { fieldOf, idOf, type Field as ModelField } from './model.js';

interface Props extends FieldProps {
  object: string;
  /** An id, or the empty string. */
  value: string;
  onChange: (id: string) => void;
  /** The organization to pick from, if not the active one. */
  home?: string | undefined;
}

/** A lookup that no object declares, for a picker of an object's records. */
export function lookupTo(
  object: string,
  keys: Pick<FieldDefinition, 'label' | 'required' | 'multiple'>,
): ModelField {
  return fieldOf(object, 'record', { type: 'lookup', ...keys });
}

/** A labelled picker of one record of the active organization, for a form that is not made from an object. */
export function RecordField({ object, value, onChange, home, ...labelled }: Props): ReactNode {
  const { label, required } = labelled;
  const { organization } = useWorkspace();
  const field = lookupTo(object, { label, required });
  return (
    <HomeContext value={home ?? organization?.id}>
      <Field {...labelled}>
        {(control) => (
          <LookupPicker
            field={field}
            value={value || null}
            onChange={(next) => onChange(idOf(next))}
            {...control}
          />
        )}
      </Field>
    </HomeContext>
  );
}
