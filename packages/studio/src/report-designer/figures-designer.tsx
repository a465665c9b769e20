import type { DatasetDefinition } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import type { DesignerProps } from '../editors/designer-props.js';
import { WithPreview } from '../editors/with-preview.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { WithDatasets } from './with-datasets.js';

type Props<Body> = Pick<DesignerProps<Body>, 'body' | 'isReadOnly' | 'onChange'> & {
  preview: ReactNode;
  children: (datasets: DatasetDefinition[]) => ReactNode;
};

/** The designer of a report or a dashboard: its label, its description and its own settings, beside a preview. */
export function FiguresDesigner<Body extends { label?: string; description?: string }>({
  body,
  isReadOnly,
  onChange,
  preview,
  children,
}: Props<Body>): ReactNode {
  return (
    <WithDatasets>
      {(datasets) => (
        <WithPreview isReadOnly={isReadOnly} preview={preview}>
          <TextField
            label={t('Label')}
            value={body.label ?? ''}
            onChange={(label) => onChange({ ...body, label })}
          />
          <TextField
            label={t('Description')}
            value={body.description ?? ''}
            onChange={(text) => onChange({ ...body, description: text || undefined })}
          />
          {children(datasets)}
        </WithPreview>
      )}
    </WithDatasets>
  );
}
