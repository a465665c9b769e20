import type { RouteAnswer } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { QrCode } from '../fields/qr-code.js';
import { api } from '../server/client.js';
import { detailOf, hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { isRepeat } from '../ui/is-repeat.js';
import { TextField } from '../ui/text-field.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';
import { ABOUT_BACKUP_CODES, BackupCodes } from './backup-codes.js';
import { ConfirmDialog } from './confirm-dialog.js';

/** Sets a second factor up. The backup codes come before the step that turns it on, so nobody has it without having seen them. */
export function SetupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [made, setMade] = useState<RouteAnswer<'enableTwoFactor'>>();
  const [isSaved, setSaved] = useState(false);
  if (!made) {
    return (
      <ConfirmDialog
        title={t('Set up a second factor')}
        description={t('You need an authenticator app, on your phone or in your password manager.')}
        submitLabel={t('Continue')}
        act={api.enableTwoFactor}
        onDone={setMade}
        onClose={onClose}
      />
    );
  }
  if (isSaved) return <ScanDialog uri={made.totpURI} onClose={onClose} />;
  return (
    <Dialog
      title={t('Save your backup codes')}
      description={ABOUT_BACKUP_CODES}
      onClose={onClose}
      actions={
        // The second half of a double click on the step before must not skip this one.
        <Button variant="primary" onClick={(event) => setSaved(!isRepeat(event))}>
          {t('I have saved them')}
        </Button>
      }
    >
      <BackupCodes codes={made.backupCodes} />
    </Dialog>
  );
}

/** A code works once, so after a lost answer the same one is refused although it has done its work. */
async function turnOn(code: string): Promise<void> {
  try {
    await api.verifyTotp({ body: { code } });
  } catch (error) {
    const isUsed = detailOf(error as Error, 'isUsed') === true;
    if (!isUsed || !(await api.getTwoFactor()).isEnabled) throw error;
  }
}

function ScanDialog({ uri, onClose }: { uri: string; onClose: () => void }): ReactNode {
  const toast = useToast();
  const [code, setCode] = useState('');
  const key = new URLSearchParams(uri.slice(uri.indexOf('?'))).get('secret') ?? '';
  const verify = useAction(
    () => turnOn(code),
    () => {
      toast(t('Your second factor is on'));
      onClose();
    },
  );
  return (
    <ActionDialog
      title={t('Scan this with your authenticator app')}
      description={t('Once it is on, you are signed out everywhere else.')}
      submitLabel={t('Turn on')}
      action={verify}
      advice={
        hasCode(verify.error, 'INVALID_CODE') &&
        t(
          'If you have begun another setup since, only that one works. Finish it, or cancel and begin again.',
        )
      }
      onClose={onClose}
    >
      <div className="authenticator">
        <QrCode text={uri} label={t('Your key')} />
        <span className="muted">{t('Or type this key into the app:')}</span>
        <code>{key.replace(/.{4}(?=.)/g, '$& ')}</code>
      </div>
      <TextField
        label={t('Code')}
        hint={t('The six digits that the app shows.')}
        autoComplete="one-time-code"
        inputMode="numeric"
        code
        autoFocus
        required
        maxLength={100}
        value={code}
        onChange={setCode}
      />
    </ActionDialog>
  );
}
