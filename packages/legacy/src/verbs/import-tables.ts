import { COMMITS, type CommitRow } from '@objectsmith/driver-sql';
import { ORGANIZATIONS } from '@objectsmith/identity';
import {
  acrossPackages,
  defineVerb,
  environmentChange,
  newPackage,
} from '@objectsmith/metadata-protocol';
import { keyOf, type DraftChange, type ItemChange } from '@objectsmith/registry';
import { WriteOptionsSchema } from '@objectsmith/spec';
import { z } from 'zod';
import { inCurrentForm } from '../current-form.js';
import { legacyRows } from '../legacy-rows.js';
import { Protocol17Source, type Protocol17Tables, type Skipped } from '../read-source.js';
import { LEGACY_ITEMS, type LegacyRow } from '../tables.js';

/** How much an import copied. */
export interface ImportReport {
  packages: number;
  items: number;
  drafts: number;
  legacyRows: number;
  commits: number;
  skipped: Skipped[];
}

/** Copies the metadata of a protocol 17 database. It overwrites nothing, so it can be run again. */
export const importTables = defineVerb({
  operation: 'import',
  access: 'operator',
  subject: { type: 'legacy', name: 'rows' },
  request: WriteOptionsSchema.extend({ tables: z.custom<Protocol17Tables>() }),
  async intend(context, { tables }) {
    const { store, services, now } = context;
    const { registry } = context.snapshot;
    const legacy = await legacyRows(context.store, context.snapshot);
    const organizations = await store.table(ORGANIZATIONS).find();
    const source = new Protocol17Source(
      tables,
      services.types,
      new Map(organizations.map(({ slug, id }) => [slug, id])),
    );

    const skipped: Skipped[] = [];
    const rows = new Map<string, LegacyRow>();
    const items = new Map<string, ItemChange>();
    const drafts = new Map<string, DraftChange>();
    const drafted = new Set((await store.items.drafts({})).map(keyOf));
    const packageIds = new Set<string>();
    // Published rows first: a draft starts from them.
    for (const row of source
      .rows()
      .sort(
        (a, b) =>
          Number('state' in a && a.state === 'draft') - Number('state' in b && b.state === 'draft'),
      )) {
      const skip = (reason: string, { type, name }: Pick<Skipped, 'type' | 'name'> = row): number =>
        skipped.push({ type, name, reason });
      if ('reason' in row) {
        skip(row.reason);
        continue;
      }
      if (row.packageId !== null && !registry.packages.has(row.packageId)) {
        packageIds.add(row.packageId);
      }
      const { organizationId, state } = row;
      if (organizationId !== null) {
        if (rows.has(row.id) || legacy.some(({ id }) => id === row.id)) skip('It is here already.');
        else rows.set(row.id, { ...row, organizationId });
        continue;
      }
      const type = services.types.find(row.type);
      if (!type) skip('Its type is not known here.');
      for (const item of type ? inCurrentForm(row, registry) : []) {
        const key = keyOf(item);
        const base = items.get(key)?.after ?? registry.served(item);
        const exists =
          state === 'draft'
            ? drafted.has(key) || drafts.has(key)
            : items.has(key) || registry.row(item, 'environment');
        if (exists) skip('It is here already.', item);
        else if (registry.row(item, 'package') && !type?.allowOverlay) {
          skip('A package ships it here, and its type has no overlay.', item);
        } else if (state === 'active') items.set(key, environmentChange(context, item, item));
        else {
          drafts.set(key, {
            type: item.type,
            name: item.name,
            after: { ...item, base: base?.body ?? null, updatedAt: now, updatedBy: null },
          });
        }
      }
    }

    const commits: CommitRow[] = [];
    for (const commit of source.commits(now)) {
      if ((await store.table(COMMITS).count({ id: commit.id })) === 0) {
        commits.push(commit);
      }
    }
    return {
      changeSet: {
        ...acrossPackages({ kind: 'upkeep' }, [...items.values()], 'Import from protocol 17'),
        drafts: [...drafts.values()],
        packages: [...packageIds].map((id) => ({
          id,
          after: newPackage(context, { id, version: '0.1.0' }, 'authored'),
        })),
        withSampleData: false,
      },
      parts: [
        {
          async commit({ store: transaction }) {
            await transaction.table(LEGACY_ITEMS).insert([...rows.values()]);
            await transaction.table(COMMITS).insert(commits);
            return { needsRevision: rows.size + commits.length > 0 };
          },
        },
      ],
      answer: (): ImportReport => ({
        packages: packageIds.size,
        items: items.size,
        drafts: drafts.size,
        legacyRows: rows.size,
        commits: commits.length,
        skipped,
      }),
    };
  },
});
