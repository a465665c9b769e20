import { expressionFault, fieldReads, parseExpression, pathsIn } from '@objectsmith/core';
import type { ColumnEntry } from '@objectsmith/driver-sql';
import { RESOLVED_SYSTEM_FIELDS, type ResolvedField } from '@objectsmith/registry';
import { fieldTraits, isVirtual, sourceOf } from '@objectsmith/spec';
import { arrivalColumnOf } from './column-history.js';
import { joinOf, type Part } from './join-of.js';
import type { Backfill, ColumnBinding, Formula, TableBinding } from './table-binding.js';

type Table = Pick<TableBinding, 'object' | 'previous' | 'columns' | 'retiredColumns'>;

/** A changing table, with what each of its fields' backfills asks about. */
interface Move extends Table {
  leaving: readonly Part[];
  /** The columns in use before the change, by field. */
  live: ReadonlyMap<string, ColumnEntry>;
}

export function moveOf(table: Table, existing: readonly ColumnEntry[]): Move {
  const live = new Map(existing.flatMap((each) => (each.retired ? [] : [[each.field, each]])));
  return { ...table, leaving: leavingFields(table, existing), live };
}

/** The backfill of a field: its own or, for one that returns in place of its parts, their join. */
export function backfillOf(
  { previous, columns, retiredColumns, leaving, live }: Move,
  { field, source, workedOut }: ColumnBinding,
  goesBack: boolean,
): Backfill | undefined {
  if (workedOut || (source && !source.retired)) return undefined;
  const before = (name: string): ColumnEntry | ResolvedField | undefined => {
    const virtual = previous?.fields.get(name);
    const renamed = columns.find((each) => each.field.name === name)?.source;
    return (
      live.get(name) ??
      RESOLVED_SYSTEM_FIELDS.get(name) ??
      (virtual && isVirtual(virtual) ? virtual : undefined) ??
      (renamed?.retired ? undefined : renamed)
    );
  };
  const formula = formulaOf(source ? sourceFor(field, leaving) : declared(field), before);
  // What a returning field once read may be long gone, or a secret by now.
  if (!formula || (source && formula.unknown.length + secretsReadBy(formula).length > 0)) {
    return undefined;
  }

  const returning = columns.filter((each) => each.source?.retired);
  const held = (name: string): ColumnEntry | ResolvedField | undefined =>
    returning.find((each) => each.field.name === name)?.source ?? before(name);
  const removed = retiredColumns
    .filter((column) => [...formula.inputs.values()].includes(column))
    .map((column) => {
      const was = leaving.find(({ name }) => name === column.field);
      const parts = returning.map((each) => each.field);
      const echo = formulaOf(was && sourceFor(was, parts), held);
      return { column, echo: echo?.unknown.length === 0 ? echo : undefined };
    });
  return { ...formula, removed, fillsGaps: !goesBack };
}

/** The names in an expression that stand for secrets. */
export function secretsReadBy({ inputs }: Formula): string[] {
  return [...inputs].flatMap(([name, input]) =>
    'shape' in input && fieldTraits(input.shape).isSecret ? name : [],
  );
}

/** The fields that a change removes, and that were filled from one which returns. */
export function heirsOf({ leaving }: Move, { source }: ColumnBinding): string[] {
  const find = (name: string): ColumnEntry | undefined =>
    source?.retired && name === source.field ? source : undefined;
  return leaving
    .filter((field) => formulaOf(declared(field), find)?.inputs.size)
    .map(({ name }) => name);
}

/** The fields that a change removes. One whose file no longer has a backfill, or is gone, has the one that filled it. */
function leavingFields(
  { previous, retiredColumns }: Table,
  existing: readonly ColumnEntry[],
): Part[] {
  return retiredColumns.map((column) => ({
    name: column.field,
    type: column.shape.type,
    multiple: column.shape.list,
    backfill:
      previous?.fields.get(column.field)?.backfill ??
      arrivalColumnOf(column, existing)?.arrival?.backfill?.source,
  }));
}

function declared({ backfill }: Part): string | undefined {
  return backfill === undefined ? undefined : sourceOf(backfill);
}

/** A field's own backfill goes first if it reads any of `parts`. Otherwise that is an older move's. */
function sourceFor(field: Part, parts: readonly Part[]): string | undefined {
  const own = formulaOf(declared(field), () => undefined);
  const readsParts = parts.some(({ name }) => own?.unknown.includes(name));
  return readsParts ? own?.source : (joinOf(field, parts) ?? own?.source);
}

/** Nothing for a source that does not parse, which the check reports. */
function formulaOf(
  source: string | undefined,
  find: (name: string) => ColumnEntry | ResolvedField | undefined,
): Formula | undefined {
  if (source === undefined || expressionFault(() => parseExpression(source))) return undefined;
  const expression = parseExpression(source);
  const formula: Formula = { source, expression, inputs: new Map(), unknown: [] };
  for (const name of new Set(fieldReads(expression).map((read) => read.name))) {
    const input = find(name);
    if (input) formula.inputs.set(name, input);
    else formula.unknown.push(name);
  }
  // A backfill has one record at hand, so it knows no field behind a lookup.
  for (const { names } of pathsIn(expression)) {
    const input = formula.inputs.get(names[0] ?? '');
    const isLookup = input && fieldTraits('shape' in input ? input.shape : input).target !== null;
    if (isLookup && names.length > 1) formula.unknown.push(names.join('.'));
  }
  return formula;
}
