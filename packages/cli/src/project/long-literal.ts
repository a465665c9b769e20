import type { Json } from '@objectsmith/spec';

/** A number in an app's files that has more digits than JavaScript holds. */
export interface LongLiteral {
  written: string;
  /** Its file, line and column. */
  place: string;
  /** Code has rounded it by now, be that the app's own or an installed library. A document can still keep it as text. */
  origin: 'code' | 'library' | 'document';
}

/** The nearest number, without its sign, which in code is no part of a literal. */
export function sizeOf(written: string): number {
  return Math.abs(Number(written.replaceAll('_', '')));
}

/** How often each number stands in some values, whatever its sign. Those under the keys `except` do not count. */
export function countSizes(values: Json[], except: readonly string[] = []): Map<number, number> {
  const counts = new Map<number, number>();
  function visit(value: Json): void {
    if (typeof value === 'number') {
      counts.set(Math.abs(value), (counts.get(Math.abs(value)) ?? 0) + 1);
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, member] of Object.entries(value)) {
        if (typeof member !== 'number' || !except.includes(key)) visit(member);
      }
    }
  }
  visit(values);
  return counts;
}
