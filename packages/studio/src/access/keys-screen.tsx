import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { t } from '../words/t.js';
import { KeyDialog } from './key-dialog.js';
import { KeysTable } from './keys-table.js';

/** The user's own keys and, for those who manage members, everyone else's. */
export function KeysScreen(): ReactNode {
  const workspace = useWorkspace();
  const all = workspace.holds('manage_users', 'manage_org_users');
  const query = useQuery({
    queryKey: ['keys', all],
    queryFn: () => api.listKeys({ query: { all } }),
  });
  const others = query.data?.keys.filter((key) => key.user_id !== workspace.user.id) ?? [];
  return (
    <>
      <Section
        title={t('Your API keys')}
        description={t('A key acts as you, in this organization.')}
        actions={
          <DialogButton
            variant="primary"
            icon={Plus}
            dialog={(close) => <KeyDialog onClose={close} />}
          >
            {t('New key')}
          </DialogButton>
        }
      >
        <Loaded query={query}>
          {({ keys }) => (
            <KeysTable
              label={t('API keys')}
              keys={keys.filter((key) => key.user_id === workspace.user.id)}
              empty={
                <Empty icon={KeyRound} title={t('No keys')}>
                  {t('Make one for a script or another system.')}
                </Empty>
              }
            />
          )}
        </Loaded>
      </Section>
      {others.length > 0 && (
        <Section
          title={t('Keys of other members')}
          description={t(
            'If one has gone wrong, revoke it first, and then undo its changes in Activity.',
          )}
        >
          <KeysTable label={t('Keys of other members')} keys={others} ofOthers />
        </Section>
      )}
    </>
  );
}
