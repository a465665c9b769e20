import type { FieldDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { FIELD_TYPES } from '../fields/field-types.js';
import { asText } from '../text/json.js';
import { Field } from '../ui/field.js';
import { ParsedInput } from '../ui/parsed-input.js';
import { TextField } from '../ui/text-field.js';
import { OptionsEditor } from './options-editor.js';
import { LookupSettings, SummarySettings } from './relation-settings.js';

export interface SettingsProps {
  field: FieldDefinition;
  set: (changes: Partial<FieldDefinition>) => void;
}

/** The settings that only fields of one type have. */
export function TypeSettings(props: SettingsProps): ReactNode {
  const { field, set } = props;
  const { type, expression = '' } = field;
  const { kind } = FIELD_TYPES[type];
  const bound = (
    key: 'min' | 'max' | 'scale' | 'maxLength',
    label: string,
    least?: number,
  ): ReactNode => (
    <Field label={label}>
      {(control) => (
        <ParsedInput
          type="number"
          min={least}
          step={least === undefined ? 'any' : 1}
          initial={asText(field[key])}
          onText={(text) => set({ [key]: text === '' ? undefined : Number(text) })}
          {...control}
        />
      )}
    </Field>
  );

  if (type === 'lookup' || type === 'master_detail') return <LookupSettings {...props} />;
  if (type === 'summary') return <SummarySettings {...props} />;
  if (kind === 'option' && type !== 'tags') return <OptionsEditor {...props} />;
  if (type === 'formula') {
    return (
      <TextField
        label="Expression"
        code
        wide
        required
        hint="CEL over the record's fields, such as price * quantity."
        value={typeof expression === 'string' ? expression : expression.source}
        onChange={(source) => set({ expression: source })}
      />
    );
  }
  if (type === 'autonumber') {
    return (
      <TextField
        label="Format"
        code
        placeholder="T-{0000}"
        value={field.autonumberFormat ?? ''}
        onChange={(format) => set({ autonumberFormat: format || undefined })}
      />
    );
  }
  if (kind === 'text') return bound('maxLength', 'Most characters', 1);
  return (
    kind === 'number' && (
      <>
        {bound('scale', 'Decimals', 0)}
        {bound('min', 'Lowest')}
        {bound('max', 'Highest')}
      </>
    )
  );
}
