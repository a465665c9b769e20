import { remember } from '@objectsmith/core';
import { boundsFault, isBlank } from '@objectsmith/engine';
import type { ResolvedField } from '@objectsmith/registry';
import {
  byKey,
  fieldTraits,
  issueAt,
  sameJson,
  type Findings,
  type Issue,
} from '@objectsmith/spec';
import {
  isConverted,
  isRecomputed,
  type ColumnBinding,
  type TableBinding,
} from '../storage/table-binding.js';
import { isNumbered } from './counters.js';
import type { Cell } from './future-row.js';

/** How many ids a problem names. */
export const SAMPLE_IDS = 10;

/** Whether a change has to hold every value of a field against its new definition. */
export function isJudged(table: TableBinding, binding: ColumnBinding): boolean {
  const { field, previous, source, restored, entry } = binding;
  if (isRecomputed(table, binding)) return true;
  if (!source) {
    const isFilled = binding.backfill !== undefined || entry.arrival !== undefined;
    return field.required === true || isFilled || isNumbered(binding) || isConverted(binding);
  }
  return restored || isConverted(binding) || previous === undefined || isTighter(field, previous);
}

function isTighter(field: ResolvedField, previous: ResolvedField): boolean {
  const lowered = (['maxLength', 'max', 'scale', 'maxSize'] as const).some(
    (key) => (field[key] ?? Infinity) < (previous[key] ?? Infinity),
  );
  const raised = (['minLength', 'min'] as const).some(
    (key) => (field[key] ?? -Infinity) > (previous[key] ?? -Infinity),
  );
  const kept = new Set(field.options?.map(({ value }) => value));
  return (
    lowered ||
    raised ||
    (typeof field.dimensions === 'number' && field.dimensions !== previous.dimensions) ||
    (field.accept !== undefined && !sameJson(field.accept, previous.accept)) ||
    (field.required === true && !previous.required) ||
    (previous.options ?? []).some(({ value }) => !kept.has(value))
  );
}

/** `judge`, for one field. */
export type Judge = (cell: Cell, id: string, tally: Tally) => void;

/** Notes what is wrong with one value, or worth a remark. */
export function judge(binding: ColumnBinding, cell: Cell, id: string, tally: Tally): void {
  const { field, previous, restored } = binding;
  const fault = cell.fault ?? boundsFault(cell.value, field);
  if (fault) {
    const isConversion = cell.fault && cell.recomputed === undefined && !cell.backfilled;
    const code = isConversion ? 'cannot_convert' : fault.code;
    tally.add('problems', field, code, fault.rule, id, fault.code);
  }
  if (cell.orphaned) {
    tally.add(
      'warnings',
      field,
      'dead_reference',
      'points at a deleted record, and becomes null,',
      id,
    );
  }
  if (cell.remark) tally.add('warnings', field, cell.remark.code, cell.remark.reason, id);
  if (cell.filled) {
    tally.add('warnings', field, 'default_applied', 'is empty, and gets its default,', id);
  }
  if (fault || !isBlank(cell.value)) return;
  if (!field.required) {
    if (becomesParent(binding) && !cell.orphaned) {
      tally.add('warnings', field, 'missing_value', 'is the parent, and has no value', id);
    }
    return;
  }
  // A value that could not be asked for while its field was retired is missed, and does not block.
  if (restored || (previous?.required && !cell.recomputed)) {
    tally.add('warnings', field, 'missing_value', 'is required, and has no value', id);
  } else {
    tally.add(
      'problems',
      field,
      'required',
      `needs a value, or a "defaultValue"${binding.source ? '' : ' or a "backfill"'} to get one from`,
      id,
    );
  }
}

/** Whether a field ties details to their master, and records could be made while it did not. */
function becomesParent({ field, source }: ColumnBinding): boolean {
  if (!source || !fieldTraits(field).isOwned) return false;
  return source.retired !== null || !fieldTraits(source.shape).isOwned;
}

/** Counts rows by field and fault, keeping a few ids of each. */
export class Tally {
  readonly #counts = new Map<
    string,
    {
      list: keyof Findings;
      field: ResolvedField;
      code: string;
      reason: string;
      rows: number;
      sampleIds: string[];
    }
  >();

  add(
    list: keyof Findings,
    field: ResolvedField,
    code: string,
    reason: string,
    id: string,
    cause = code,
  ): void {
    const count = remember(this.#counts, `${field.name} ${code} ${cause}`, () => ({
      list,
      field,
      code,
      reason,
      rows: 0,
      sampleIds: [],
    }));
    if (count.rows++ < SAMPLE_IDS) count.sampleIds.push(id);
  }

  findings(tellsCounts = true): Findings {
    const findings: Findings = { problems: [], warnings: [] };
    // They were noted in the order of the records, which would rank those by their values.
    const counts = tellsCounts ? [...this.#counts] : [...this.#counts].sort(byKey);
    for (const [, { list, field, code, reason, rows, sampleIds }] of counts) {
      const counted = rows === 1 ? '1 record' : `${rows} records`;
      const records = tellsCounts ? counted : 'some records';
      const message =
        list === 'problems'
          ? `"${field.name}" ${reason}, which fails for ${records}.`
          : `"${field.name}" ${reason} in ${records}.`;
      const issue: Issue = {
        ...issueAt(field.declaredIn, ['fields', field.name], code, message),
        ...(tellsCounts && { rows, sampleIds }),
      };
      findings[list].push(issue);
    }
    return findings;
  }
}
