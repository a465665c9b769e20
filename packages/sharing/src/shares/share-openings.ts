import type { Operation } from '@objectsmith/core';
import { and } from '@objectsmith/driver-sql';
import type { Opening, Outlook } from '@objectsmith/engine';
import type { ResolvedObject } from '@objectsmith/registry';
import { is, leadsTo } from '../organization/groups.js';
import { SHARES } from '../tables.js';

/** Why an object's records take no shares, if they do not. */
export function whyUnshareable({
  name,
  tenanted,
  sharingModel,
}: ResolvedObject): string | undefined {
  if (!tenanted) {
    return `The records of "${name}" belong to no organization, so they cannot be shared.`;
  }
  return sharingModel === 'controlled_by_parent'
    ? `A record of "${name}" goes with its parent. Share that.`
    : undefined;
}

/** The records that have been shared with a user one by one. */
export function shareOpenings({ object, userId }: Outlook, operation: Operation): Opening[] {
  if (operation === 'delete' || whyUnshareable(object) !== undefined) return [];
  const { tableId } = object;
  const theirs = and(
    is('user_id', userId),
    is('table_id', tableId),
    operation === 'read' || is('access_level', 'edit'),
  );
  return [
    {
      link: {
        ...leadsTo('id', SHARES.name, 'record_id', theirs),
        alike: ['record_created_at', 'created_at'],
      },
      where: true,
      async describe(store, record) {
        const share =
          record &&
          (await store
            .table(SHARES)
            .first(
              { userId, tableId, recordId: record.id },
              { orderBy: ['id'], descending: true },
            ));
        if (!share) return undefined;
        const detail = `The share "${share.id}" gives this user ${share.accessLevel} access.`;
        return { kind: 'share', name: share.id, detail };
      },
    },
  ];
}
