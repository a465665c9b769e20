import {
  FIELD_TYPES,
  holdsFiles,
  isComputed,
  isIndexable,
  fieldTraits,
  type FieldDefinition,
  type ObjectDefinition,
} from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { fieldWords, WordsContext } from '../expressions/completions.js';
import { ExpressionField } from '../expressions/expression-input.js';
import { withoutOldClaims } from '../fields/kinds/edit-options.js';
import { kindOf } from '../fields/kinds/kind-of.js';
import { fieldOf, modelOf, TEXT_FIELD } from '../fields/model.js';
import { asText, isObject, memberOf } from '../text/json.js';
import { nameFor } from '../text/words.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Dialog } from '../ui/dialog.js';
import { Field } from '../ui/field.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t, translate } from '../words/t.js';
import { publishedName, retyped, takesMultiple } from './edit-fields.js';

const TYPE_CHOICES = FIELD_TYPES.map((type) => ({
  value: type,
  label: translate(fieldTraits({ type }).label),
  group: kindOf({ type }).group,
}));

function conversionHint(from: FieldDefinition, to: FieldDefinition): string | undefined {
  if (from.type === to.type) return undefined;
  const [was, is] = [fieldTraits(from), fieldTraits(to)];
  if (was.isSecret !== is.isSecret) {
    return is.isSecret
      ? t('Stored values are encrypted, and nobody can read them in Studio again.')
      : t('A secret is never made readable, so this field has to be empty in every record.');
  }
  if (holdsFiles(from) !== holdsFiles(to)) {
    return holdsFiles(to)
      ? t('Only a field that is empty in every record can become one of files.')
      : t('Each file leaves its name. An undo brings the files back.');
  }
  if (was.isText && is.target) {
    return t(
      'Each text becomes the record of that name. The plan lists any that names none, or several.',
    );
  }
  return was.target && is.isText
    ? t('Each record gets the name of the one that it points to.')
    : t('Stored values are converted. The plan names any that cannot be.');
}

interface Props {
  object: ObjectDefinition;
  published: ObjectDefinition | undefined;
  /** The name of the field to edit. Without one, a field is added. */
  former: string | undefined;
  onDone: (name: string, field: FieldDefinition) => void;
  onClose: () => void;
}

export function FieldDialog({ object, published, former, onDone, onClose }: Props): ReactNode {
  const initial: FieldDefinition = memberOf(object.fields, former ?? '') ?? TEXT_FIELD;
  const [field, setField] = useState(initial);
  const [typedName, setName] = useState(former);
  const set = (changes: Partial<FieldDefinition>): void => setField({ ...field, ...changes });
  const { type } = field;
  const name =
    typedName ?? (field.label ? nameFor(field.label, 'field', Object.keys(object.fields)) : '');
  const origin = former && publishedName(former, initial, published);
  const was = memberOf(published?.fields, origin ?? '');
  const isTaken = name !== former && Object.hasOwn(object.fields, name);
  const resolved = fieldOf(object.name, name, field);
  const { Control, ListControl, Settings } = kindOf(field);
  const { keys, isSecret, structure } = fieldTraits(field);
  const DefaultControl = resolved.isList ? ListControl : Control;
  const isWritten = !isComputed({ type });
  // The default of a field with options is marked among them.
  const takesDefault =
    isWritten &&
    !isSecret &&
    !structure &&
    !holdsFiles(field) &&
    !resolved.reference &&
    !keys.includes('options') &&
    !isObject(field.defaultValue);
  const flag = (
    key: 'required' | 'unique' | 'multiple' | 'searchable',
    label: string,
  ): ReactNode => (
    <Checkbox
      checked={Boolean(field[key])}
      onChange={(isSet) => set({ [key]: isSet || undefined })}
    >
      {label}
    </Checkbox>
  );
  return (
    <Dialog
      wide
      title={former === undefined ? t('Add a field') : t('Edit {title}', { title: former })}
      onClose={onClose}
      onSubmit={() => {
        const options = field.options && withoutOldClaims(field.options, was?.options ?? []);
        onDone(name, options ? { ...field, options } : field);
        onClose();
      }}
      actions={
        <Button type="submit" variant="primary" disabled={isTaken}>
          {former === undefined ? t('Add') : t('Apply')}
        </Button>
      }
    >
      <div className="fields">
        <TextField
          label={t('Label')}
          autoFocus
          value={field.label ?? ''}
          onChange={(label) => set({ label: label || undefined })}
        />
        <TextField
          label={t('Name')}
          code
          required
          pattern="[a-z][a-z0-9_]*"
          title={t('Lower-case letters, digits and _, starting with a letter')}
          hint={
            origin && origin !== name
              ? t('A rename: the values of {origin} follow.', { origin })
              : undefined
          }
          error={isTaken ? t('Another field has this name.') : undefined}
          value={name}
          onChange={setName}
        />
        <SelectField
          label={t('Type')}
          hint={was && conversionHint(was, field)}
          choices={TYPE_CHOICES}
          value={type}
          onChange={(next) => setField(retyped(field, next))}
        />
        <Settings key={type} field={field} published={was} set={set} />
        {takesDefault && (
          <Field key={`${type} default`} label={t('Default value')}>
            {(control) => (
              <DefaultControl
                field={{ ...resolved, isWide: false }}
                value={field.defaultValue ?? null}
                onChange={(value) => set({ defaultValue: value ?? undefined })}
                {...control}
              />
            )}
          </Field>
        )}
        {published && !was && !isSecret && !isComputed(field) && !holdsFiles(field) && (
          <WordsContext value={fieldWords(modelOf(published))}>
            <ExpressionField
              label={t('Backfill')}
              hint={t(
                'Fills the records that exist already, from their fields as they are published. Without it, they get the default.',
              )}
              value={field.backfill}
              onChange={(source) => set({ backfill: source || undefined })}
            />
          </WordsContext>
        )}
        <TextField
          label={t('Help text')}
          value={asText(field.inlineHelpText)}
          onChange={(text) => set({ inlineHelpText: text || undefined })}
        />
      </div>
      <div className="row loose">
        {isWritten && flag('required', t('Required'))}
        {isIndexable({ type }) && flag('unique', t('Unique'))}
        {takesMultiple(type) && flag('multiple', t('Holds several'))}
        {keys.includes('searchable') && flag('searchable', t('Searchable'))}
      </div>
    </Dialog>
  );
}
