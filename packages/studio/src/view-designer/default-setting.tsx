import type { ViewDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { kindOfView, recordFormOf } from '../records/views.js';
import { useWorkspace } from '../session/workspace.js';
import { labelOf } from '../text/words.js';
import { Checkbox } from '../ui/checkbox.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import type { PreviewProps } from './settings-props.js';

/** Makes a view its object's first list, or its form. Records have one form, so another says that it is not used. */
export function DefaultSetting({
  model,
  view,
  onChange,
}: PreviewProps & { onChange: (view: ViewDefinition) => void }): ReactNode {
  const { views } = useWorkspace();
  const isNew = !views.some(({ name }) => name === view.name);
  const after = isNew
    ? [...views, view]
    : views.map((each) => (each.name === view.name ? view : each));
  const used = kindOfView(view) === 'form' ? recordFormOf(after, model) : undefined;
  return (
    <>
      <Checkbox
        checked={view.isDefault === true}
        onChange={(isSet) => onChange({ ...view, isDefault: isSet || undefined })}
      >
        {kindOfView(view) === 'form'
          ? t('The default form of {object}', { object: model.label })
          : t('The default list of {object}', { object: model.label })}
      </Checkbox>
      {used && used !== view && (
        <Notice tone="warning">
          {t(
            'Records are edited with the form “{name}”. To use this one, give it fields and make it the only default.',
            { name: labelOf(used) },
          )}
        </Notice>
      )}
    </>
  );
}
