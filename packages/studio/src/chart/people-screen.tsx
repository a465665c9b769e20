import type { JsonObject } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { ViewAsButton } from '../access/view-as-button.js';
import { titleOf, USERS } from '../fields/model.js';
import { RecordField } from '../fields/record-field.js';
import { readAll } from '../server/read-all.js';
import { useWorkspace } from '../session/workspace.js';
import { asText } from '../text/json.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Loaded } from '../ui/loaded.js';
import { Section } from '../ui/section.js';
import { useSearchValues } from '../ui/use-search-values.js';
import { t } from '../words/t.js';
import { HierarchyView } from './hierarchy-view.js';
import { Hierarchy } from './hierarchy.js';
import { LINES, ManagerDialog, type Person } from './manager-dialog.js';

/** Who reports to whom. */
export function PeopleScreen(): ReactNode {
  const [{ organization }, [, change]] = [useWorkspace(), useSearchValues()];
  const users = useQuery({
    queryKey: ['chart', 'users'],
    queryFn: () => readAll(USERS.name, { memberOf: organization?.id }),
    // A write here changes no name, so thousands of them need not be read after each.
    meta: { pinned: true },
  });
  const lines = useQuery({
    queryKey: ['chart', 'lines'],
    queryFn: () =>
      readAll(LINES, {
        where: { organization_id: organization?.id ?? null },
        fields: ['user_id', 'manager_id', 'updated_at'],
      }),
  });
  return (
    <Section
      title={t('Reporting lines')}
      description={t('A permission set can let managers see the records of everyone below them.')}
      actions={
        <div className="chart-find">
          <RecordField
            label={t('Find a person')}
            object={USERS.name}
            value=""
            onChange={(at) => change({ at })}
          />
        </div>
      }
    >
      <Loaded query={users}>
        {(members) => (
          <Loaded query={lines}>{(all) => <People users={members} lines={all} />}</Loaded>
        )}
      </Loaded>
    </Section>
  );
}

function People({ users, lines }: Record<'users' | 'lines', JsonObject[]>): ReactNode {
  const [workspace, [search]] = [useWorkspace(), useSearchValues()];
  const people = useMemo(() => {
    const lineOf = new Map(lines.map((line) => [line.user_id, line]));
    return new Hierarchy(
      users.map((user): Person => {
        const line = lineOf.get(user.id);
        return {
          id: asText(user.id),
          title: titleOf(USERS, user),
          detail: asText(user.email),
          parentId: line && asText(line.manager_id),
          line,
        };
      }),
    );
  }, [users, lines]);
  const current = people.find(search.get('at') ?? undefined);
  return (
    <HierarchyView
      hierarchy={people}
      current={current}
      topLabel={workspace.organization?.name ?? t('Everyone')}
      belowLabel={current ? t('Direct reports') : t('Without a manager')}
      empty={
        current
          ? t('Nobody reports to {title}.', { title: current.title })
          : t('Nobody reports to anyone.')
      }
      actions={
        current &&
        workspace.holds('manage_org_users') && (
          <>
            <DialogButton
              dialog={(close) => <ManagerDialog {...{ people }} person={current} onClose={close} />}
            >
              {t('Change manager')}
            </DialogButton>
            <DialogButton
              dialog={(close) => (
                <ManagerDialog {...{ people }} manager={current} onClose={close} />
              )}
            >
              {t('Add a report')}
            </DialogButton>
            <ViewAsButton user={{ id: current.id, name: current.title, email: current.detail }} />
          </>
        )
      }
    />
  );
}
