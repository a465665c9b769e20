import { useQuery } from '@tanstack/react-query';
import { Plus, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { idOf, titleOf, USERS } from '../fields/model.js';
import { api, client } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { asText, isObject } from '../text/json.js';
import { ConfirmButton } from '../ui/confirm-button.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { Pager, usePage } from '../ui/pager.js';
import { Section } from '../ui/section.js';
import { Table } from '../ui/table.js';
import { Tabs } from '../ui/tabs.js';
import { Timestamp } from '../ui/timestamp.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { Expiry } from './expiry.js';
import { GrantDialog } from './grant-dialog.js';
import { GRANT_KINDS } from './grant-kinds.js';

export function GrantsScreen(): ReactNode {
  const [workspace, page, [search]] = [useWorkspace(), usePage(), useSearchValues()];
  const { organization } = workspace;
  const kind = GRANT_KINDS.find(({ type }) => type === search.get('of')) ?? GRANT_KINDS[0];
  const grants = client.records(kind.object);
  const query = useQuery({
    queryKey: ['grants', kind.object, page],
    queryFn: () =>
      grants.list({
        where: { organization_id: organization?.id ?? null },
        expand: ['user_id'],
        ...page,
      }),
  });
  /** A database may hold the same grant twice, from before that was refused. */
  async function revoke(id: string): Promise<unknown> {
    const grant = await grants.get(id);
    const keys = ['organization_id', 'user_id', kind.field, 'valid_from', 'valid_until'];
    const { records } = await grants.list({
      where: Object.fromEntries(keys.map((key) => [key, grant[key] ?? null])),
    });
    const operations = records.map((twin) => ({
      object: kind.object,
      action: 'delete' as const,
      id: twin.id,
    }));
    return api.batch({ body: { operations } });
  }
  return (
    <Section
      title={t('Grants')}
      description={
        workspace.holds('manage_org_users')
          ? t('What members hold beyond their role and the default sets.')
          : t('What you may grant, to the others in the business units that you look after.')
      }
      actions={
        <>
          <Tabs
            compact
            label={t('Kind of grant')}
            tabs={GRANT_KINDS.filter(({ type }) => workspace.mayGrant(type)).map((each) => ({
              label: each.pluralLabel,
              to: `?of=${each.type}`,
              isCurrent: each === kind,
            }))}
          />
          <DialogButton
            variant="primary"
            icon={Plus}
            dialog={(close) => <GrantDialog kind={kind} onClose={close} />}
          >
            {t('Grant')}
          </DialogButton>
        </>
      }
    >
      <Loaded query={query}>
        {({ records, total = 0 }) => (
          <>
            <Table
              label={t('Grants')}
              rows={records.map(
                ({ id, user_id: user = null, valid_from, valid_until, ...rest }) => ({
                  id,
                  holder: isObject(user) ? titleOf(USERS, user) : idOf(user),
                  email: isObject(user) ? asText(user.email) : '',
                  granted: asText(rest[kind.field]),
                  from: asText(valid_from),
                  until: asText(valid_until),
                }),
              )}
              keyOf={({ id }) => id}
              empty={<Empty icon={ShieldCheck} title={kind.noneLabel} />}
              columns={[
                { title: t('Member'), cell: ({ holder }) => <strong>{holder}</strong> },
                { title: t('Email'), cell: ({ email }) => email },
                { title: kind.label, cell: ({ granted }) => <code>{granted}</code> },
                {
                  title: t('Starts'),
                  cell: ({ from }) =>
                    from ? <Timestamp at={from} /> : <span className="muted">{t('At once')}</span>,
                },
                { title: t('Ends'), cell: ({ until }) => <Expiry at={until} /> },
                {
                  title: t('Actions'),
                  kind: 'actions',
                  cell: ({ id, holder, granted }) => (
                    <ConfirmButton
                      variant="quiet"
                      label={t('Revoke')}
                      phrase={t('Revoke {granted} from {holder}', { granted, holder })}
                      act={() => revoke(id)}
                    >
                      {t(
                        'They lose what it gave them at once, unless another of their sets gives that too.',
                      )}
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
