import type { FileValue } from '@objectsmith/spec';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { Field } from '../../ui/field.js';
import { NumberInput } from '../../ui/number-input.js';
import { ParsedInput } from '../../ui/parsed-input.js';
import { t } from '../../words/t.js';
import { FileControl } from '../files/file-control.js';
import { ShownFile } from '../files/shown-file.js';
import type { KindView, SettingsProps } from './kind-view.js';

const MB = 1024 * 1024;

export const ATTACHMENT: KindView = {
  group: t('Files'),
  Icon: Paperclip,
  Control: FileControl,
  ListControl: FileControl,
  format: (_, value) => (value as FileValue | null)?.name ?? '',
  Value: ({ value, brief }) => <ShownFile file={value as FileValue} brief={brief} />,
  column: 'text',
  operators: () => [],
  Settings,
};

function Settings({ field: { accept = [], maxSize }, set }: SettingsProps): ReactNode {
  return (
    <>
      <Field label={t('Accepts')} hint={t('Types or endings, as in image/*, .pdf. Empty for any.')}>
        {(control) => (
          <ParsedInput
            initial={accept.join(', ')}
            onText={(text) => set({ accept: text.match(/[^\s,]+/g) ?? undefined })}
            {...control}
          />
        )}
      </Field>
      <Field label={t('Largest file, in MB')}>
        {(control) => (
          <NumberInput
            min={0.001}
            initial={maxSize && maxSize / MB}
            onChange={(size) => set({ maxSize: size && Math.round(size * MB) })}
            {...control}
          />
        )}
      </Field>
    </>
  );
}
