import { fieldTraits, issueAt, type Findings, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { entersSecrecy } from '../rows/secret-values.js';
import { secretsReadBy } from '../storage/backfill-of.js';
import type { ColumnBinding, TableBinding } from '../storage/table-binding.js';

/** A backfill that is about to run has to find what it reads, and be able to read it. */
export function backfillProblems({ field, backfill }: ColumnBinding): Issue[] {
  const path = ['fields', field.name, 'backfill'];
  const secrets = (backfill ? secretsReadBy(backfill) : []).map((name) =>
    issueAt(
      field.declaredIn,
      path,
      'invalid_expression',
      `"${name}" is a secret, so no backfill can read it.`,
    ),
  );
  const unknown = (backfill?.unknown ?? []).map((name) =>
    issueAt(
      field.declaredIn,
      path,
      'unknown_reference',
      name.includes('.')
        ? `A backfill does not follow lookups, as "${name}" does. Ship a formula with this expression first; when it becomes a stored field, its values stay.`
        : `A backfill reads the record as it is before the change, and that has no field "${name}". If an earlier release brings that field, install it first.`,
    ),
  );
  return [...secrets, ...unknown];
}

/** A field that becomes a secret leaves its earlier values behind, as any conversion does. */
export function plainValueWarnings(binding: ColumnBinding): Issue[] {
  const { declaredIn, name } = binding.field;
  const message = `"${name}" is encrypted from now on, and no answer shows what it held. Its earlier values stay unencrypted in retired storage and in the stored history, and an undo would show them again. Purge the retired column to destroy them. Backups keep them.`;
  return entersSecrecy(binding)
    ? [issueAt(declaredIn, ['fields', name], 'plain_values_remain', message)]
    : [];
}

/** What to know of the way that a field's values take. */
export function* columnWarnings(
  { stale }: TableBinding,
  { field, previous, source, entry, hadNoValue }: ColumnBinding,
): Generator<Issue> {
  const warning = (code: string, message: string): Issue =>
    issueAt(field.declaredIn, ['fields', field.name], code, `"${field.name}" ${message}`);
  if (previous && source && field.backfill !== undefined && previous.backfill === undefined) {
    yield warning(
      'idle_backfill',
      'is here already, so its backfill does not run. That fills only a field that is new.',
    );
  }
  if (hadNoValue && !source) {
    yield warning('nothing_to_keep', 'starts empty: its value depended on who was reading it.');
  }
  if (source && !source.shape.computed && entry.shape.computed) {
    yield warning(
      'values_replaced',
      'gets the values of its expression in place of those that people entered. Only an undo brings those back.',
    );
  }
  if (stale.some(({ name, isRepeatable }) => name === field.name && !isRepeatable)) {
    yield warning(
      'computed_on_write',
      "reads what only a write knows: the record's previous state, or its writer's positions. Existing records keep their value until their next write.",
    );
  }
  if (
    source &&
    fieldTraits(source.shape).calendar === 'moment' &&
    fieldTraits(field).calendar === 'day'
  ) {
    yield warning('lossy_conversion', 'keeps only its UTC day. An undo brings the times back.');
  }
}

/** Records with an organization cannot lose it, and those without cannot be given one. */
export async function tenancyProblems(
  { store }: ChangeContext,
  { object, previous, entry }: TableBinding,
): Promise<Findings['problems']> {
  if (previous?.tenanted === object.tenanted) return [];
  const homeless = { kind: 'null', subject: { kind: 'column', name: 'organization_id' } } as const;
  const rows = await store.records.count(
    entry.table,
    object.tenanted ? homeless : { kind: 'not', of: homeless },
  );
  const message = 'An object cannot move into or out of tenancy while it has records.';
  return rows === 0
    ? []
    : [
        {
          ...issueAt({ type: 'object', name: object.name }, ['tenancy'], 'tenancy_change', message),
          rows,
        },
      ];
}
