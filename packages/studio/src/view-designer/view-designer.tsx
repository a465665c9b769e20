import type { ViewConfig, ViewDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithModel } from '../editors/with-model.js';
import { WithPreview } from '../editors/with-preview.js';
import { kindOfView } from '../records/views.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { DefaultSetting } from './default-setting.js';
import { FormPreview } from './form-preview.js';
import { FormSettings } from './form-settings.js';
import { ListPreview } from './list-preview.js';
import { ListSettings } from './list-settings.js';

export function ViewDesigner({
  body,
  isReadOnly,
  onChange,
}: DesignerProps<ViewDefinition>): ReactNode {
  const { config = {} } = body;
  const set = (changes: Partial<ViewConfig>): void =>
    onChange({ ...body, config: { ...config, ...changes } });
  const [Settings, Preview] =
    kindOfView(body) === 'form' ? [FormSettings, FormPreview] : [ListSettings, ListPreview];
  return (
    <WithModel object={body.object}>
      {(model) => (
        <WithPreview isReadOnly={isReadOnly} preview={<Preview model={model} view={body} />}>
          <TextField
            label={t('Label')}
            value={body.label ?? config.label ?? ''}
            onChange={(label) => onChange({ ...body, label })}
          />
          {!config.sharing?.allowAnonymous && (
            <DefaultSetting model={model} view={body} onChange={onChange} />
          )}
          <Settings model={model} config={config} set={set} />
        </WithPreview>
      )}
    </WithModel>
  );
}
