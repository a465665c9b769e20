import { definitionOf, itemRow, type ItemRow } from '@objectsmith/registry';
import type { JsonPath } from '@objectsmith/spec';
import { Pruning } from '../diagnosis/pruning.js';

/** A field is nothing without these. It can do without any other key. */
const DEFINING_KEYS: unknown[] = ['reference', 'expression', 'summaryOperations'];

/** The smallest part of an object or an extension that holds a place, and that the rest can do without. Empty for the whole. */
export function partAt(path: JsonPath): string {
  const [first, , key] = path;
  if (first === 'extend') return '';
  if (first !== 'fields' || DEFINING_KEYS.includes(key)) return path.slice(0, 2).join('.');
  // An option stays, and only its condition goes.
  return path.slice(0, key === 'options' ? 5 : 3).join('.');
}

/** An object or an extension without some of its parts. Nothing, if the whole goes, or an extension's last field. */
export function withoutParts(row: ItemRow, parts: readonly string[]): ItemRow | undefined {
  const pruning = new Pruning(row.body);
  if (![...new Set(parts)].every((part) => pruning.cut(part))) return undefined;
  const rest = itemRow(row, row.packageId, pruning.result);
  const added = definitionOf(rest, 'object_extension')?.fields ?? {};
  return row.type === 'object' || Object.keys(added).length > 0 ? rest : undefined;
}
