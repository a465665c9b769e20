import type { ResolvedField } from '@objectsmith/registry';
import type { Json } from '@objectsmith/spec';

/** The count that a value stands for, if it has its field's format; else 0. */
export function countIn(field: ResolvedField, value: Json): number {
  const start = Math.max(0, field.autonumberFormat?.search(/\{0+\}/) ?? 0);
  const count =
    typeof value === 'string' ? Number(/^\d{1,9}/.exec(value.slice(start))?.[0] ?? 0) : 0;
  return formatCount(field, count) === value ? count : 0;
}

/** The value of a field that a counter fills. */
export function formatCount({ autonumberFormat = '{0000}' }: ResolvedField, count: number): string {
  return autonumberFormat.replace(/\{(0+)\}/, (_, zeros: string) =>
    String(count).padStart(zeros.length, '0'),
  );
}
