import { chunks } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { StoredRows } from '@objectsmith/engine';
import { LIMITS } from '@objectsmith/spec';
import { tenantObjects } from '../carried-fields.js';
import type { Importing } from './importing.js';
import { Problems } from './problems.js';
import type { Survey } from './survey.js';

/**
 * Empties an organization that nobody has used, and refuses any other. Packages put sample records there as the app starts,
 * and the archive has its own of those. Gives how many went.
 */
export async function makeRoom(
  { tables, entries }: Importing,
  { home, mapping, contents }: Survey,
  transaction: Transaction,
  stored: StoredRows,
): Promise<number> {
  const problems = new Problems();
  const organizationId = home.id;
  const inUse = (name: string): void =>
    problems.add(
      `The Default Organization has records of its own in "${name}". Import into a new environment, or one with a wall.`,
    );

  async function giveUp(tableId: string, unedited: string[]): Promise<string[]> {
    const ids: string[] = [];
    for (const part of entries.values()) {
      ids.push(...((await part.giveUp?.(tableId, unedited, transaction)) ?? []));
    }
    return ids;
  }

  let replaced = 0;
  for (const { object, table, tableId } of tenantObjects(mapping.snapshot)) {
    const batches = transaction.records.inOrder({
      table,
      columns: ['id', 'created_at', 'updated_by'],
      order: ['created_at', 'id'],
      where: { organization_id: organizationId },
    });
    for await (const rows of batches) {
      const unedited = rows.flatMap(([id, , editor]) => (editor === null ? String(id) : []));
      const ids = await giveUp(tableId, unedited);
      if (ids.length < rows.length) {
        inUse(object.name);
        break;
      }
      await stored.delete(object.name, ids);
      replaced += ids.length;
    }
  }
  for (const [name, { table }] of tables) {
    if (!('updatedBy' in table.columns)) continue;
    // Packages seed some system objects too.
    const rows = await transaction
      .table(table)
      .find({ organizationId }, { only: ['id', 'updatedBy'] });
    const unedited = rows.flatMap(({ id, updatedBy }) =>
      updatedBy === null ? (id as string) : [],
    );
    const ids: string[] = [];
    for (const batch of chunks(unedited, LIMITS.records)) ids.push(...(await giveUp(name, batch)));
    if (ids.length === 0) continue;
    if (ids.length < rows.length) inUse(name);
    for (const part of tables.values()) {
      if (part.table === table || part.follows === table) {
        await transaction.table(part.table).delete({ organizationId });
      }
    }
    replaced += ids.length;
  }
  for (const [name, { table }] of tables) {
    if (!contents.rows[name]) continue;
    if ((await transaction.table(table).count({ organizationId })) > 0) inUse(name);
  }
  problems.refuseIfAny();
  return replaced;
}
