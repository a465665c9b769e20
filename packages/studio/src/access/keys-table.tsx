import type { RouteAnswer } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { USERS } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { api } from '../server/client.js';
import { unlessGone } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { formatList } from '../text/lists.js';
import { Badge } from '../ui/badge.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Table } from '../ui/table.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { Expiry } from './expiry.js';
import { SCOPE_LABELS } from './key-scopes.js';
import { UndoKeyDialog } from './undo-key-dialog.js';

type Key = RouteAnswer<'listKeys'>['keys'][number];

interface Props {
  label: string;
  keys: Key[];
  /** They are not the user's own. */
  ofOthers?: boolean;
  empty?: ReactNode;
}

/** API keys with their limits, and the ways to stop each and to take back its work. */
export function KeysTable({ label, keys, ofOthers = false, empty }: Props): ReactNode {
  const mayUndo = useWorkspace().isAdmin || !ofOthers;
  return (
    <Table
      label={label}
      rows={keys}
      keyOf={({ id }) => id}
      empty={empty}
      columns={[
        {
          title: t('Name'),
          cell: ({ id, name, user_id: userId }) => (
            <div className="stack tight">
              <strong>{mayUndo ? <Link to={`/activity?key=${id}`}>{name}</Link> : name}</strong>
              {ofOthers && (
                <small>
                  <RecordTitle object={USERS.name} id={userId} />
                </small>
              )}
            </div>
          ),
        },
        { title: t('Key'), cell: ({ prefix }) => <code>{prefix}…</code> },
        { title: t('What it may do'), cell: (key) => <Limits of={key} /> },
        { title: t('Made'), cell: ({ created_at }) => <Timestamp at={created_at} /> },
        { title: t('Ends'), cell: ({ expires_at }) => <Expiry at={expires_at} /> },
        {
          title: t('Actions'),
          kind: 'actions',
          cell: ({ id, name }) => (
            <>
              {mayUndo && (
                <DialogButton
                  variant="quiet"
                  aria-label={t('Undo the changes of “{name}”', { name })}
                  dialog={(close) => <UndoKeyDialog of={{ id, name }} onClose={close} />}
                >
                  {t('Undo')}
                </DialogButton>
              )}
              <ConfirmButton
                variant="quiet"
                label={t('Revoke')}
                phrase={t('Revoke {name}', { name })}
                act={() => unlessGone(api.deleteKey({ id }))}
              >
                {t('Whatever uses this key stops working at once.')}{' '}
                {mayUndo && t('You can still undo its changes in Activity.')}
              </ConfirmButton>
            </>
          ),
        },
      ]}
    />
  );
}

/** What a key may do, and with which objects. */
function Limits({ of: { scopes, objects, user_id: userId } }: { of: Key }): ReactNode {
  const workspace = useWorkspace();
  if (!scopes) {
    const all = userId === workspace.user.id ? t('All that you can') : t('All that its user can');
    return <Badge tone="warning">{all}</Badge>;
  }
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
