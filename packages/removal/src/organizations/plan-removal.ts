import { chunks } from '@objectsmith/core';
import { and, column, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { LIST_MEMBERS } from '@objectsmith/engine';
import { MEMBERS } from '@objectsmith/identity';
import { byName, type RemovalPlan, type RemovedOrganization } from '@objectsmith/spec';
import { isShared, unlink } from '../erasure/replacement.js';
import { tenantTables } from '../erasure/system-tables.js';
import { ACCOUNTS_AT_ONCE, lonersAmong, usersOf } from '../users/loners.js';
import { surveyMetadata, type View } from './survey-metadata.js';

/** What would go with an organization, as things stand. */
export async function planRemoval(
  view: View,
  { id, name, slug, eraseAt }: RemovedOrganization,
): Promise<RemovalPlan> {
  const { parts, store, snapshot } = view;
  const theirs = oneOf(column('organization_id'), [id]);
  const records: RemovalPlan['records'] = [];
  for (const { table, object, retired } of snapshot.storage.tables.values()) {
    const count = await store.records.count(table, theirs);
    if (count > 0) records.push({ object, isRetired: retired !== null, count });
  }
  const tables: RemovalPlan['tables'] = [];
  for (const { name: table } of tenantTables(parts)) {
    const count = await store.records.count(table, theirs);
    if (count > 0) tables.push({ table, count });
  }
  let accounts = 0;
  for (const userIds of chunks(await usersOf(store, id), ACCOUNTS_AT_ONCE)) {
    accounts += (await lonersAmong(store, userIds, id)).length;
  }
  const { present, stays } = await surveyMetadata(view, id);
  return {
    organization: { id, name, slug },
    eraseAt,
    members: await store.table(MEMBERS).count({ organizationId: id }),
    accounts,
    records: records.sort((a, b) => a.object.localeCompare(b.object)),
    links: await countLinks(view, id, theirs),
    tables,
    items: present.sort(byName).map((key) => ({ ...key, stays: stays(key) })),
  };
}

async function countLinks(
  { store, snapshot }: View,
  organizationId: string,
  theirs: Predicate,
): Promise<RemovalPlan['links']> {
  const links: RemovalPlan['links'] = [];
  for (const table of snapshot.storage.tables.values()) {
    if (!isShared(snapshot, table)) continue;
    for (const { entry, field, list, suspects } of unlink(organizationId)(snapshot, table)) {
      const target = snapshot.storage.tables.get(entry?.shape.target ?? '')?.table;
      if (!entry || entry.retired || target === undefined) continue;
      const listed: Predicate = {
        kind: 'related',
        subject: column('id'),
        table: LIST_MEMBERS.name,
        key: 'record_id',
        where: and(oneOf(column('column_id'), [entry.id]), {
          kind: 'related',
          subject: column('target_id'),
          table: target,
          key: 'id',
          where: theirs,
        }),
      };
      const count = await store.records.count(table.table, list ? listed : suspects);
      if (count > 0) links.push({ object: table.object, field, count });
    }
  }
  return links;
}
