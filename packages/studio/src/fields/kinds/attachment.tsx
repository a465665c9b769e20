import type { FileValue } from '@objectsmith/spec';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { Field } from '../../ui/field.js';
import { ParsedInput } from '../../ui/parsed-input.js';
import { FileControl } from '../files/file-control.js';
import { ShownFile } from '../files/shown-file.js';
import type { KindView, SettingsProps } from './kind-view.js';

const MB = 1024 * 1024;

export const ATTACHMENT: KindView = {
  group: 'Files',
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
      <Field label="Accepts" hint="Types or endings, as in image/*, .pdf. Empty for any.">
        {(control) => (
          <ParsedInput
            initial={accept.join(', ')}
            onText={(text) => set({ accept: text.match(/[^\s,]+/g) ?? undefined })}
            {...control}
          />
        )}
      </Field>
      <Field label="Largest file, in MB">
        {(control) => (
          <ParsedInput
            type="number"
            min={0.001}
            step="any"
            initial={maxSize === undefined ? '' : String(maxSize / MB)}
            onText={(text) => set({ maxSize: Math.round(Number(text) * MB) || undefined })}
            {...control}
          />
        )}
      </Field>
    </>
  );
}
