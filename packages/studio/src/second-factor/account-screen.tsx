import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Badge } from '../ui/badge.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';
import { Notice } from '../ui/notice.js';
import { Section } from '../ui/section.js';
import { plural, t } from '../words/t.js';
import { ABOUT_BACKUP_CODES, BackupCodes } from './backup-codes.js';
import { ConfirmDialog } from './confirm-dialog.js';
import { DevicesSection } from './devices-section.js';
import { EventsSection } from './events-section.js';
import { SetupDialog } from './setup-dialog.js';
import { STATUS_QUERY, type Status } from './status-query.js';

/** The user's own second factor and devices. */
export function AccountScreen(): ReactNode {
  const query = useQuery(STATUS_QUERY);
  return (
    <Page title={t('Second factor and devices')} subtitle={useWorkspace().user.email}>
      <Loaded query={query}>
        {(status) => (
          <>
            {status.isLocked && (
              <Notice tone="warning">
                {t(
                  'Someone gave your password, and then too many wrong codes. If that was not you, change your password in the menu under your name.',
                )}
              </Notice>
            )}
            <FactorSection {...status} />
            <DevicesSection />
            <EventsSection events={status.events} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function FactorSection({ isEnabled, backupCodesLeft, requiredBy }: Status): ReactNode {
  const turnOff = (close: () => void): ReactNode => (
    <ConfirmDialog
      title={t('Turn your second factor off?')}
      description={
        requiredBy.length > 0
          ? t('Your organization requires one, so you will have to set up a new one.')
          : t('Your password alone will sign you in.')
      }
      submitLabel={t('Turn off')}
      danger
      act={api.disableTwoFactor}
      onDone={close}
      onClose={close}
    />
  );
  return (
    <Section
      title={t('Second factor')}
      description={t('With it, signing in also takes a code from an app on your phone.')}
      actions={
        isEnabled ? (
          <>
            <DialogButton dialog={(close) => <NewCodesDialog onClose={close} />}>
              {t('New backup codes')}
            </DialogButton>
            <DialogButton dialog={turnOff}>{t('Turn off')}</DialogButton>
          </>
        ) : (
          // Without a key, its open dialog would turn into that of the button which takes its place.
          <DialogButton
            key="setup"
            variant="primary"
            dialog={(close) => <SetupDialog onClose={close} />}
          >
            {t('Set up a second factor')}
          </DialogButton>
        )
      }
    >
      <p className="card padded">
        <Badge tone={isEnabled ? 'good' : 'neutral'}>{isEnabled ? t('On') : t('Off')}</Badge>{' '}
        {isEnabled
          ? plural(
              backupCodesLeft,
              '{count} backup code is left.',
              '{count} backup codes are left.',
            )
          : t('Signing in takes no code.')}
      </p>
    </Section>
  );
}

function NewCodesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  return codes ? (
    <Dialog
      title={t('Save your backup codes')}
      description={ABOUT_BACKUP_CODES}
      closeLabel={t('Done')}
      onClose={onClose}
    >
      <BackupCodes codes={codes} />
    </Dialog>
  ) : (
    <ConfirmDialog
      title={t('New backup codes')}
      description={t('The ones that you have now stop working.')}
      submitLabel={t('Continue')}
      act={api.generateBackupCodes}
      onDone={({ backupCodes }) => setCodes(backupCodes)}
      onClose={onClose}
    />
  );
}
