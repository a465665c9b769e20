import type { RouteAnswer } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { t } from '../words/t.js';
import { useDeparture } from './use-departure.js';

interface Props {
  connections: RouteAnswer<'listSsoConnections'>['connections'];
}

/** A button for each provider that the user can let into their account. */
export function Connections({ connections }: Props): ReactNode {
  const connect = useDeparture((providerId: string) =>
    api.connectSso({ body: { providerId, callbackURL: '/' } }),
  );
  return (
    <div className="stack">
      {connections.map(({ providerId, label, organizationName, required }) => (
        <div key={providerId} className="field">
          <Button
            className="button wraps"
            busy={connect.isPending && connect.variables === providerId}
            onClick={() => connect.mutate(providerId)}
          >
            {t('Continue with {name}', { name: label })}
          </Button>
          {organizationName !== null && (
            <p className="hint">
              {required
                ? t('{name} can be opened only in this way.', { name: organizationName })
                : t('It opens only {name}.', { name: organizationName })}
            </p>
          )}
        </div>
      ))}
      <Failure error={connect.error} />
    </div>
  );
}

export function ConnectionsDialog({
  connections,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  return (
    <Dialog
      title={t('Single sign-on')}
      description={t(
        'Sign in to a provider once from here, and it can open your account from then on.',
      )}
      onClose={onClose}
    >
      <Connections connections={connections} />
    </Dialog>
  );
}
