import { Fault } from '@objectsmith/engine';
import { fieldTraits } from '@objectsmith/spec';
import type { ColumnBinding } from '../storage/table-binding.js';

/** Why a row that has a secret keeps its field from getting another type. */
export const STAYS_SECRET = new Fault(
  'secret',
  'is a secret, and has to be empty to become anything else',
);

/** Whether a field's values are secrets before a change, and none after it. */
export function leavesSecrecy({ source, field }: ColumnBinding): boolean {
  return source !== undefined && fieldTraits(source.shape).isSecret && !fieldTraits(field).isSecret;
}

/** Whether they become secrets, and so stay behind in plain in the column that they leave. */
export function entersSecrecy({ source, workedOut, field }: ColumnBinding): boolean {
  const from = workedOut?.entry ?? source;
  return from !== undefined && !fieldTraits(from.shape).isSecret && fieldTraits(field).isSecret;
}
