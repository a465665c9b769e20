import type { KeyTerms } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { formatList } from '../text/lists.js';
import { Badge } from '../ui/badge.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { Expiry } from './expiry.js';
import { KeyDialog } from './key-dialog.js';
import { SCOPE_LABELS } from './key-scopes.js';
import { UndoKeyDialog } from './undo-key-dialog.js';

export function KeysScreen(): ReactNode {
  const query = useQuery({ queryKey: ['keys'], queryFn: () => api.listKeys() });
  return (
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
          <Table
            label={t('API keys')}
            rows={keys}
            keyOf={({ id }) => id}
            empty={
              <Empty icon={KeyRound} title={t('No keys')}>
                {t('Make one for a script or another system.')}
              </Empty>
            }
            columns={[
              {
                title: t('Name'),
                cell: ({ id, name }) => (
                  <Link to={`/activity?key=${id}`}>
                    <strong>{name}</strong>
                  </Link>
                ),
              },
              { title: t('Key'), cell: ({ prefix }) => <code>{prefix}…</code> },
              { title: t('What it may do'), cell: (key) => <Limits {...key} /> },
              { title: t('Made'), cell: ({ created_at }) => <Timestamp at={created_at} /> },
              { title: t('Ends'), cell: ({ expires_at }) => <Expiry at={expires_at} /> },
              {
                title: t('Actions'),
                kind: 'actions',
                cell: ({ id, name }) => (
                  <>
                    <DialogButton
                      variant="quiet"
                      aria-label={t('Undo the changes of “{name}”', { name })}
                      dialog={(close) => <UndoKeyDialog of={{ id, name }} onClose={close} />}
                    >
                      {t('Undo')}
                    </DialogButton>
                    <ConfirmButton
                      variant="quiet"
                      label={t('Revoke')}
                      phrase={t('Revoke {name}', { name })}
                      act={() => api.deleteKey({ id })}
                    >
                      {t('Whatever uses this key stops working at once.')}{' '}
                      {t('You can still undo its changes in Activity.')}
                    </ConfirmButton>
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

/** What a key may do, and with which objects. */
function Limits({ scopes, objects }: KeyTerms): ReactNode {
  const workspace = useWorkspace();
  if (!scopes) return <Badge tone="warning">{t('All that you can')}</Badge>;
  const labels = objects?.flatMap((name) => workspace.model(name)?.label ?? []);
  return (
    <div className="stack tight">
      <div className="row">
        {scopes.map((scope) => (
          <Badge key={scope}>{SCOPE_LABELS[scope]}</Badge>
        ))}
      </div>
      {labels && (
        <small>
          {labels.length > 0
            ? t('Only in {objects}', { objects: formatList(labels) })
            : t('None of its objects is in reach')}
        </small>
      )}
    </div>
  );
}
