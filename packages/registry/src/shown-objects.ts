import { definitionOf, type ItemRow } from './item-row.js';
import type { Registry } from './registry.js';

/** The objects whose records an item shows. It is of no use to someone who may use none of them. */
export function objectsShownBy(row: ItemRow, registry: Registry): string[] {
  const own = definitionOf(row, 'view') ?? definitionOf(row, 'dataset');
  if (own) return [own.object];
  const { objectName } = definitionOf(row, 'action') ?? {};
  if (objectName !== undefined) return [objectName];
  const report = definitionOf(row, 'report');
  const parts = report
    ? [report, ...(report.blocks ?? [])]
    : (definitionOf(row, 'dashboard')?.widgets ?? []);
  return parts.flatMap(({ dataset = '' }) => registry.definition('dataset', dataset)?.object ?? []);
}
