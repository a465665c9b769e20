import type { Organization } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { api } from '../server/client.js';
import { useRestart } from '../session/use-restart.js';
import { useWorkspace } from '../session/workspace.js';
import { READERS_ZONE } from '../text/moments.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Section } from '../ui/section.js';
import { SelectField } from '../ui/select-field.js';
import { rich } from '../words/rich.js';
import { t } from '../words/t.js';

const labelOf = (zone: string): string => zone.replaceAll('_', ' ');

export function TimeZoneScreen(): ReactNode {
  const { organization, isAdmin } = useWorkspace();
  if (!organization) return null;
  return (
    <Section
      title={t('Time zone')}
      description={t(
        'It says when a day begins here: for “today” in views, formulas and flows, and for the year in a number.',
      )}
      actions={
        isAdmin && (
          <DialogButton dialog={(close) => <ZoneDialog {...{ organization }} onClose={close} />}>
            {t('Change time zone')}
          </DialogButton>
        )
      }
    >
      <p className="card padded">
        {rich('{name} is in {zone}.', {
          name: organization.name,
          zone: <strong>{labelOf(organization.timeZone)}</strong>,
        })}
      </p>
    </Section>
  );
}

interface DialogProps {
  organization: Organization;
  onClose: () => void;
}

function ZoneDialog({ organization, onClose }: DialogProps): ReactNode {
  const [timeZone, setTimeZone] = useState(organization.timeZone);
  const likely = [organization.timeZone, READERS_ZONE, 'UTC'];
  const zones = new Set([...likely, ...Intl.supportedValuesOf('timeZone')]);
  const save = useRestart(
    async () => (await api.updateOrganization({ body: { data: { timeZone } } })).id,
    '/access/time-zone',
  );
  return (
    <ActionDialog
      title={t('Change time zone')}
      description={t('Stored dates and times stay as they are.')}
      submitLabel={t('Save')}
      action={save}
      onClose={onClose}
    >
      <SelectField
        label={t('Time zone')}
        autoFocus
        hint={t('Your browser is in {name}.', { name: labelOf(READERS_ZONE) })}
        choices={[...zones].map((value) => ({ value, label: labelOf(value) }))}
        value={timeZone}
        onChange={setTimeZone}
      />
    </ActionDialog>
  );
}
