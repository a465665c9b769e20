import type { Json } from '@objectsmith/spec';
import type { ComponentProps, ReactNode } from 'react';
import { asText, pretty } from '../text/json.js';
import { fromLocalInput, toLocalInput } from '../text/moments.js';
import type { ControlProps } from '../ui/field.js';
import { ParsedInput } from '../ui/parsed-input.js';
import type { Field } from './model.js';
import { OptionControl } from './option-control.js';

export interface ValueProps extends ControlProps {
  field: Field;
  value: Json;
  onChange: (value: Json) => void;
}

const KEYBOARDS: Partial<Record<Field['type'], ComponentProps<'input'>>> = {
  email: { inputMode: 'email', autoCapitalize: 'none' },
  url: { inputMode: 'url', autoCapitalize: 'none' },
  phone: { inputMode: 'tel' },
  date: { type: 'date' },
  time: { type: 'time', step: 1 },
};

/** The input for a field that is no lookup. Whether a value is right is left to the server, which says why not. */
export function ValueControl(props: ValueProps): ReactNode {
  const { field, value, onChange, ...control } = props;
  const { kind, type } = field;
  const input = { ...control, placeholder: asText(field.placeholder) || undefined };

  if (kind === 'option' && type !== 'tags') return <OptionControl {...props} />;
  if (field.isList && (kind === 'text' || type === 'tags')) {
    return (
      <ParsedInput
        rows={3}
        initial={Array.isArray(value) ? value.map(asText).join('\n') : ''}
        onText={(text) =>
          onChange(
            text
              .split('\n')
              .map((line) => line.trim())
              .filter(Boolean),
          )
        }
        {...input}
        placeholder="One on each line"
      />
    );
  }
  if (kind === 'json' || field.isList) {
    return (
      <ParsedInput
        rows={4}
        className="mono"
        initial={value === null ? '' : pretty(value)}
        onText={(text) => onChange(parseLoosely(text))}
        {...input}
      />
    );
  }
  if (kind === 'number') {
    return (
      <ParsedInput
        type="number"
        step="any"
        initial={asText(value)}
        onText={(text) => onChange(text === '' ? null : Number(text))}
        {...input}
      />
    );
  }
  if (kind === 'datetime') {
    return (
      <ParsedInput
        type="datetime-local"
        initial={typeof value === 'string' ? toLocalInput(value) : ''}
        onText={(text) => onChange(fromLocalInput(text))}
        {...input}
      />
    );
  }
  if (kind === 'boolean') {
    return (
      <input
        type="checkbox"
        checked={value === true}
        onChange={(event) => onChange(event.target.checked)}
        {...control}
      />
    );
  }
  return (
    <ParsedInput
      rows={field.isWide ? 4 : undefined}
      className={type === 'code' || type === 'html' ? 'mono' : undefined}
      initial={asText(value)}
      onText={(text) =>
        onChange(text === '' ? null : type === 'time' ? text.padEnd(8, ':00') : text)
      }
      {...KEYBOARDS[type]}
      {...input}
    />
  );
}

/** JSON where it starts like JSON, and else text, so that an address can be typed as it is. */
function parseLoosely(text: string): Json {
  if (text.trim() === '') return null;
  try {
    return JSON.parse(text) as Json;
  } catch (error) {
    if (/^\s*["[{]/.test(text)) throw error;
    return text;
  }
}
