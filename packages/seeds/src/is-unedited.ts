import { convertValue } from '@objectsmith/cells';
import type { Clock } from '@objectsmith/core';
import { Fault } from '@objectsmith/engine';
import { arrivalFillOf, fillOf } from '@objectsmith/metadata-protocol';
import type { ResolvedField } from '@objectsmith/registry';
import { sameJson, type Json } from '@objectsmith/spec';

/** A conversion, or the default that a field gave to existing rows, is nobody's edit. */
export function isUnedited(
  value: Json,
  seeded: Json,
  field: ResolvedField | undefined,
  clock: Clock,
): boolean {
  if (!field || sameJson(value, seeded)) return sameJson(value, seeded);
  const migrated =
    seeded === null
      ? (fillOf(field, clock) ?? arrivalFillOf(field))
      : convertValue(seeded, { type: 'json' }, field);
  return migrated !== null && !(migrated instanceof Fault) && sameJson(value, migrated);
}
