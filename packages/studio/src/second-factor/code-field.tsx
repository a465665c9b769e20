import type { ReactNode } from 'react';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';

interface Props {
  value: string;
  onChange: (value: string) => void;
}

/** Asks for the second factor at a sign-in. */
export function CodeField(props: Props): ReactNode {
  return (
    <TextField
      label={t('Code')}
      hint={t('The six digits from your authenticator app, or one of your backup codes.')}
      autoComplete="one-time-code"
      autoCapitalize="none"
      code
      autoFocus
      required
      maxLength={100}
      {...props}
    />
  );
}
