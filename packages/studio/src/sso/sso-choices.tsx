import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { Button } from '../ui/button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Failure } from '../ui/failure.js';
import { TextField } from '../ui/text-field.js';
import { t } from '../words/t.js';
import { CHOICES_QUERY } from './sso-queries.js';
import { useDeparture } from './use-departure.js';

type Named = { providerId: string } | { email: string } | { organizationSlug: string };

interface Props {
  /** Where a sign-in leads. */
  next: string;
  /** What is known of the user's address. */
  email: string;
}

/** The buttons for single sign-on, if there is any. A tenant's provider has one only if the link names it. */
export function SsoChoices({ next, email }: Props): ReactNode {
  const [search] = useSearchParams();
  const { providers = [], hasOthers } = useQuery(CHOICES_QUERY).data ?? {};
  const linked = search.get('provider');
  async function begin(named: Named): Promise<{ url: string }> {
    const errorCallbackURL = `/sign-in?${search.toString()}`;
    try {
      return await api.signInSso({ body: { ...named, callbackURL: next, errorCallbackURL } });
    } catch (error) {
      const isUnknown = (['RESOURCE_NOT_FOUND', 'INVALID_REQUEST'] as const).some((code) =>
        hasCode(error as Error, code),
      );
      if (!isUnknown) throw error;
      throw new Error(
        t('No single sign-on is set up for that. Ask an administrator for the sign-in link.'),
        { cause: error },
      );
    }
  }
  const signIn = useDeparture((providerId: string) => begin({ providerId }));
  const button = (providerId: string, text: string): ReactNode => (
    <Button
      key={providerId}
      className="button wraps"
      busy={signIn.isPending && signIn.variables === providerId}
      onClick={() => signIn.mutate(providerId)}
    >
      {text}
    </Button>
  );
  return (
    <>
      {providers.map(({ providerId, label }) =>
        button(providerId, t('Continue with {name}', { name: label })),
      )}
      {hasOthers &&
        (linked && !providers.some(({ providerId }) => providerId === linked) ? (
          button(linked, t('Continue with single sign-on'))
        ) : (
          <DialogButton dialog={(close) => <FindDialog {...{ email, begin }} onClose={close} />}>
            {t('Use single sign-on')}
          </DialogButton>
        ))}
      <Failure error={signIn.error} />
    </>
  );
}

interface DialogProps {
  email: string;
  begin: (named: Named) => Promise<{ url: string }>;
  onClose: () => void;
}

function FindDialog({ email, begin, onClose }: DialogProps): ReactNode {
  const [text, setText] = useState(email);
  const name = text.trim().toLowerCase();
  const signIn = useDeparture(begin);
  const named = name.includes('@') ? { email: name } : { organizationSlug: name };
  return (
    <ActionDialog
      title={t('Single sign-on')}
      submitLabel={t('Continue')}
      action={{ ...signIn, mutate: () => signIn.mutate(named) }}
      onClose={onClose}
    >
      <TextField
        label={t('Work email or organization')}
        hint={t('For an organization, enter its short name, as in “acme”.')}
        autoCapitalize="none"
        autoFocus
        required
        value={text}
        onChange={setText}
      />
    </ActionDialog>
  );
}
