import type { RemovalPlan } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { formatList } from '../text/lists.js';
import { formatNumber } from '../text/numbers.js';
import { humanize } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Table } from '../ui/table.js';
import { plural, t } from '../words/t.js';

const sum = (rows: readonly { count: number }[]): number =>
  rows.reduce((total, { count }) => total + count, 0);

/** What goes with an organization. */
export function RemovalPlanView({ plan }: { plan: RemovalPlan }): ReactNode {
  const workspace = useWorkspace();
  const { members, accounts, records, links, tables, items } = plan;
  const names = (stays: boolean): string =>
    formatList(items.map((item) => item.stays === stays && item.name));
  return (
    <>
      <Table
        label={t('Records to be erased')}
        rows={records.map((row, at) => ({ ...row, at }))}
        keyOf={({ at }) => at}
        empty={<p>{t('It has no records.')}</p>}
        columns={[
          {
            title: t('Object'),
            cell: ({ object, isRetired }) => (
              <>
                {workspace.model(object)?.label ?? humanize(object)}{' '}
                {isRetired && <Badge>{t('Retired')}</Badge>}
              </>
            ),
          },
          { title: t('Records'), kind: 'number', cell: ({ count }) => formatNumber(count) },
        ]}
      />
      <ul>
        <li>{plural(members, 'It has {count} member.', 'It has {count} members.')}</li>
        {accounts > 0 && (
          <li>
            {plural(
              accounts,
              'Erased with it: {count} account in no other organization.',
              'Erased with it: {count} accounts in no other organization.',
            )}
          </li>
        )}
        <li>
          {plural(
            sum(tables),
            'Erased with it: {count} row of history, grants, keys and the like.',
            'Erased with it: {count} rows of history, grants, keys and the like.',
          )}
        </li>
        {names(false) && <li>{t('Erased with it: {names}.', { names: names(false) })}</li>}
        {links.length > 0 && (
          <li>
            {plural(
              sum(links),
              'Emptied: {count} link to it in shared records.',
              'Emptied: {count} links to it in shared records.',
            )}
          </li>
        )}
        {names(true) && (
          <li>{t('Kept, since others depend on them: {names}.', { names: names(true) })}</li>
        )}
      </ul>
    </>
  );
}
