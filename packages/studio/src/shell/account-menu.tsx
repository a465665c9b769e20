import { useQuery } from '@tanstack/react-query';
import {
  ChevronsUpDown,
  KeyRound,
  Languages,
  LockKeyhole,
  LogIn,
  LogOut,
  MailCheck,
  ShieldCheck,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useSendsMail } from '../mail/use-sends-mail.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { LanguageDialog } from '../session/language-dialog.js';
import { PasswordDialog } from '../session/password-dialog.js';
import { SESSION_QUERY } from '../session/session-query.js';
import { useRestart } from '../session/use-restart.js';
import { useWorkspace } from '../session/workspace.js';
import { ConnectionsDialog } from '../sso/connections.js';
import { CONNECTIONS_QUERY } from '../sso/sso-queries.js';
import { Failure } from '../ui/failure.js';
import { Menu } from '../ui/menu.js';
import { useToast } from '../ui/toasts.js';
import { t } from '../words/t.js';

export function AccountMenu(): ReactNode {
  const { user } = useWorkspace();
  const navigate = useNavigate();
  const [isChanging, setChanging] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  const [isConnecting, setConnecting] = useState(false);
  const connections = useQuery(CONNECTIONS_QUERY).data ?? [];
  const signOut = useRestart(() => api.signOut(), '/sign-in');
  const [toast, sendsMail] = [useToast(), useSendsMail() === true];
  const { data: signedIn } = useQuery({ ...SESSION_QUERY, enabled: false });
  // A session that an organization's provider opened has no say over the account as a whole.
  const ownsAccount = signedIn?.session.confinedTo === null;
  const verify = useAction(
    () => api.sendVerificationEmail({ body: { email: user.email } }),
    () => toast(t('A link is on its way to {email}', { email: user.email })),
  );
  return (
    <>
      <Failure error={signOut.error ?? verify.error} />
      <Menu
        label={t('Account: {name} {email}', { name: user.name, email: user.email })}
        className="switcher"
        entries={[
          { label: t('API keys'), icon: KeyRound, onAction: () => void navigate('/access/keys') },
          { label: t('Language'), icon: Languages, onAction: () => setChoosing(true) },
          ownsAccount && {
            label: t('Change password'),
            icon: LockKeyhole,
            onAction: () => setChanging(true),
          },
          ownsAccount && {
            label: t('Second factor and devices'),
            icon: ShieldCheck,
            onAction: () => void navigate('/account'),
          },
          connections.length > 0 && {
            label: t('Single sign-on'),
            icon: LogIn,
            onAction: () => setConnecting(true),
          },
          sendsMail &&
            signedIn?.user.emailVerified === false && {
              label: t('Verify your address'),
              icon: MailCheck,
              onAction: () => verify.mutate(),
            },
          { label: t('Sign out'), icon: LogOut, onAction: () => signOut.mutate() },
        ]}
      >
        <span className="avatar" data-initial={Array.from(user.name)[0]} />
        <span className="clip">
          {user.name} <small>{user.email}</small>
        </span>
        <ChevronsUpDown />
      </Menu>
      {isConnecting && (
        <ConnectionsDialog {...{ connections }} onClose={() => setConnecting(false)} />
      )}
      {isChoosing && <LanguageDialog onClose={() => setChoosing(false)} />}
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </>
  );
}
