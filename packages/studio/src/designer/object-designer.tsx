import type { ObjectDefinition, SharingModel } from '@objectsmith/spec';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { fieldWords, pathWords, USER_WORDS, WordsContext } from '../expressions/completions.js';
import { useObjects } from '../packages/use-objects.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { labelOf } from '../text/words.js';
import { Button } from '../ui/button.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import type { Choice } from '../ui/select.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { withField } from './edit-fields.js';
import { FieldDialog } from './field-dialog.js';
import { FieldTable } from './field-table.js';
import { RuleTable } from './rule-table.js';

const SHARING: Choice<SharingModel>[] = [
  { value: 'private', label: t('Only the owner') },
  { value: 'public_read', label: t('Everyone reads, the owner edits') },
  { value: 'public_read_write', label: t('Everyone reads and edits') },
  { value: 'controlled_by_parent', label: t('As the parent record') },
];

export function ObjectDesigner(props: DesignerProps<ObjectDefinition>): ReactNode {
  const { body, published, isReadOnly, onChange } = props;
  const [open, setOpen] = useState<{ name: string | undefined }>();
  const set = (changes: Partial<ObjectDefinition>): void => onChange({ ...body, ...changes });
  const extended = Object.fromEntries(
    Object.entries(published?.fields ?? {}).filter(([, field]) => '_extension' in field),
  );
  const whole = { ...body, fields: { ...extended, ...body.fields } };
  const model = useWorkspace().designed([whole, ...(useObjects().data ?? [])], body.name);
  const words = [...fieldWords(model), ...pathWords(model), ...USER_WORDS];
  return (
    <WordsContext value={words}>
      <Section
        title={t('Fields')}
        description={t(
          'Every record also has an id, an owner, and stamps of who made and changed it.',
        )}
        actions={
          !isReadOnly && (
            <Button icon={Plus} onClick={() => setOpen({ name: undefined })}>
              {t('Add field')}
            </Button>
          )
        }
      >
        <FieldTable {...props} onOpen={(name) => setOpen({ name })} />
      </Section>
      <RuleTable {...props} />
      <Section title={t('Settings')} description={t('Indexes are edited in the JSON.')}>
        <fieldset className="card padded fields" disabled={isReadOnly}>
          <TextField
            label={t('Label')}
            value={body.label ?? ''}
            onChange={(label) => set({ label: label || undefined })}
          />
          <TextField
            label={t('Plural label')}
            value={asText(body.pluralLabel)}
            onChange={(pluralLabel) => set({ pluralLabel: pluralLabel || undefined })}
          />
          <SelectField
            label={t('Title field')}
            hint={t('It names a record in lists and lookups.')}
            none={t('The first text field')}
            choices={Object.entries(body.fields).map(([name, { label }]) => ({
              value: name,
              label: labelOf({ name, label }),
            }))}
            value={body.nameField ?? ''}
            onChange={(nameField) => set({ nameField: nameField || undefined })}
          />
          <SelectField
            label={t('Sharing')}
            hint={t('Which records a permission on the object reaches.')}
            choices={SHARING}
            value={body.sharingModel ?? 'private'}
            onChange={(sharingModel) => set({ sharingModel })}
          />
        </fieldset>
      </Section>
      {open && (
        <FieldDialog
          object={body}
          published={published}
          former={open.name}
          onClose={() => setOpen(undefined)}
          onDone={(name, field) => onChange(withField(body, published, open.name, name, field))}
        />
      )}
    </WordsContext>
  );
}
