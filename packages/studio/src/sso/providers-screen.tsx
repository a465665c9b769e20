import type { SsoProvider } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { t } from '../words/t.js';
import { ProviderCard } from './provider-card.js';
import { ProviderDialog } from './provider-dialog.js';
import { ProviderEvents } from './provider-events.js';

export function ProvidersScreen(): ReactNode {
  const { organization, isOperator } = useWorkspace();
  const query = useQuery({ queryKey: ['sso', 'providers'], queryFn: () => api.listSsoProviders() });
  return (
    <Loaded query={query}>
      {({ events, ...listed }) => (
        <>
          {organization && (
            <Providers
              title={t('For {name}', { name: organization.name })}
              description={t(
                'Members sign in through your OpenID Connect provider. It opens only this organization.',
              )}
              organizationId={organization.id}
              {...listed}
            />
          )}
          {isOperator && (
            <Providers
              title={t('For everyone')}
              description={t(
                'Each of these has a button on the sign-in page, and opens all of a user’s organizations.',
              )}
              organizationId={null}
              {...listed}
            />
          )}
          <ProviderEvents events={events} />
        </>
      )}
    </Loaded>
  );
}

interface Props {
  title: string;
  description: string;
  organizationId: string | null;
  providers: SsoProvider[];
  redirectBase: string;
}

function Providers({ organizationId, providers, redirectBase, ...section }: Props): ReactNode {
  const own = providers.filter((each) => each.organizationId === organizationId);
  return (
    <Section
      {...section}
      actions={
        (organizationId === null || own.length === 0) && (
          <DialogButton
            icon={Plus}
            dialog={(close) => (
              <ProviderDialog {...{ organizationId, redirectBase }} onClose={close} />
            )}
          >
            {t('Add provider')}
          </DialogButton>
        )
      }
    >
      {own.map((provider) => (
        <ProviderCard key={provider.providerId} {...{ provider, redirectBase }} />
      ))}
      {own.length === 0 && <p className="card padded muted">{t('There is no provider yet.')}</p>}
    </Section>
  );
}
