import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { Field, type FieldProps } from '../ui/field.js';
import { HomeContext } from './home.js';
import { LookupPicker } from './lookup-picker.js';
import { fieldOf, idOf } from './model.js';

interface Props extends FieldProps {
  object: string;
  /** An id, or the empty string. */
  value: string;
  onChange: (id: string) => void;
  /** The organization to pick from, if not the active one. */
  home?: string | undefined;
}

/** A labelled picker of one record of the active organization, for a form that is not made from an object. */
export function RecordField({ object, value, onChange, home, ...labelled }: Props): ReactNode {
  const { label, required } = labelled;
  const { organization } = useWorkspace();
  const field = fieldOf(object, 'record', { type: 'lookup', label, required });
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
