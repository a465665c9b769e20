import {
  keyOf,
  slotOf,
  type DraftChange,
  type DraftRow,
  type ItemChange,
  type ItemRow,
} from '@objectsmith/registry';
import type { RowOf } from './define-table.js';
import type { SystemTable, Where } from './system-table.js';
import type { ITEMS } from './tables.js';

type MetadataRow = RowOf<typeof ITEMS>;

/** The published items and drafts in `sys_metadata`, as the registry knows them. */
export class ItemStore {
  constructor(private readonly table: SystemTable<MetadataRow>) {}

  /** Every published row, as the change that brings it into an empty registry. */
  async published(): Promise<ItemChange[]> {
    const rows = await this.table.find(
      { state: 'active', organizationId: null },
      { orderBy: ['type', 'name'] },
    );
    return rows.map((row) => ({
      type: row.type,
      name: row.name,
      layer: row.layer,
      after: toItem(row),
    }));
  }

  async drafts(
    where: Pick<Where<MetadataRow>, 'type' | 'name' | 'packageId'>,
  ): Promise<DraftRow[]> {
    const { type, name, packageId } = where;
    const rows = await this.table.find(
      { type, name, packageId, state: 'draft', organizationId: null },
      { orderBy: ['type', 'name'] },
    );
    return rows.map((row) => ({
      ...toItem(row),
      base: row.base,
      updatedAt: row.updatedAt,
      updatedBy: row.updatedBy,
      keyId: row.keyId,
    }));
  }

  /** The drafts without their bodies, which may be large. */
  draftSummaries(
    where: Pick<Where<MetadataRow>, 'type' | 'packageId'>,
  ): Promise<Required<Omit<DraftRow, 'body' | 'hash' | 'base'>>[]> {
    return this.table.list(
      { ...where, state: 'draft', organizationId: null },
      {
        only: ['type', 'name', 'packageId', 'updatedAt', 'updatedBy', 'keyId'],
        orderBy: ['type', 'name'],
      },
    );
  }

  async apply(
    changes: readonly ItemChange[],
    stamp: Pick<MetadataRow, 'updatedAt' | 'updatedBy' | 'keyId'>,
  ): Promise<void> {
    for (const change of changes) {
      const { layer, after } = change;
      const id = slotOf(change);
      if (after) {
        await this.table.put({
          ...toColumns(after),
          ...stamp,
          id,
          layer,
          state: 'active',
          base: null,
        });
      } else await this.table.delete({ id });
    }
  }

  async applyDrafts(changes: readonly DraftChange[]): Promise<void> {
    for (const { after, ...key } of changes) {
      const id = `draft:${keyOf(key)}`;
      if (after) {
        const { base, updatedAt, updatedBy, keyId = null } = after;
        await this.table.put({
          ...toColumns(after),
          id,
          layer: 'environment',
          state: 'draft',
          base,
          updatedAt,
          updatedBy,
          keyId,
        });
      } else await this.table.delete({ id });
    }
  }
}

function toItem({ type, name, packageId, metadata, hash }: MetadataRow): ItemRow {
  return { type, name, packageId, body: metadata, hash };
}

function toColumns({
  type,
  name,
  packageId,
  body,
  hash,
}: ItemRow): Pick<
  MetadataRow,
  'type' | 'name' | 'packageId' | 'metadata' | 'hash' | 'organizationId'
> {
  return { type, name, packageId, metadata: body, hash, organizationId: null };
}
