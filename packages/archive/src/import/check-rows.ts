import type { Snapshot } from '@objectsmith/engine';
import type { TravellingRows } from '@objectsmith/feature';
import { own, type Json, type JsonObject } from '@objectsmith/spec';
import { damaged } from '../container/read-archive.js';
import { storageIds } from './mapping.js';
import type { Problems } from './problems.js';

/** Gives the check of a feature's rows: that they are of their table, and that all which they name is here. */
export function rowChecker(
  snapshot: Snapshot,
  problems: Problems,
): (part: TravellingRows, rows: readonly JsonObject[]) => void {
  const storage = storageIds(snapshot);
  return (part, rows) => {
    const { name, columns } = part.table;
    for (const row of rows) {
      for (const key of Object.keys(row).filter((each) => !Object.hasOwn(columns, each))) {
        problems.add(unknownHere(`${name}.${key}`));
      }
      for (const [key, { type, required }] of Object.entries(columns)) {
        const [value, role] = [own(row, key) ?? null, part.roles[key]];
        if (value === null ? required : !isOfType(value, type)) {
          throw damaged(`a row of ${name} has a wrong "${key}"`);
        }
        if ((role !== 'table' && role !== 'field') || typeof value !== 'string') continue;
        if (storage[role].has(value)) continue;
        problems.add(
          `There is no ${role === 'table' ? 'object' : 'field'} "${value}" for ${name}.`,
        );
      }
      const lack = part.lacks?.(row, snapshot);
      if (lack !== undefined) problems.add(lack);
    }
  };
}

export function unknownHere(what: string): string {
  return `The archive holds ${what}, which this version does not know. Upgrade Objectsmith.`;
}

function isOfType(value: Json, type: string): boolean {
  if (type === 'integer' || type === 'serial') return Number.isSafeInteger(value);
  return type === 'json' || typeof value === (type === 'boolean' ? 'boolean' : 'string');
}
