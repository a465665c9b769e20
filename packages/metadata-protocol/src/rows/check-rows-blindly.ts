import { present } from '@objectsmith/core';
import { hasDefault } from '@objectsmith/engine';
import { issueAt, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { countRows } from '../plan/count-rows.js';
import type { ObjectIndex } from '../storage/indexes.js';
import {
  isConverted,
  isRecomputed,
  type ColumnBinding,
  type TableBinding,
} from '../storage/table-binding.js';
import { checkRows, type RowReport } from './check-rows.js';
import type { Scan } from './future-rows.js';
import { triesGuesses } from './guesses.js';
import { NOT_TRIED, WHY } from './judge-blindly.js';
import { isJudged } from './judge-values.js';

/**
 * `checkRows` for an API key that only plans. Its holder writes the change, so any count of the records that meet
 * a test of theirs gives values away. It is told whether a field's values fit, and nothing that singles a record out.
 * Where even that would confirm a value, it is warned that they were not tried.
 */
export async function checkRowsBlindly(
  context: ChangeContext,
  scan: Scan,
  table: TableBinding,
  added: readonly ObjectIndex[],
  kept: readonly ObjectIndex[],
): Promise<RowReport> {
  const computed = table.columns.filter((each) => each.backfill ?? isRecomputed(table, each));
  const untold = table.columns.filter((each) => computed.includes(each) || triesGuesses(each));
  // A unique index over values that the change has shaped compares one record with another of the holder's choice.
  const shaped = table.columns.filter(
    (each) => untold.includes(each) || isConverted(each) || isFilled(table, each),
  );
  const isOver = ({ unique, fields }: ObjectIndex, { field }: ColumnBinding): boolean =>
    unique && fields.includes(field.name);
  const isPlain = (index: ObjectIndex): boolean => !shaped.some((each) => isOver(index, each));
  const columns = table.columns.filter((each) => !computed.includes(each));
  const report = await checkRows(
    context,
    scan,
    table,
    added.filter(isPlain),
    kept.filter(isPlain),
    { columns, isBlind: true },
  );
  // A field that is sure to be refused leaves no doubt.
  report.warnings = report.warnings.filter(
    ({ code, path }) => code !== NOT_TRIED || !report.problems.some((each) => each.path === path),
  );

  const moving = table.columns.filter(
    (each) => untold.includes(each) || each.renamedOptions.size > 0,
  );
  const keys = shaped.filter((each) => [...added, ...kept].some((index) => isOver(index, each)));
  if (moving.length + keys.length === 0) return report;
  const total = await countRows(
    context.store,
    context.confinedTo,
    present(table.source, 'a table'),
  );
  for (const binding of moving) {
    report.moved.set(binding, total);
    report.rewrites.set(binding, total);
  }
  if (total === 0) return report;
  const untried = [...new Set([...computed, ...keys])].map((binding): Issue => {
    const { declaredIn, name } = binding.field;
    const what = computed.includes(binding)
      ? 'worked out for the records'
      : 'checked for duplicates';
    return issueAt(declaredIn, ['fields', name], NOT_TRIED, `"${name}" was not ${what}, ${WHY}.`);
  });
  return { ...report, warnings: [...untried, ...report.warnings] };
}

/** Whether the empty values of a field that is here get its default. */
function isFilled(table: TableBinding, binding: ColumnBinding): boolean {
  return isJudged(table, binding) && binding.field.required === true && hasDefault(binding.field);
}
