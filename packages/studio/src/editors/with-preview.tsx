import type { ReactNode } from 'react';
import { Section } from '../ui/section.js';
import { t } from '../words/t.js';

interface Props {
  isReadOnly: boolean;
  preview: ReactNode;
  children: ReactNode;
}

/** A designer's settings, beside what they make. */
export function WithPreview({ isReadOnly, preview, children }: Props): ReactNode {
  return (
    <div className="with-preview">
      <fieldset className="card padded stack" disabled={isReadOnly}>
        {children}
      </fieldset>
      <Section title={t('Preview')}>{preview}</Section>
    </div>
  );
}
