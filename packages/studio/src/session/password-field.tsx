import type { ComponentProps, ReactNode } from 'react';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';

type Props = Partial<ComponentProps<typeof TextField>> &
  Pick<ComponentProps<typeof TextField>, 'value' | 'onChange'>;

/** Asks for the password that a user has. */
export function PasswordField(props: Props): ReactNode {
  return (
    <TextField
      label={t('Password')}
      type="password"
      autoComplete="current-password"
      required
      {...props}
    />
  );
}
