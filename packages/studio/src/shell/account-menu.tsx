import { ChevronsUpDown, KeyRound, LockKeyhole, LogOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../server/client.js';
import { PasswordDialog } from '../session/password-dialog.js';
import { useRestart } from '../session/use-restart.js';
import { useWorkspace } from '../session/workspace.js';
import { Failure } from '../ui/failure.js';
import { Menu } from '../ui/menu.js';

export function AccountMenu(): ReactNode {
  const { user } = useWorkspace();
  const navigate = useNavigate();
  const [isChanging, setChanging] = useState(false);
  const signOut = useRestart(() => api.signOut(), '/sign-in');
  return (
    <>
      <Failure error={signOut.error} />
      <Menu
        label={`Account: ${user.name} ${user.email}`}
        className="switcher"
        entries={[
          { label: 'API keys', icon: KeyRound, onAction: () => void navigate('/access/keys') },
          { label: 'Change password', icon: LockKeyhole, onAction: () => setChanging(true) },
          { label: 'Sign out', icon: LogOut, onAction: () => signOut.mutate() },
        ]}
      >
        <span className="avatar" data-initial={Array.from(user.name)[0]} />
        <span className="clip">
          {user.name} <small>{user.email}</small>
        </span>
        <ChevronsUpDown />
      </Menu>
      {isChanging && <PasswordDialog onClose={() => setChanging(false)} />}
    </>
  );
}
