import type { SharingRuleDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithModel } from '../editors/with-model.js';
import { Checkbox } from '../ui/checkbox.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { CriteriaEditor } from './criteria-editor.js';
import { RecipientFields } from './recipient-fields.js';
import { LEVELS } from './share-dialog.js';

export function RuleEditor(props: DesignerProps<SharingRuleDefinition>): ReactNode {
  const { body, isReadOnly, onChange } = props;
  const { object, condition, sharedWith, accessLevel = 'read' } = body;
  const set = (changes: Partial<SharingRuleDefinition>): void => onChange({ ...body, ...changes });
  return (
    <WithModel object={object}>
      {(model) => (
        <fieldset className="card padded stack" disabled={isReadOnly}>
          <TextField
            label={t('Label')}
            value={body.label ?? ''}
            onChange={(label) => set({ label: label || undefined })}
          />
          <CriteriaEditor
            model={model}
            source={typeof condition === 'string' ? condition : condition.source}
            onChange={(source) => set({ condition: source })}
          />
          <Section
            title={t('Who gets them')}
            description={t('A rule only adds records, and only within their own organization.')}
          >
            <div className="fields">
              <RecipientFields
                model={model}
                recipient={sharedWith}
                onChange={(next) => set({ sharedWith: next })}
              />
              <SelectField
                label={t('Access')}
                choices={LEVELS}
                value={accessLevel}
                onChange={(next) => set({ accessLevel: next })}
              />
            </div>
          </Section>
          <Checkbox
            checked={body.active === false}
            onChange={(isOff) => set({ active: isOff ? false : undefined })}
          >
            {t('Switched off')}
          </Checkbox>
        </fieldset>
      )}
    </WithModel>
  );
}
