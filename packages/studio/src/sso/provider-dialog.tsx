import { ANY_DOMAIN, type SsoProvider } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { useAction } from '../server/use-action.js';
import { useWorkspace } from '../session/workspace.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Checkbox } from '../ui/checkbox.js';
import { CopyInput } from '../ui/copy-input.js';
import { Field } from '../ui/field.js';
import { Notice } from '../ui/notice.js';
import { TextField } from '../ui/text-field.js';
import { useValues } from '../ui/use-values.js';
import { t } from '../words/t.js';
import { addProvider, changeProvider, valuesOf } from './save-provider.js';

interface Props {
  /** Absent for a new one. */
  provider?: SsoProvider;
  organizationId: string | null;
  redirectBase: string;
  onClose: () => void;
}

type Switch = 'autoJoin' | 'trustEmail' | 'required' | 'domainVerified';

export function ProviderDialog(props: Props): ReactNode {
  const { provider, organizationId, redirectBase, onClose } = props;
  const { isOperator, organization } = useWorkspace();
  const isShared = organizationId === null;
  const [first] = useState(() => ({
    ...valuesOf(provider, isOperator),
    providerId: provider?.providerId ?? (isShared ? '' : (organization?.slug ?? '')),
  }));
  const [values, bind] = useValues(first);
  const save = useAction(
    () => (provider ? changeProvider(values, first) : addProvider(values, organizationId)),
    onClose,
  );
  const isAnother = values.issuer !== first.issuer || values.clientId !== first.clientId;
  function setDomain(domain: string): void {
    const opensToAll = domain.includes(ANY_DOMAIN) && !values.domain.includes(ANY_DOMAIN);
    if (opensToAll) bind('autoJoin').onChange(false);
    bind('domain').onChange(domain);
  }
  const toggle = (key: Switch, text: string): ReactNode => (
    <Checkbox checked={values[key]} onChange={bind(key).onChange}>
      {text}
    </Checkbox>
  );
  return (
    <ActionDialog
      title={provider ? t('Edit {name}', { name: provider.label }) : t('Add provider')}
      submitLabel={t('Save')}
      action={save}
      onClose={onClose}
    >
      <TextField
        label={t('Name')}
        hint={t('What its button says.')}
        autoFocus
        required
        {...bind('label')}
      />
      {!provider && (
        <TextField
          label={t('Slug')}
          hint={t('Lower-case letters, digits and hyphens. It cannot be changed later.')}
          code
          required
          {...bind('providerId')}
        />
      )}
      <Field
        label={t('Redirect address')}
        hint={t(
          'Add a web application with this address at your provider. That gives you what follows.',
        )}
      >
        {(control) => <CopyInput {...control} value={redirectBase + values.providerId} />}
      </Field>
      <TextField
        label={t('Issuer')}
        type="url"
        hint={t('The operator has to allow it first.')}
        required
        {...bind('issuer')}
      />
      <TextField label={t('Client ID')} code required {...bind('clientId')} />
      <TextField
        label={t('Client secret')}
        type="password"
        autoComplete="new-password"
        hint={provider && !isAnother ? t('Leave it empty to keep the stored one.') : undefined}
        required={!provider || isAnother}
        {...bind('clientSecret')}
      />
      {provider && isAnother && (
        <Notice tone="warning">{t('Everyone who signed in through it will be signed out.')}</Notice>
      )}
      <TextField
        label={t('Email domains')}
        hint={t('The addresses that it may speak for, as in example.com, example.org.')}
        required
        value={values.domain}
        onChange={setDomain}
      />
      {toggle('autoJoin', t('Let anyone in these domains join without an invitation'))}
      {toggle('trustEmail', t('Trust addresses that the provider does not mark as verified'))}
      {!isShared && toggle('required', t('Require it of everyone but owners'))}
      {!isShared &&
        isOperator &&
        toggle('domainVerified', t('These domains belong to this organization'))}
    </ActionDialog>
  );
}
