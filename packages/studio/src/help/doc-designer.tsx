import type { DocDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithPreview } from '../editors/with-preview.js';
import { asText } from '../text/json.js';
import { Field } from '../ui/field.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { DocText } from './doc-text.js';

export function DocDesigner({
  body,
  isReadOnly,
  onChange,
}: DesignerProps<DocDefinition>): ReactNode {
  const content = asText(body.content);
  return (
    <WithPreview isReadOnly={isReadOnly} preview={<DocText content={content} />}>
      <TextField
        label={t('Title')}
        value={asText(body.label)}
        onChange={(label) => onChange({ ...body, label: label || undefined })}
      />
      <Field
        label={t('Text')}
        hint={t('Markdown. Link to another page by its name: [Setup](setup.md).')}
      >
        {(control) => (
          <textarea
            {...control}
            className="mono"
            rows={20}
            value={content}
            onChange={({ target }) => onChange({ ...body, content: target.value })}
          />
        )}
      </Field>
    </WithPreview>
  );
}
