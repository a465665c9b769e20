import type { RemovalPlan } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { counted, humanize } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Table } from '../ui/table.js';

const sum = (rows: readonly { count: number }[]): number =>
  rows.reduce((total, { count }) => total + count, 0);

/** What goes with an organization. */
export function RemovalPlanView({ plan }: { plan: RemovalPlan }): ReactNode {
  const workspace = useWorkspace();
  const { members, accounts, records, links, tables, items } = plan;
  const names = (stays: boolean): string =>
    items.flatMap((item) => (item.stays === stays ? [item.name] : [])).join(', ');
  return (
    <>
      <Table
        label="Records to be erased"
        rows={records.map((row, at) => ({ ...row, at }))}
        keyOf={({ at }) => at}
        empty={<p>It has no records.</p>}
        columns={[
          {
            title: 'Object',
            cell: ({ object, isRetired }) => (
              <>
                {workspace.model(object)?.label ?? humanize(object)}{' '}
                {isRetired && <Badge>Retired</Badge>}
              </>
            ),
          },
          { title: 'Records', kind: 'number', cell: ({ count }) => count.toLocaleString() },
        ]}
      />
      <ul>
        <li>It has {counted(members, 'member')}.</li>
        {accounts > 0 && (
          <li>Erased with it: {counted(accounts, 'account')} in no other organization.</li>
        )}
        <li>
          Erased with it: {counted(sum(tables), 'row')} of history, grants, keys and the like.
        </li>
        {names(false) && <li>Erased with it: {names(false)}.</li>}
        {links.length > 0 && (
          <li>Emptied: {counted(sum(links), 'link')} to it in shared records.</li>
        )}
        {names(true) && <li>Kept, since others depend on them: {names(true)}.</li>}
      </ul>
    </>
  );
}
