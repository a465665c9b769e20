import type { ViewConfig, ViewDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithPreview } from '../editors/with-preview.js';
import { useObjects } from '../packages/use-objects.js';
import { kindOfView } from '../records/views.js';
import { useWorkspace } from '../session/workspace.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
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
  const workspace = useWorkspace();
  const { config = {} } = body;
  const set = (changes: Partial<ViewConfig>): void =>
    onChange({ ...body, config: { ...config, ...changes } });
  const [Settings, Preview] =
    kindOfView(body) === 'form' ? [FormSettings, FormPreview] : [ListSettings, ListPreview];
  return (
    <Loaded query={useObjects()}>
      {(objects) => {
        const model = workspace.designed(objects, body.object);
        if (!model) {
          return (
            <Notice tone="warning">
              {t('There is no object “{object}”. Name another in the JSON.', {
                object: body.object,
              })}
            </Notice>
          );
        }
        return (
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
        );
      }}
    </Loaded>
  );
}
