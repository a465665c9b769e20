import { schemasIn } from '@objectsmith/engine';
import { sameRow } from '@objectsmith/registry';
import { sameJson } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import type { ChangeSet } from '../change-set.js';

/** Whether a change comes with records or JSON Schemas. Loading the same config again changes nothing, and so is quick. */
export function isSlowToCheck(
  { services: { rules } }: ChangeContext,
  { items = [], packages = [] }: ChangeSet,
): boolean {
  const differs =
    items.some(({ before, after }) => !sameRow(before, after)) ||
    packages.some(({ before, after }) => !sameJson(before?.manifest, after?.manifest));
  return (
    differs &&
    items.some(({ after }) => after && (rules.holdsRecords(after) || schemasIn(after).length > 0))
  );
}
