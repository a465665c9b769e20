import type { SsoProvider } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { unlessGone } from '../server/refusals.js';
import { Badge } from '../ui/badge.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { CopyInput } from '../ui/copy-input.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Field } from '../ui/field.js';
import { t } from '../words/t.js';
import { ProviderDialog } from './provider-dialog.js';

interface Props {
  provider: SsoProvider;
  redirectBase: string;
}

export function ProviderCard({ provider, redirectBase }: Props): ReactNode {
  const { providerId, label: name, organizationId, redirectURI } = provider;
  const link = new URL(`/sign-in?provider=${providerId}`, redirectURI).href;
  return (
    <article className="card padded stack" aria-label={name}>
      <div className="row">
        <h3>{name}</h3>
        {provider.required && <Badge tone="accent">{t('Enforced')}</Badge>}
      </div>
      <dl className="fields">
        <div className="value">
          <dt>{t('Issuer')}</dt>
          <dd>{provider.issuer}</dd>
        </div>
        <div className="value">
          <dt>{t('Email domains')}</dt>
          <dd>{provider.domain.replaceAll(',', ', ')}</dd>
        </div>
      </dl>
      <Field label={t('Redirect address')} hint={t('Enter it at your provider.')}>
        {(control) => <CopyInput {...control} value={redirectURI} />}
      </Field>
      {organizationId !== null && (
        <Field
          label={t('Sign-in link')}
          hint={
            provider.domainVerified
              ? t('Members can use it, or enter their address on the sign-in page.')
              : t(
                  'Give it to your members. Their address leads here only once the operator has verified the domains.',
                )
          }
        >
          {(control) => <CopyInput {...control} value={link} />}
        </Field>
      )}
      <div className="row">
        <DialogButton
          aria-label={t('Edit {name}', { name })}
          dialog={(close) => (
            <ProviderDialog {...{ provider, organizationId, redirectBase }} onClose={close} />
          )}
        >
          {t('Edit')}
        </DialogButton>
        <ConfirmButton
          label={t('Remove')}
          phrase={t('Remove {name}', { name })}
          act={() => unlessGone(api.deleteSsoProvider({ body: { providerId } }))}
        >
          {t(
            'Everyone who signed in through it is signed out. Those without a password then need “Forgot password”.',
          )}
        </ConfirmButton>
      </div>
    </article>
  );
}
