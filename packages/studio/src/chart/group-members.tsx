import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { idOf, titleOf, USERS } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { client } from '../server/client.js';
import { inNaturalOrder } from '../server/natural-order.js';
import { unlessGone } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { asText, isObject } from '../text/json.js';
import { ActionDialog } from '../ui/action-dialog.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Loaded } from '../ui/loaded.js';
import { Pager, usePage } from '../ui/pager.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { t } from '../words/t.js';
import type { Group, GroupKind } from './groups.js';
import { useGuardedWrite } from './use-guarded-write.js';

interface Props {
  kind: GroupKind;
  group: Group;
}

/** Who is in a unit or a team. */
export function GroupMembers({ kind, group }: Props): ReactNode {
  const [isManager, page] = [useWorkspace().holds('manage_org_users'), usePage()];
  const members = client.records(kind.members);
  const query = useQuery({
    queryKey: ['group-members', kind.members, group.id, page],
    queryFn: () =>
      inNaturalOrder((collation) =>
        members.list({
          where: { [kind.key]: group.id },
          expand: ['user_id'],
          orderBy: [{ field: 'user_id.name' }],
          collation,
          ...page,
        }),
      ),
    placeholderData: keepPreviousData,
  });
  return (
    <Section
      title={t('Members of {title}', { title: group.title })}
      actions={
        isManager && (
          <DialogButton
            icon={UserPlus}
            dialog={(close) => <AddDialog {...{ kind, group }} onClose={close} />}
          >
            {t('Add member')}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {({ records, total = 0 }) => (
          <>
            <Table
              label={t('Members')}
              rows={records.map(({ id, user_id: user = null }) => ({
                id,
                name: isObject(user) ? titleOf(USERS, user) : idOf(user),
                email: isObject(user) ? asText(user.email) : '',
              }))}
              keyOf={({ id }) => id}
              empty={<p className="card line muted">{t('Nobody is in it yet.')}</p>}
              columns={[
                { title: t('Member'), cell: ({ name }) => <strong>{name}</strong> },
                { title: t('Email'), cell: ({ email }) => email },
                isManager && {
                  title: t('Actions'),
                  kind: 'actions',
                  cell: ({ id, name }) => (
                    <ConfirmButton
                      variant="quiet"
                      label={t('Remove')}
                      phrase={t('Remove {name} from {title}', { name, title: group.title })}
                      act={() => unlessGone(members.delete(id))}
                    >
                      {t('They lose what is shared with it at once.')}
                    </ConfirmButton>
                  ),
                },
              ]}
            />
            <Pager total={total} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function AddDialog({ kind, group, onClose }: Props & { onClose: () => void }): ReactNode {
  const [user, setUser] = useState('');
  const add = useGuardedWrite(
    () => client.records(kind.members).create({ [kind.key]: group.id, user_id: user }),
    onClose,
    { whenTaken: t('They are in {title} already.', { title: group.title }) },
  );
  return (
    <ActionDialog
      title={t('Add a member to {title}', { title: group.title })}
      submitLabel={t('Add')}
      isBlocked={user === ''}
      action={add}
      onClose={onClose}
    >
      <RecordField
        label={t('Member')}
        required
        object={USERS.name}
        value={user}
        onChange={setUser}
      />
    </ActionDialog>
  );
}
