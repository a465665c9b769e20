import type { ReactNode } from 'react';
import { t } from '../words/t.js';
import { CopyInput } from './copy-input.js';
import { Dialog } from './dialog.js';

interface Props {
  title: string;
  description: string;
  secret: string;
  onClose: () => void;
}

/** Shows something that the server will not show again. */
export function SecretDialog({ secret, ...dialog }: Props): ReactNode {
  return (
    <Dialog closeLabel={t('Done')} {...dialog}>
      <CopyInput aria-label={dialog.title} value={secret} />
    </Dialog>
  );
}
