import type { Json } from '@objectsmith/spec';
import type { ComponentProps, ReactNode } from 'react';
import { asText, pretty } from '../../text/json.js';
import { readJson } from '../../text/read-json.js';
import { Field } from '../../ui/field.js';
import { NumberInput } from '../../ui/number-input.js';
import { ParsedInput } from '../../ui/parsed-input.js';
import { t } from '../../words/t.js';
import type { SettingsProps, ValueProps } from './kind-view.js';

type TypedProps = ValueProps &
  Omit<ComponentProps<typeof ParsedInput>, keyof ValueProps | 'initial' | 'onText'> & {
    /** The text of a value. */
    write?: (value: Json) => string;
    /** The value of a text that is not empty. */
    read?: (text: string) => Json;
  };

/** The input for a value that is typed. */
export function TypedInput({
  field,
  value,
  onChange,
  write = asText,
  read = (text) => text,
  ...rest
}: TypedProps): ReactNode {
  return (
    <ParsedInput
      initial={value === null ? '' : write(value)}
      onText={(text) => onChange(text === '' ? null : read(text))}
      placeholder={asText(field.placeholder) || undefined}
      {...rest}
    />
  );
}

/** The input for a list of texts. */
export function LinesInput({ onChange, ...props }: ValueProps): ReactNode {
  return (
    <TypedInput
      {...props}
      rows={3}
      placeholder={t('One on each line')}
      write={(value) => (Array.isArray(value) ? value.map(asText).join('\n') : '')}
      read={(text) =>
        text
          .split('\n')
          .map((line) => line.trim())
          .filter(Boolean)
      }
      onChange={(lines) => onChange(lines ?? [])}
    />
  );
}

/** The input for any JSON, and for a list that has no better one. */
export function JsonInput(props: ValueProps): ReactNode {
  return <TypedInput {...props} rows={4} className="mono" write={pretty} read={parseLoosely} />;
}

/** JSON where it starts like JSON, and else text, so that an address can be typed as it is. */
function parseLoosely(text: string): Json {
  if (text.trim() === '') return null;
  try {
    return readJson(text, 'values');
  } catch (error) {
    if (error instanceof RangeError || /^\s*["[{]/.test(text)) throw error;
    return text;
  }
}

interface BoundProps extends SettingsProps {
  name: 'min' | 'max' | 'scale' | 'maxLength' | 'dimensions';
  label: string;
  /** Makes it a whole number of at least this. */
  least?: number;
}

/** The designer's input for one of a field's bounds. */
export function BoundInput({ field, set, name, label, least }: BoundProps): ReactNode {
  return (
    <Field label={label}>
      {(control) => (
        <NumberInput
          min={least}
          isWhole={least !== undefined}
          initial={typeof field[name] === 'number' ? field[name] : undefined}
          onChange={(bound) => set({ [name]: bound })}
          {...control}
        />
      )}
    </Field>
  );
}
