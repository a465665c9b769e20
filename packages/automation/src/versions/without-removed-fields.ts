import type { Snapshot } from '@objectsmith/engine';
import { itemRow, type ItemRow } from '@objectsmith/registry';
import { isJsonObject, toJson, writtenNodes } from '@objectsmith/spec';

/** An earlier version of a flow that neither writes nor asks for the fields which have been removed since. */
export function withoutRemovedFields(row: ItemRow, { registry, storage }: Snapshot): ItemRow {
  const body = toJson(row.body);
  for (const { config } of writtenNodes(body)) {
    const { objectName, fields } = config;
    const table = typeof objectName === 'string' ? storage.tableOf(objectName) : undefined;
    if (!table) continue;
    const gone = new Set<unknown>(
      storage
        .columnsOf(table.id)
        .map(({ field }) => field)
        .filter((field) => !registry.object(table.object)?.fields.has(field)),
    );
    if (Array.isArray(fields)) config.fields = fields.filter((name) => !gone.has(name));
    for (const key of ['fields', 'defaults']) {
      const values = config[key];
      if (!isJsonObject(values)) continue;
      config[key] = Object.fromEntries(Object.entries(values).filter(([name]) => !gone.has(name)));
    }
  }
  return itemRow(row, row.packageId, body);
}
